@tool
extends Node3D
## A plan in a [StockadeView]: its verdicts on the ground and on whatever stands there, and the
## shapes that it would raise. Above the ground it also draws a grid in the void.

const Copies := preload("copies.gd")
const Sheet := preload("sheet.gd")
## Clear of floors and door sills.
const LIFT := 0.04
## The tools whose shapes are pressed down with the walls.
const PRESSED: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_WALL,
	StockadeOrder.TOOL_DOOR,
	StockadeOrder.TOOL_STAIRS,
	StockadeOrder.TOOL_STAMP,
	StockadeOrder.TOOL_BUILDING,
	StockadeOrder.TOOL_ROOM,
]
const REMOVERS: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_DEMOLISH, StockadeOrder.TOOL_ERASE, StockadeOrder.TOOL_CANCEL
]
const SHARED: Array[StringName] = [
	&"ghost_bounds", &"verdicts", &"is_refused", &"removes", &"awaits_drag"
]

var _world_material: ShaderMaterial
var _verdicts := Sheet.new(preload("ghost_tiles.gdshader"), 2)
var _void_grid := Sheet.new(preload("void_grid.gdshader"), 1)
var _pressed := 1.0
var _is_whole := false
## The built-in shapes, and under them those of a game.
var _shapes := MeshInstance3D.new()
var _own_material := ShaderMaterial.new()


func _init(world_material: ShaderMaterial) -> void:
	_world_material = world_material
	var material := ShaderMaterial.new()
	material.shader = preload("ghost_shapes.gdshader")
	material.render_priority = 3
	_shapes.material_override = material
	_own_material.shader = preload("ghost_mesh.gdshader")
	_own_material.render_priority = 3
	name = "Ghost"
	for child: Node3D in [_verdicts, _void_grid, _shapes]:
		child.hide()
		add_child(child)


func cut(level: int, standing_height: float, map: Rect2i) -> void:
	var level_height := StockadeDrawing.get_level_height()
	position.y = level * level_height
	_pressed = (standing_height + LIFT) / level_height
	_press_shapes()
	(_shapes.material_override as ShaderMaterial).set_shader_parameter(
		&"is_cut", standing_height < level_height
	)
	_void_grid.cover(map, LIFT)
	_void_grid.visible = level > 0


func show_plan(
	plan: StockadePlan, level: int, drawing: StockadeDrawing, style: StockadeStyle
) -> void:
	for old in _shapes.get_children():
		old.free()
	var bounds := Rect2i() if plan == null or drawing == null else plan.get_bounds()
	_verdicts.visible = bounds.has_area()
	_shapes.visible = bounds.has_area()
	for material: ShaderMaterial in [_world_material, _verdicts.material]:
		var corners := Vector4i(bounds.position.x, bounds.position.y, bounds.end.x, bounds.end.y)
		material.set_shader_parameter(&"ghost_bounds", corners)
		material.set_shader_parameter(&"removes", plan != null and plan.get_tool() in REMOVERS)
		material.set_shader_parameter(&"awaits_drag", plan != null and plan.awaits_drag())
	if not bounds.has_area():
		return
	var bytes := plan.get_verdict_bytes(level)
	var image := Image.create_from_data(bounds.size.x, bounds.size.y, false, Image.FORMAT_R8, bytes)
	_world_material.set_shader_parameter(&"verdicts", _verdicts.set_image(&"verdicts", image))
	_verdicts.cover(bounds, StockadeDrawing.get_slab_height() + LIFT)
	var raised := drawing.build_ghost(plan, level)
	_shapes.mesh = null if raised == null else raised.mesh
	for part: StockadeMeshPart in [] if raised == null else raised.parts:
		if not part.is_overhead:
			var mesh := style.find(part.tool, part.kind).get_ghost_piece(part.piece)
			_shapes.add_child(Copies.new(mesh, _own_material, part.transforms))
	_is_whole = plan.get_tool() not in PRESSED
	_press_shapes()


func refuse(is_refused: bool) -> void:
	for material: ShaderMaterial in [
		_world_material, _verdicts.material, _shapes.material_override, _own_material
	]:
		material.set_shader_parameter(&"is_refused", is_refused)


## Gives a material that includes [code]verdicts.gdshaderinc[/code] the plan on show.
func share(material: ShaderMaterial) -> void:
	for parameter: StringName in SHARED:
		material.set_shader_parameter(parameter, _verdicts.material.get_shader_parameter(parameter))


func _press_shapes() -> void:
	_shapes.scale.y = 1.0 if _is_whole else _pressed
