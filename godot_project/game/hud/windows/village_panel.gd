class_name VillagePanel
extends HudPanel
## The people, food and wood of the villages, and a chart of each over time.

signal journal_pressed

const COLORS: Array[Color] = [Color("f2e3c0"), Color("8fdc6a"), Color("d9a066")]
const NAMES: Array[String] = ["People", "Food", "Wood"]

var camera: StockadeCameraRig

var _samples := PackedVector3Array()
var _next_village := 0


func _ready() -> void:
	(%Chart as Control).draw.connect(_draw_chart)
	(%FindVillage as Button).pressed.connect(find_village)
	(%Journal as Button).pressed.connect(journal_pressed.emit)
	for axis in 3:
		(%Stores.get_child(axis) as Label).add_theme_color_override(&"font_color", COLORS[axis])


func recount() -> void:
	_samples = world.get_village_chronicle()
	for axis in 3:
		(%Stores.get_child(axis) as Label).text = "%s %d" % [NAMES[axis], _samples[-1][axis]]
	(%Chart as Control).queue_redraw()


## Moves the camera to each village in turn.
func find_village() -> void:
	var villages := world.get_villages()
	if not villages.is_empty():
		_next_village = (_next_village + 1) % villages.size()
		camera.focus = Vector2(villages[_next_village].x, villages[_next_village].z)
		camera.view.level = 0


# Each line has a scale of its own, from nothing to its highest.
func _draw_chart() -> void:
	var chart: Control = %Chart
	chart.draw_rect(Rect2(Vector2.ZERO, chart.size), Color(0.0, 0.0, 0.0, 0.25))
	var highest := Vector3.ONE
	for sample in _samples:
		highest = highest.max(sample)
	for axis: int in [2, 1, 0] if _samples.size() > 1 else []:
		var points := PackedVector2Array()
		for at in _samples.size():
			var share := Vector2(at / (_samples.size() - 1.0), _samples[at][axis] / highest[axis])
			points.append(Vector2(share.x, 0.95 - 0.9 * share.y) * chart.size)
		chart.draw_polyline(points, COLORS[axis], 1.6 if axis == 0 else 0.8, true)
