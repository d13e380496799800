extends RefCounted
## A ring of points on springs, which follows a target and wobbles. It moves in fixed steps, so it
## behaves the same at any frame rate.

const POINTS := 16
const RADIUS := Vector2(18.0, 15.5)
const STEP := 1.0 / 240.0
const LONGEST_FRAME := 0.1
## The top is pulled hardest, so the rest trails and swings after it.
const STIFFNESS := Vector2(950.0, 420.0)
const COHESION := 260.0
const DAMPING := 15.0
## No point strays further than this from its place, in pixels.
const SLACK := 22.0

var points := PackedVector2Array()

var _velocities := PackedVector2Array()
var _unspent := 0.0


func _init() -> void:
	points.resize(POINTS)
	_velocities.resize(POINTS)
	rest_at(Vector2.ZERO)


func rest_at(middle: Vector2) -> void:
	_velocities.fill(Vector2.ZERO)
	for index in POINTS:
		points[index] = middle + _offset(index)


func follow(middle: Vector2, delta: float) -> void:
	_unspent += minf(delta, LONGEST_FRAME)
	while _unspent >= STEP:
		_unspent -= STEP
		for index in POINTS:
			var stray := _stray(index, middle)
			var beside := _stray(index - 1, middle) + _stray((index + 1) % POINTS, middle)
			var stiffness := lerpf(
				STIFFNESS.x, STIFFNESS.y, 0.5 + 0.5 * _offset(index).y / RADIUS.y
			)
			var pull := COHESION * (beside - 2.0 * stray) - stiffness * stray
			_velocities[index] += (pull - DAMPING * _velocities[index]) * STEP
			points[index] += _velocities[index] * STEP
	# The limit is soft, so that a quick flick stretches him and never turns him inside out.
	var lag := get_middle() - middle
	for index in POINTS:
		var bulge := _stray(index, middle) - lag
		points[index] -= (
			lag - lag.limit_length(2.0 * SLACK) + bulge - bulge.limit_length(0.35 * SLACK)
		)


## Squashes it, as if it had been poked from above.
func poke() -> void:
	for index in POINTS:
		_velocities[index] += _offset(index) * Vector2(14.0, -14.0)


func get_middle() -> Vector2:
	var sum := Vector2.ZERO
	for point in points:
		sum += point
	return sum / POINTS


func _offset(index: int) -> Vector2:
	return Vector2.from_angle(TAU * index / POINTS) * RADIUS


func _stray(index: int, middle: Vector2) -> Vector2:
	return points[index] - middle - _offset(index)
