class_name BlueprintPicture
extends TextureRect
## A blueprint as it would stand, built in a little world of its own.

const MARGIN := 2

@export var view: StockadeView
@export var camera: StockadeCameraRig

@onready var _viewport: SubViewport = $Viewport


func _ready() -> void:
	texture = _viewport.get_texture()
	resized.connect(_fit)
	get_viewport().size_changed.connect(_fit)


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
	camera.zoom = 0.85 * Vector2(map).length() + 4.5 * (blueprint.size.y - 1)
	camera.settle()


# A SubViewportContainer would ignore the interface's scale, and blur on a large screen.
func _fit() -> void:
	_viewport.size = Vector2i(size * get_viewport().get_final_transform().get_scale()).maxi(2)
	_viewport.size_2d_override = Vector2i(size).maxi(2)
