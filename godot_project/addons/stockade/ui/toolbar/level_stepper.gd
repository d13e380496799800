extends HBoxContainer
## The level on show, between buttons for the one below and the one above.

var _view: StockadeView
var _label := Label.new()
var _down := Button.new()
var _up := Button.new()


func _init(view: StockadeView) -> void:
	_view = view
	for part: Array in [[_down, "LevelDown", "−", -1], [_up, "LevelUp", "+", 1]]:
		var button: Button = part[0]
		button.name = part[1]
		button.text = part[2]
		button.tooltip_text = "Show the level %s" % ("above" if button == _up else "below")
		button.focus_mode = FOCUS_NONE
		button.custom_minimum_size.x = 30.0
		button.pressed.connect(func() -> void: _view.level += part[3])
	for child: Control in [_down, _label, _up]:
		add_child(child)


func _ready() -> void:
	_view.cutaway_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	_label.text = "Level %d" % _view.level
	_down.disabled = _view.level == 0
	_up.disabled = _view.level >= _view.world_node.world.get_size().y - 1
