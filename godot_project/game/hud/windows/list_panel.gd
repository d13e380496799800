class_name ListPanel
extends HudPanel
## Inmates, staff or rooms. A heading sorts them, and a row jumps to its person or room.

const SEARCH_HEIGHT := 38.0

@export var subject := StockadeList.SUBJECT_INMATES

## Made as the panel is first opened in each world.
var _list: StockadeList
var _column := 0
var _is_descending := false

@onready var _table: HudTable = %Table
@onready var _search: HudSearchBox = %Search


func _ready() -> void:
	_table.get_row = func(index: int) -> PackedStringArray: return _list.get_row(index)
	_table.heading_pressed.connect(_sort_by)
	_table.row_pressed.connect(_jump_to)
	_search.searched.connect(_ask_again)


func reset() -> void:
	_table.set_columns([])
	_list = null
	_search.text = ""


func open() -> void:
	if _list == null:
		_list = world.make_list(subject)
		_table.set_columns(_list.get_columns())
	_ask_again()


func refresh() -> void:
	# A row stays put while the player aims at it.
	if not _table.is_pointed_at() and _list.refresh():
		_show_rows()
	_table.refresh()


func fit(height: float) -> void:
	_table.fit(height - SEARCH_HEIGHT)


func _sort_by(column: int) -> void:
	_is_descending = column == _column and not _is_descending
	_column = column
	_ask_again()


func _ask_again() -> void:
	if _list == null:
		return
	_list.sort_by(_column, _is_descending)
	_list.set_search(_search.text)
	_list.refresh()
	_table.mark_sorted(_column, _is_descending)
	_show_rows()
	_table.scroll_to_top()


func _show_rows() -> void:
	_table.set_count(_list.get_count())
	var what := "in all" if _search.text.is_empty() else "found"
	(%Count as Label).text = "%d %s" % [_list.get_count(), what]


func _jump_to(index: int) -> void:
	if subject == StockadeList.SUBJECT_ROOMS:
		jump.to_room(_list.get_cell(index))
	elif world.get_person(_list.get_person(index)) != null:
		jump.to_person(_list.get_person(index), _list.get_cell(index))
