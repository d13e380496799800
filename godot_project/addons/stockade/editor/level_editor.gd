@tool
extends MarginContainer
## Edits one world node's starting level for as long as that is selected. The world is built on as
## in a game, and after each order the level is written from it, as a step of the editor's undo.

const Builder := preload("builder.gd")
const ConvertDialog := preload("convert_dialog.gd")
const DataDialog := preload("data_dialog.gd")
const ToolPanel := preload("tool_panel.gd")

var _world_node: StockadeWorldNode
var _builder := Builder.new()
## Made here if the scene has no view of the world, as in a 2D game.
var _own_view: StockadeView


func _init(world_node: StockadeWorldNode = null) -> void:
	_world_node = world_node
	name = "Stockade"


func _ready() -> void:
	for node in EditorInterface.get_edited_scene_root().find_children("*", "Node3D"):
		if node is StockadeView and (node as StockadeView).world_node == _world_node:
			_builder.view = node
	if _builder.view == null:
		_own_view = StockadeView.new()
		_own_view.world_node = _world_node
		_world_node.add_child(_own_view, false, INTERNAL_MODE_BACK)
		_builder.view = _own_view
	_builder.view.add_child(_builder, false, INTERNAL_MODE_BACK)
	_builder.data_wanted.connect(_ask_for_data)
	_world_node.order_applied.connect(_on_order_applied)
	var panel := ToolPanel.new(_builder)
	panel.convert_pressed.connect(_ask_to_convert)
	add_child(panel)
	# The view may leave first, as when another scene is opened.
	_builder.tree_exiting.connect(hide)
	_builder.tree_exiting.connect(panel.queue_free)


func _exit_tree() -> void:
	if is_instance_valid(_world_node):
		_world_node.order_applied.disconnect(_on_order_applied)
	for part: Variant in [_builder, _own_view]:
		if is_instance_valid(part):
			(part as Node).queue_free()


func is_editing(world_node: Node) -> bool:
	return _is_whole() and world_node == _world_node


func take_input(camera: Camera3D, event: InputEvent) -> bool:
	return _is_whole() and _builder.take_input(camera, event)


func _is_whole() -> bool:
	return is_instance_valid(_builder) and not _builder.is_queued_for_deletion()


func _on_order_applied(plan: StockadePlan) -> void:
	var is_data := plan.get_tool() == StockadeOrder.TOOL_SET_DATA
	var title := "Data" if is_data else StockadeTools.get_label(plan.get_tool())
	_commit(_world_node.world.capture_level(), title)


func _ask_for_data(cell: Vector3i) -> void:
	EditorInterface.popup_dialog_centered(DataDialog.new(_world_node, cell))


func _ask_to_convert() -> void:
	var dialog := ConvertDialog.new(_world_node.world)
	dialog.converted.connect(_commit.bind("Convert"))
	EditorInterface.popup_dialog_centered(dialog)


func _commit(edited: StockadeLevel, title: String) -> void:
	var level := _world_node.starting_level
	# A world with a fault lacks some of its level, so it must not be written over that.
	if not _world_node.get_fault().is_empty() or edited.text == (level.text if level else ""):
		return
	var scene := EditorInterface.get_edited_scene_root()
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Stockade: " + title, UndoRedo.MERGE_DISABLE, scene)
	history.force_fixed_history()
	if level == null or _is_in_another_file(level, scene):
		# A scene saves changes within an instance only if that has editable children.
		var instance := _world_node.owner
		while instance != null and instance != scene:
			if not scene.is_editable_instance(instance):
				history.add_do_method(scene, &"set_editable_instance", instance, true)
				history.add_undo_method(scene, &"set_editable_instance", instance, false)
			instance = instance.owner
		history.add_do_property(_world_node, &"starting_level", edited)
		history.add_undo_property(_world_node, &"starting_level", level)
	else:
		history.add_do_property(level, &"text", edited.text)
		history.add_undo_property(level, &"text", level.text)
	history.commit_action()


# A level that is embedded in another scene is not saved with this one.
func _is_in_another_file(level: StockadeLevel, scene: Node) -> bool:
	var path := level.resource_path
	return "::" in path and path.get_slice("::", 0) != scene.scene_file_path
