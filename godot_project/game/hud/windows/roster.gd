class_name Roster
extends HFlowContainer
## How many there are of each kind of staff, between buttons that dismiss and hire.

var _world: StockadeWorld
var _kinds: Array[StockadeKind] = []


func reset(world: StockadeWorld) -> void:
	_world = world
	_kinds = world.get_kinds(StockadeOrder.TOOL_HIRE)
	for old in get_children():
		old.free()
	for kind in _kinds:
		var row := preload("roster_row.tscn").instantiate()
		add_child(row)
		var orders: Dictionary[String, Callable] = {"LayOff": world.lay_off, "Hire": world.hire}
		for deed in orders:
			var button: Button = row.get_node(deed)
			button.tooltip_text = button.tooltip_text % kind.label.to_lower()
			button.pressed.connect(_order.bind(orders[deed], kind.name))


func refresh() -> void:
	for at in _kinds.size():
		var count := _world.get_headcount(_kinds[at].name)
		(get_child(at).get_node("Headcount") as Label).text = "%ss %d" % [_kinds[at].label, count]
		(get_child(at).get_node("LayOff") as Button).disabled = count == 0


func _order(order: Callable, kind: String) -> void:
	order.call(kind, 10 if Input.is_key_pressed(KEY_SHIFT) else 1)
