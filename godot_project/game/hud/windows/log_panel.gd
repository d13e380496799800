class_name LogPanel
extends HudPanel
## The world's log, the latest first. A row jumps to where it happened.

const SEARCH_HEIGHT := 38.0
## As many as a save holds.
const MOST_KEPT := 4000

## Those that the search and the filter let through, oldest first.
var _events: Array[StockadeEvent] = []
var _next_serial := 0

@onready var _table: HudTable = %Table
@onready var _search: HudSearchBox = %Search
@onready var _routine: Button = %Routine


func _ready() -> void:
	(%SlowDown as SlowDownMenu).settings = settings
	_table.get_row = func(index: int) -> PackedStringArray:
		return [_event_in(index).time_text, _event_in(index).text]
	_table.is_grave = func(index: int) -> bool: return settings.slows_for(_event_in(index).kind)
	_table.row_pressed.connect(func(index: int) -> void: jump.to_event(_event_in(index), true))
	_table.set_columns(["When", "What happened"])
	_search.searched.connect(open)
	_routine.pressed.connect(open)


func reset() -> void:
	_search.text = ""
	_forget()


func open() -> void:
	_forget()
	_read_on()


func refresh() -> void:
	# A row stays put while the player aims at it.
	if not _table.is_pointed_at():
		_read_on()
	_table.refresh()


func fit(height: float) -> void:
	_table.fit(height - SEARCH_HEIGHT)


func _forget() -> void:
	_table.set_count(0)
	_events.clear()
	_next_serial = 0


func _read_on() -> void:
	var later := world.get_events(_next_serial)
	if not later.is_empty():
		_next_serial = later[-1].serial + 1
		var wanted := later.filter(_is_wanted)
		_events.append_array(wanted)
		_events = _events.slice(-MOST_KEPT) if _events.size() > MOST_KEPT else _events
		_table.set_count(_events.size(), wanted.size())
	(%Nothing as Control).visible = _events.is_empty()


func _is_wanted(event: StockadeEvent) -> bool:
	if event.is_routine and not _routine.button_pressed:
		return false
	var line := event.time_text + " " + event.text
	return Array(_search.text.split(" ", false)).all(line.containsn)


func _event_in(row: int) -> StockadeEvent:
	return _events[-1 - row]
