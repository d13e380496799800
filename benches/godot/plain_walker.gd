extends RefCounted
## Someone who walks a path of AStarGrid2D's, as a game without the addon would move them.

var speed := 0.6
var path := PackedVector2Array()
var position := Vector2.ZERO
var next := 0


## Whether they have arrived.
func walk() -> bool:
	var left := speed
	while next < path.size():
		var gap := position.distance_to(path[next])
		if gap > left:
			position = position.move_toward(path[next], left)
			return false
		position = path[next]
		left -= gap
		next += 1
	return true
