@tool
@icon("res://addons/stockade/icons/kind_style.svg")
class_name StockadeKindStyle
extends Resource
## A game's own look for one kind of the catalog. See [StockadeStyle].

## The [member tool] for any kind of agent, hired or not.
const AGENT := StockadeOrder.TOOL_HIRE
## What the inspector offers for [member tool].
const CHOICES: Dictionary[String, StockadeOrder.Tool] = {
	"Floor": StockadeOrder.TOOL_FLOOR,
	"Wall": StockadeOrder.TOOL_WALL,
	"Door": StockadeOrder.TOOL_DOOR,
	"Stairs": StockadeOrder.TOOL_STAIRS,
	"Furniture": StockadeOrder.TOOL_FURNISH,
	"Room": StockadeOrder.TOOL_PAINT,
	"Agent": AGENT,
}
## The tools whose kinds can be a [member scene].
const WITH_SCENES: Array[StockadeOrder.Tool] = [
	StockadeOrder.TOOL_FURNISH, StockadeOrder.TOOL_DOOR, AGENT
]

## What sort of thing the kind is. In code: the tool that builds it, or [constant AGENT].
@export var tool := StockadeOrder.TOOL_WALL:
	set(value):
		tool = value
		notify_property_list_changed()
		emit_changed()
## The kind's name in the catalog. Stairs have no kinds, and need none. A walker's is "walker".
@export var kind := "":
	set(value):
		kind = value
		emit_changed()
## Its colour in 3D and in ASCII. Left transparent, the catalog's is used.
@export var color := Color.TRANSPARENT:
	set(value):
		color = value
		emit_changed()
## Drawn instead of the shared material, and lit by the game's own lights. An agent takes it only
## with a [member mesh].
@export var material: Material:
	set(value):
		material = value
		emit_changed()
## Drawn on each tile instead of the built-in shape. Its origin goes at the middle of the tile's
## base, or of a piece of furniture's, or at an agent's feet, and its +Z the way that that faces.
## A tile is 1 m and a level 3 m. A wall's runs along X, and is turned to meet its neighbours.
@export var mesh: Mesh:
	set(value):
		mesh = value
		emit_changed()
## Stands in for a piece of furniture, a door or an agent near the camera, placed as [member mesh]
## is. Its [AnimationPlayer] plays the animation that is named as the activity.
@export var scene: PackedScene:
	set(value):
		scene = value
		emit_changed()

@export_group("Wall Pieces")
## Where a wall ends, made as for a neighbour toward +X. Any piece that is left empty is put
## together from [member mesh].
@export var end_mesh: Mesh:
	set(value):
		end_mesh = value
		emit_changed()
## Made as for neighbours toward +X and +Z.
@export var corner_mesh: Mesh:
	set(value):
		corner_mesh = value
		emit_changed()
## Made as for neighbours toward -X, +X and +Z.
@export var tee_mesh: Mesh:
	set(value):
		tee_mesh = value
		emit_changed()
## With neighbours on all four sides.
@export var cross_mesh: Mesh:
	set(value):
		cross_mesh = value
		emit_changed()
## With no neighbour.
@export var post_mesh: Mesh:
	set(value):
		post_mesh = value
		emit_changed()

var _scene_shape: Mesh


func _validate_property(property: Dictionary) -> void:
	var title: String = property.name
	if title == "tool":
		var entries := PackedStringArray()
		for choice in CHOICES:
			entries.append("%s:%d" % [choice, CHOICES[choice]])
		property.hint_string = ",".join(entries)
	elif (
		(title == "scene" and tool not in WITH_SCENES and scene == null)
		or (title.ends_with("_mesh") and tool != StockadeOrder.TOOL_WALL)
	):
		property.usage &= ~PROPERTY_USAGE_EDITOR


## The mesh for a [member StockadeMeshPart.piece], or null.
func get_piece(piece: int) -> Mesh:
	return [mesh, end_mesh, corner_mesh, tee_mesh, cross_mesh, post_mesh][piece]


## The same for the ghost, which shows all the meshes of a [member scene] as one.
func get_ghost_piece(piece: int) -> Mesh:
	return get_piece(piece) if _scene_shape == null else _scene_shape


## What to draw one of its meshes with, given the kind's colour. Null if the mesh has its own.
func get_material_for(drawn: Mesh, kind_color: Color) -> Material:
	if material != null or drawn.get_surface_count() == 0 or drawn.surface_get_material(0) != null:
		return material
	var plain := ShaderMaterial.new()
	plain.shader = preload("own_mesh.gdshader")
	plain.set_shader_parameter(&"color", Vector3(kind_color.r, kind_color.g, kind_color.b))
	return plain


## Tells a drawing of this look. Returns what is wrong with it, or a blank.
func apply_to(drawing: StockadeDrawing) -> String:
	_scene_shape = null
	if not drawing.restyle(tool, kind, color, material != null, mesh != null):
		var sort := str(CHOICES.find_key(tool)).to_lower() if tool in CHOICES.values() else "that"
		return 'the catalog has no kind "%s" of %s' % [kind, sort]
	var pieces := range(1, 6).filter(func(piece: int) -> bool: return get_piece(piece) != null)
	if tool == StockadeOrder.TOOL_WALL and mesh != null:
		drawing.give_wall_pieces(kind, mesh.get_aabb(), pieces)
	elif tool == StockadeOrder.TOOL_WALL and not pieces.is_empty():
		return 'the wall "%s" has pieces, but no mesh for its straight runs' % kind
	return "" if scene == null else _apply_scene(drawing)


func _apply_scene(drawing: StockadeDrawing) -> String:
	if tool not in WITH_SCENES:
		return '"%s" has a scene, which only furniture, doors and agents can' % kind
	var root := scene.instantiate() if scene.can_instantiate() else null
	var is_3d := root is Node3D
	if is_3d and tool != AGENT:
		_scene_shape = _mesh_of(_faces_under(root))
	if root != null:
		root.free()
	if not is_3d:
		return 'the scene of "%s" needs a Node3D as its root' % kind
	drawing.give_scene(tool, kind, _scene_shape != null)
	return ""


static func _faces_under(node: Node) -> PackedVector3Array:
	var faces := PackedVector3Array()
	var spatial := node as Node3D
	if spatial == null or not spatial.visible:
		return faces
	if node is MeshInstance3D and (node as MeshInstance3D).mesh != null:
		faces = (node as MeshInstance3D).mesh.get_faces()
	for child in node.get_children():
		faces += _faces_under(child)
	return spatial.transform * faces


static func _mesh_of(faces: PackedVector3Array) -> Mesh:
	if faces.is_empty():
		return null
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = faces
	var merged := ArrayMesh.new()
	merged.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return merged
