class_name MovementBar
extends PanelContainer
## What the movement overlay shows and for whom. It can send a walker along the path on show.

var movement: StockadeMovementOverlay
var builder: StockadeBuildController

var _shown_mode := StockadeMovementOverlay.Mode.OFF

@onready var _world := builder.view.world_node.world


func _ready() -> void:
	for button: Button in %Modes.get_children():
		button.pressed.connect(movement.set.bind(&"mode", button.get_index() + 1))
	for button: Button in %Roles.get_children():
		_connect_role(button)
	(%Walk as Button).pressed.connect(_walk)
	builder.view.world_node.walker_arrived.connect(_world.dismiss_walker)


func _process(_delta: float) -> void:
	visible = movement.mode != StockadeMovementOverlay.Mode.OFF
	# A tool in hand would take the clicks that the overlay is about to ask for.
	if movement.mode != _shown_mode and visible:
		builder.tool = StockadeOrder.TOOL_NONE
	_shown_mode = movement.mode
	for button: Button in %Modes.get_children():
		button.set_pressed_no_signal(button.get_index() + 1 == movement.mode)
	for button: Button in %Roles.get_children():
		button.set_pressed_no_signal(button.get_index() + 1 == movement.role)
	(%Status as Label).text = movement.status
	(%Walk as Button).visible = movement.clicks.size() == 2


## Follows the built-in roles with those of a new world's catalog.
func list_roles() -> void:
	for old: Node in %Roles.get_children().slice(StockadeWorld.ROLE_VISITOR):
		old.free()
	var roles := _world.get_kinds(StockadeOrder.TOOL_SPAWN)
	for role: StockadeKind in roles.slice(StockadeWorld.ROLE_VISITOR):
		var button := Button.new()
		button.text = role.label
		button.toggle_mode = true
		button.focus_mode = FOCUS_NONE
		%Roles.add_child(button)
		_connect_role(button)
	if movement.role > roles.size():
		movement.role = StockadeWorld.ROLE_STAFF


func _connect_role(button: Button) -> void:
	button.pressed.connect(movement.set.bind(&"role", button.get_index() + 1))


func _walk() -> void:
	for earlier in _world.get_walkers():
		_world.dismiss_walker(earlier)
	var walker := _world.spawn_walker(movement.clicks[0], movement.role)
	if not _world.send_walker(walker, movement.clicks[1]):
		_world.dismiss_walker(walker)
