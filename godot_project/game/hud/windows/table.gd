class_name HudTable
extends VBoxContainer
## Headings over any number of rows. Only the rows in view have nodes, or are asked for.

signal heading_pressed(column: int)
signal row_pressed(index: int)

const ROW_HEIGHT := 22.0
const WHEEL_ROWS := 3.0
## A column widens for its longest text so far, up to this.
const WIDEST := 140.0
const NARROWEST := 64.0
const GAP := 8.0

## Gives the words of a row, by its index.
var get_row: Callable
## Whether a row is shown in red, by its index.
var is_grave := func(_index: int) -> bool: return false

var _widths := PackedFloat32Array()
var _count := 0
var _fitting := 0
var _next_row := 0

@onready var _bar: VScrollBar = %Bar
@onready var _rows: Control = %TableRows
@onready var _headings: Control = %Headings


func _ready() -> void:
	_bar.value_changed.connect(_show_rows.unbind(1))
	_headings.resized.connect(_share_width)


func _gui_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if button != null and button.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		var rows := WHEEL_ROWS * (button.factor if button.factor > 0.0 else 1.0)
		if button.pressed:
			_bar.value += rows if button.button_index == MOUSE_BUTTON_WHEEL_DOWN else -rows
		accept_event()
	elif event is InputEventPanGesture:
		_bar.value += (event as InputEventPanGesture).delta.y
		accept_event()


## Starts afresh, with no rows. Headings can be pressed if [signal heading_pressed] is connected.
func set_columns(columns: PackedStringArray) -> void:
	for old: Node in _headings.get_children() + _rows.get_children():
		old.free()
	_widths.clear()
	for column in columns:
		var heading := Button.new()
		heading.name = column
		heading.text = column
		heading.theme_type_variation = &"TableHeading"
		heading.alignment = HORIZONTAL_ALIGNMENT_LEFT
		heading.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		heading.focus_mode = FOCUS_NONE
		heading.disabled = not heading_pressed.has_connections()
		heading.mouse_filter = MOUSE_FILTER_PASS
		heading.size_flags_horizontal = SIZE_EXPAND_FILL
		_widths.append(_width_of(column) + 2.0 * GAP)
		heading.pressed.connect(heading_pressed.emit.bind(_headings.get_child_count()))
		_headings.add_child(heading)
	_share_width()
	set_count(0)


func mark_sorted(column: int, is_descending: bool) -> void:
	var arrow := preload("../icons/down.svg") if is_descending else preload("../icons/up.svg")
	for heading: Button in _headings.get_children():
		heading.icon = arrow if heading.get_index() == column else null


## Shows as many rows as fit in a height, headings included.
func fit(height: float) -> void:
	_fitting = maxi(floori(height / ROW_HEIGHT) - 1, 1)
	set_count(_count)


## Reads the rows anew. If some were [param inserted] at the top, a scrolled view stays put.
func set_count(count: int, inserted := 0) -> void:
	var first := _bar.value + (inserted if _bar.value > 0.0 else 0)
	_count = count
	_bar.set_block_signals(true)
	_bar.max_value = maxi(count, _fitting)
	_bar.page = _fitting
	_bar.value = first
	_bar.set_block_signals(false)
	_bar.visible = count > _fitting
	_show_rows()


func scroll_to_top() -> void:
	_bar.value = 0.0


## Reads one row anew, each in turn. Called in each frame, it keeps them all fresh at little cost.
func refresh() -> void:
	if _rows.get_child_count() > 0:
		_next_row = (_next_row + 1) % _rows.get_child_count()
		_show_row(_rows.get_child(_next_row) as Button)


## Whether the pointer is on the rows.
func is_pointed_at() -> bool:
	var under := get_viewport().gui_get_hovered_control()
	return under != null and under.get_parent() == _rows


func _show_rows() -> void:
	var wanted := mini(_count, _fitting)
	for spare: Node in _rows.get_children().slice(wanted):
		_rows.remove_child(spare)
		spare.queue_free()
	while _rows.get_child_count() < wanted:
		_add_row()
	for row: Button in _rows.get_children():
		_show_row(row)


func _show_row(row: Button) -> void:
	var index := _index_of(row)
	var texts: PackedStringArray = get_row.call(index)
	var cells := row.get_child(0) as Control
	var tint := get_theme_color(&"font_color", &"Trouble") if is_grave.call(index) else Color.WHITE
	cells.modulate = tint
	for column in texts.size():
		var cell := cells.get_child(column) as Label
		if cell.text != texts[column]:
			cell.text = texts[column]
			_widen(column, cell.text)


func _width_of(text: String) -> float:
	var font_size := get_theme_font_size(&"font_size", &"TableCell")
	return (
		get_theme_default_font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	)


func _widen(column: int, text: String) -> void:
	var width := minf(_width_of(text) + GAP, WIDEST)
	if width > _widths[column]:
		_widths[column] = width
		_share_width()


# The last column has what the others leave. If that is too little, all are squeezed.
func _share_width() -> void:
	var left := _headings.size.x
	for heading: Control in _headings.get_children():
		var column := heading.get_index()
		var width := _widths[column] if column + 1 < _widths.size() else maxf(left, NARROWEST)
		left -= width + _headings.get_theme_constant(&"separation")
		heading.size_flags_stretch_ratio = width
		for row in _rows.get_children():
			(row.get_child(0).get_child(column) as Control).size_flags_stretch_ratio = width


# A row's tooltip has whatever is cut short in it.
func _write_tooltip(row: Button) -> void:
	var cut := PackedStringArray()
	for cell: Label in row.get_child(0).get_children():
		if (
			_width_of(cell.text) + cell.get_theme_stylebox(&"normal").get_minimum_size().x
			> cell.size.x
		):
			cut.append(cell.text)
	row.tooltip_text = "\n".join(cut)


func _index_of(row: Button) -> int:
	return floori(_bar.value) + row.get_index()


func _add_row() -> void:
	var row := Button.new()
	row.theme_type_variation = &"OddRow" if _rows.get_child_count() % 2 == 0 else &"IconButton"
	row.custom_minimum_size.y = ROW_HEIGHT
	row.focus_mode = FOCUS_NONE
	row.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	row.pressed.connect(func() -> void: row_pressed.emit(_index_of(row)))
	row.mouse_entered.connect(_write_tooltip.bind(row))
	var cells := HBoxContainer.new()
	cells.mouse_filter = MOUSE_FILTER_IGNORE
	cells.set_anchors_preset(PRESET_FULL_RECT)
	for heading: Control in _headings.get_children():
		var cell := Label.new()
		cell.theme_type_variation = &"TableCell"
		cell.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		cell.size_flags_horizontal = SIZE_EXPAND_FILL
		cell.size_flags_stretch_ratio = heading.size_flags_stretch_ratio
		cells.add_child(cell)
	row.add_child(cells)
	_rows.add_child(row)
