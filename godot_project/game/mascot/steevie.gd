class_name Steevie
extends Control
## The mascot. He sits on the toolbar until he is clicked, and then hangs from the cursor's tip.
## Only his drawing lags: tools still use the mouse's own position.

## He has been picked up or sent back.
signal moved

const Jelly := preload("jelly.gd")
const Portrait := preload("portrait.gd")
## Where he hangs, clear of what is pointed at and of the cursor's label.
const HANG := Vector2(-6.0, 29.0)
const FACE_SECONDS := 1.4

var builder: StockadeBuildController
var inspector: StockadeInspector
var settings: GameSettings
## The button that he sits on.
var seat: Button
var is_carried := false:
	set(value):
		is_carried = value
		_is_leaving = false
		pull(Portrait.Face.GRIN)
		moved.emit()
var face := Portrait.Face.SMILE

var _jelly := Jelly.new()
var _face_left := 0.0
## Whether either click of a double click was answered, and whether its second is down.
var _was_answered := false
var _is_leaving := false

@onready var _view := builder.view


func _ready() -> void:
	seat.pressed.connect(_on_seat_pressed)
	_view.world_node.order_applied.connect(_on_order_applied)
	builder.declined.connect(func(_plan: StockadePlan) -> void: pull(Portrait.Face.PUZZLED))
	inspector.picked.connect(_on_picked)


func _exit_tree() -> void:
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _process(delta: float) -> void:
	var is_cursor := _is_cursor()
	var mode := Input.MOUSE_MODE_HIDDEN if is_cursor else Input.MOUSE_MODE_VISIBLE
	if Input.mouse_mode != mode:
		Input.mouse_mode = mode
	_face_left -= delta
	face = face if _face_left > 0.0 else Portrait.Face.SMILE
	# On his seat, once he has stopped wobbling, he costs no physics.
	var is_asleep := not is_cursor and _face_left < 0.0
	var target := _view.pointer + HANG if is_cursor else seat.get_global_rect().get_center()
	if is_asleep or settings.reduced_motion:
		_jelly.rest_at(target)
	else:
		_jelly.follow(target, delta)
	queue_redraw()


func _input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if button == null or button.button_index != MOUSE_BUTTON_LEFT or not _is_cursor():
		return
	if button.pressed:
		_jelly.poke()
		_is_leaving = button.double_click
		_was_answered = _was_answered and button.double_click
		_was_answered = _was_answered or not _view.is_pointer_on_world()
	elif _is_leaving:
		# Tools act on this same release.
		_leave_unless_answered.call_deferred()


func _draw() -> void:
	var darkness := _view.world_node.world.get_darkness()
	var color := Portrait.DAY.lerp(Portrait.NIGHT, darkness)
	var middle := _jelly.get_middle()
	if _is_cursor():
		draw_arc(
			seat.get_global_rect().get_center(), 14.0, 0.0, TAU, 24, Color(color, 0.3), 1.5, true
		)
		var tip := _view.pointer
		var across := (tip - middle).orthogonal().normalized() * 9.0
		Portrait.draw_body(self, [tip, middle + across, middle - across], color)
	if _view.show_shapes:
		Portrait.draw_body(self, _jelly.points, color)
		Portrait.draw_face(self, middle, face)
	else:
		Portrait.draw_as_text(self, _jelly.points, middle, face, color)


## Makes a face for a moment.
func pull(new_face: Portrait.Face) -> void:
	face = new_face
	_face_left = FACE_SECONDS


func _is_cursor() -> bool:
	return is_carried and is_visible_in_tree() and not get_tree().paused


func _leave_unless_answered() -> void:
	_view.world_node.flush()
	if is_carried and not _was_answered:
		is_carried = false


func _on_seat_pressed() -> void:
	# The second half of a double click on him would put him straight back.
	if is_carried and _is_leaving:
		return
	is_carried = not is_carried
	if is_carried and builder.tool == StockadeOrder.TOOL_NONE:
		builder.tool = StockadeOrder.TOOL_TOUCH


func _on_picked() -> void:
	if inspector.has_pick() and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		_was_answered = true
		pull(Portrait.Face.GASP)


func _on_order_applied(plan: StockadePlan) -> void:
	var reaction := plan.get_reaction()
	_was_answered = _was_answered or plan.get_change_count() > 0
	if reaction != null and reaction.kind == StockadeThing.KIND_TREE:
		pull(Portrait.Face.GASP if reaction.is_last else Portrait.Face.WINCE)
	elif reaction != null and reaction.kind in [StockadeThing.KIND_FISH, StockadeThing.KIND_BIRD]:
		pull(Portrait.Face.GASP)
	elif plan.get_tool() == StockadeOrder.TOOL_DEMOLISH:
		pull(Portrait.Face.WINCE)
	elif plan.get_change_count() > 0:
		pull(Portrait.Face.GRIN)


## After a fight with a fish. It lasts, since the outcome is read first.
func show_feeling(is_glad: bool) -> void:
	pull(Portrait.Face.GRIN if is_glad else Portrait.Face.SAD)
	_face_left *= 3.0
