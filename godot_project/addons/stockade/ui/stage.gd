extends SubViewport
## A little world with another's kinds and looks, in which something is built to have its picture
## taken. The ground is left out.

const MARGIN := 2
const ANGLES := Vector3(-0.66, 0.6, 0.0)

var view := StockadeView.new()
var world: StockadeWorld

var _camera := Camera3D.new()
var _box := AABB(Vector3.ZERO, Vector3.ONE)


func _init() -> void:
	own_world_3d = true
	transparent_bg = true
	gui_disable_input = true
	var world_node := StockadeWorldNode.new()
	world_node.create_on_ready = false
	world = world_node.world
	world.paused = true
	view.world_node = world_node
	view.show_room_labels = false
	_camera.projection = Camera3D.PROJECTION_ORTHOGONAL
	# A game's own materials need light.
	_camera.environment = Environment.new()
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_camera.environment.ambient_light_color = Color(0.7, 0.7, 0.7)
	var sun := DirectionalLight3D.new()
	sun.rotation = Vector3(-0.9, -0.4, 0.0)
	sun.light_energy = 0.6
	var eraser := MeshInstance3D.new()
	eraser.mesh = PlaneMesh.new()
	eraser.material_override = ShaderMaterial.new()
	(eraser.material_override as ShaderMaterial).shader = preload("eraser.gdshader")
	# Before whatever else is transparent, such as glass.
	eraser.material_override.render_priority = Material.RENDER_PRIORITY_MIN
	eraser.scale = Vector3(2048.0, 1.0, 2048.0)
	eraser.position.y = 0.04
	for child: Node in [world_node, _camera, view, sun, eraser]:
		add_child(child)
	size_changed.connect(func() -> void: frame(_box))


## Empties it, with room for [param tiles] from the cell that it returns.
func clear(source: StockadeView, tiles: Vector2i, levels: int) -> Vector3i:
	var map := (tiles + Vector2i.ONE * 2 * MARGIN).clampi(8, 1024)
	# The new world may lack the kinds of the old style.
	view.style = null
	source.world_node.world.lend_catalog(world, map, levels)
	world.set_light(StockadeWorld.LIGHT_DAY)
	view.world_node.flush()
	view.style = source.style
	view.full_walls = false
	view.cut_height = 1.0
	view.level = 0
	var corner := Vector2i((map - tiles) * 0.5)
	return Vector3i(corner.x, 0, corner.y)


## Builds a blueprint, and shows its lowest level.
func show_blueprint(source: StockadeView, blueprint: StockadeBlueprint) -> void:
	var corner := clear(source, Vector2i(blueprint.size.x, blueprint.size.z), 8)
	world.apply(blueprint.make_stamp_at(corner))
	var height := (blueprint.size.y - 1) * StockadeDrawing.get_level_height() + view.cut_height
	frame(AABB(corner, Vector3(blueprint.size.x, height, blueprint.size.z)))


## Points the camera so that a box just fits the picture.
func frame(box: AABB) -> void:
	_box = box
	var turned := Basis.from_euler(ANGLES)
	var seen := (Transform3D(turned.inverse()) * box).size
	var distance := box.size.length() + 10.0
	_camera.size = 1.04 * maxf(seen.y, seen.x / size.aspect())
	_camera.far = 3.0 * distance
	_camera.transform = Transform3D(turned, box.get_center() + turned.z * distance)
