class_name SlowDownMenu
extends MenuButton
## Ticks the kinds of event that slow the game.

var settings: GameSettings

var _kinds := StockadeEvent.get_kinds()


func _ready() -> void:
	get_popup().hide_on_checkable_item_selection = false
	for label: String in _kinds.values():
		get_popup().add_check_item(label)
	about_to_popup.connect(_show_ticks)
	get_popup().index_pressed.connect(_toggle)


func _toggle(index: int) -> void:
	var kind: String = _kinds.keys()[index]
	settings.set_slows_for(kind, not settings.slows_for(kind))
	_show_ticks()


func _show_ticks() -> void:
	for index in _kinds.size():
		get_popup().set_item_checked(index, settings.slows_for(_kinds.keys()[index] as String))
