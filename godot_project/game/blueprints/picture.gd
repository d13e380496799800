class_name BlueprintPicture
extends SubViewportContainer
## A blueprint as it would stand, built in a little world of its own.

const MARGIN := 2

@export var view: StockadeView
@export var camera: StockadeCameraRig


## Shows nothing for null.
func show_blueprint(blueprint: StockadeBlueprint) -> void:
	var world := view.world_node.world
	visible = blueprint != null
	if not visible:
		return
	var tiles := Vector2i(blueprint.size.x, blueprint.size.z)
	var map := (tiles + Vector2i.ONE * 2 * MARGIN).clampi(8, 1024)
	var corner := Vector2i((map - tiles) * 0.5)
	var order := blueprint.make_stamp_at(Vector3i(corner.x, 0, corner.y))
	# An imported prison may have kinds of room that this world lacks.
	visible = world.create(map, 8) and world.submit(order)
	view.world_node.flush()
	camera.zoom = 0.72 * Vector2(map).length()
	camera.settle()
	show_level(0)


func show_level(level: int) -> void:
	view.level = level
