@tool
extends EditorPlugin
## Opens the level editor for the selected world, and looks after catalogs. The extension starts it.
##
## That happens before a first import, so this script and those that it preloads name no class of
## the addon's scripts, and no icon.

const CatalogExport := preload("catalog_export.gd")
const Catalogs := preload("catalogs.gd")
const LEVEL_EDITOR := "res://addons/stockade/editor/level_editor.gd"

var _export := CatalogExport.new()
var _editor: Control


func _ready() -> void:
	add_export_plugin(_export)
	add_child(Catalogs.new())


func _exit_tree() -> void:
	_edit(null)
	remove_export_plugin(_export)


func _handles(object: Object) -> bool:
	return _find_world_node(object as Node) != null


func _edit(object: Object) -> void:
	var world_node := _find_world_node(object as Node)
	if _editor != null and _editor.call(&"is_editing", world_node):
		return
	if _editor != null:
		remove_control_from_container(CONTAINER_SPATIAL_EDITOR_SIDE_RIGHT, _editor)
		_editor.queue_free()
		_editor = null
	if world_node != null:
		_editor = (load(LEVEL_EDITOR) as GDScript).new(world_node)
		add_control_to_container(CONTAINER_SPATIAL_EDITOR_SIDE_RIGHT, _editor)


func _make_visible(visible: bool) -> void:
	if not visible:
		_edit(null)


func _forward_3d_gui_input(camera: Camera3D, event: InputEvent) -> int:
	var is_taken: bool = _editor != null and _editor.call(&"take_input", camera, event)
	# Or a key would go on to the editor's shortcuts.
	if is_taken and event is InputEventKey:
		get_viewport().set_input_as_handled()
	return AFTER_GUI_INPUT_STOP if is_taken else AFTER_GUI_INPUT_PASS


# The node itself, the one that it views, or the one in it if it is an instanced scene.
func _find_world_node(selected: Node) -> Node:
	if selected == null or not selected.is_inside_tree():
		return null
	var is_instance := selected.owner != null and not selected.scene_file_path.is_empty()
	for node in selected.get_tree().get_nodes_in_group(Catalogs.WORLD_NODES):
		if node == selected or is_same(node, selected.get(&"world_node")):
			return node
		if is_instance and selected.is_ancestor_of(node):
			return node
	return null
