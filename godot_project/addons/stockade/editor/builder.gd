@tool
extends StockadeBuildController
## The game's build controller, worked from the editor's viewport. It is a hidden child of the view.

## A piece of furniture was clicked with the data tool.
signal data_wanted(cell: Vector3i)

## While this is clear, nothing is previewed or built.
var is_enabled := true

var _label := StockadeCursorLabel.new()
var _label_layer := CanvasLayer.new()
var _is_pointer_inside := false
## For each property of the view that is changed only to look: the scene's value, and the one shown.
var _borrowed: Dictionary[StringName, Array] = {}


func _ready() -> void:
	super()
	set_process_input(false)
	set_process_unhandled_input(false)
	StockadeActions.register()
	withheld_tools = [
		StockadeOrder.TOOL_NONE, StockadeOrder.TOOL_VILLAGER, StockadeOrder.TOOL_TOUCH
	]
	var plate := StyleBoxFlat.new()
	plate.bg_color = Color(0.09, 0.1, 0.14, 0.92)
	plate.set_content_margin_all(6.0 * EditorInterface.get_editor_scale())
	_label.theme = EditorInterface.get_editor_theme()
	_label.add_theme_stylebox_override(&"panel", plate)
	_label.controller = self
	_label.hide()
	_label_layer.add_child(_label)
	_look_through(EditorInterface.get_editor_viewport_3d().get_camera_3d())


func _exit_tree() -> void:
	_preview(null)
	view.hovered = null
	_give_back(0)
	_label.set_process(false)
	_label_layer.queue_free()
	queue_free()


func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_PRE_SAVE:
		_give_back(0)
	elif what == NOTIFICATION_EDITOR_POST_SAVE:
		_give_back(1)


func is_live() -> bool:
	return true


func is_pointer_on_world() -> bool:
	return is_enabled and _is_pointer_inside and view.drawing != null


## Sets a property of the view for as long as the level is being edited. It is not saved.
func show_with(property: StringName, value: Variant) -> void:
	var now: Variant = view.get(property)
	var is_borrowed: bool = property in _borrowed and _borrowed[property][1] == now
	view.set(property, value)
	_borrowed[property] = [_borrowed[property][0] if is_borrowed else now, view.get(property)]


## Whether an event in one of the editor's viewports is for building. The editor keeps the right and
## middle buttons, the wheel, and all that is done with Alt, for its camera.
func take_input(camera: Camera3D, event: InputEvent) -> bool:
	_look_through(camera)
	var mouse := event as InputEventMouse
	if mouse == null:
		return is_enabled and event is InputEventKey and _take_editor_key(event)
	# The viewport may be drawn at half resolution.
	var shrink := (camera.get_viewport().get_parent() as SubViewportContainer).stretch_shrink
	mouse = mouse.xformed_by(Transform2D().scaled(Vector2.ONE / shrink))
	view.pointer = mouse.position
	_is_pointer_inside = view.get_screen_rect().has_point(view.pointer) and not _is_flying()
	var button := mouse as InputEventMouseButton
	var is_left := button != null and button.button_index == MOUSE_BUTTON_LEFT
	if is_dragging():
		return _follow_drag(mouse) or is_left
	return is_left and is_pointer_on_world() and not mouse.alt_pressed and _begin(mouse)


func _take_editor_key(event: InputEvent) -> bool:
	if _is_flying():
		return false
	if StockadeActions.is_press(event, &"stockade_level_up"):
		show_with(&"level", view.level + 1)
	elif StockadeActions.is_press(event, &"stockade_level_down"):
		show_with(&"level", view.level - 1)
	elif StockadeActions.is_press(event, &"stockade_full_walls"):
		show_with(&"full_walls", not view.full_walls)
	else:
		# With no tool in hand the editor keeps its shortcuts, and it always keeps undo and focus.
		var is_editors: bool = [&"stockade_undo", &"stockade_redo", &"stockade_flowers"].any(
			event.is_action
		)
		return not is_editors and tool != StockadeOrder.TOOL_NONE and _begin(event)
	return true


func _is_flying() -> bool:
	return Input.get_mouse_button_mask() & (MOUSE_BUTTON_MASK_RIGHT | MOUSE_BUTTON_MASK_MIDDLE) != 0


func _look_through(camera: Camera3D) -> void:
	view.editor_camera = camera
	var screen := camera.get_viewport()
	if _label_layer.get_parent() == screen:
		return
	if _label_layer.is_inside_tree():
		_label_layer.reparent(screen)
	else:
		screen.add_child(_label_layer)


func _process(delta: float) -> void:
	# The editor passes on no event for leaving.
	var pane := view.editor_camera.get_viewport().get_parent().get_parent() as Control
	var hovered := pane.get_viewport().gui_get_hovered_control()
	_is_pointer_inside = _is_pointer_inside and hovered != null and pane.is_ancestor_of(hovered)
	super(delta)


func _give_back(side: int) -> void:
	for property: StringName in _borrowed.keys():
		if view.get(property) == _borrowed[property][1 - side]:
			view.set(property, _borrowed[property][side])
		else:
			_borrowed.erase(property)


func _current_order(straight: bool) -> StockadeOrder:
	var order := super(straight)
	if order != null and tool == StockadeOrder.TOOL_SET_DATA:
		order.data = {}
	return order


func _submit(order: StockadeOrder) -> void:
	if order.tool == StockadeOrder.TOOL_SET_DATA:
		data_wanted.emit(order.from)
	elif is_enabled:
		super(order)
		view.world_node.flush()
