extends PanelContainer
## The panel over the toolbar: a row of cards under captions, and a line of options and help. A
## row that is too long scrolls, has an arrow at each end, and has a tab to jump to each caption.

signal chosen(entry: Entry)
signal dismissed(entry: Entry)

const Card := preload("card.gd")
const Entry := preload("entry.gd")
const LEAST_WIDTH := 420.0
## With more captions, as in a search, tabs would not fit.
const MOST_TABS := 7

var cards: Array[Card] = []

var _help := ""
## The length of the longest help that this row may show.
var _help_width := 0.0
## What is listed, and how far each list was scrolled when it was left.
var _list := ""
var _places: Dictionary[String, int] = {}
var _listed_in_frame := -1
## The tab last pressed, and the place that it led to.
var _jump := Vector2i(-1, -1)
var _revealed: Control
var _revealed_in_frame := 0

@onready var _help_label: Label = %Help
@onready var _scroll: ScrollContainer = %Scroll


func _ready() -> void:
	(%Earlier as Button).pressed.connect(_turn.bind(-1))
	(%Later as Button).pressed.connect(_turn.bind(1))


func _process(_delta: float) -> void:
	# Cards have their places a frame after they are added.
	if _listed_in_frame >= 0 and Engine.get_process_frames() > _listed_in_frame:
		_scroll.scroll_horizontal = _places.get(_list, 0)
		_listed_in_frame = -1
	if _revealed != null and Engine.get_process_frames() > _revealed_in_frame:
		_scroll.ensure_control_visible(_revealed)
		_revealed = null
	if is_visible_in_tree():
		_show_place()


## A list that has a name comes back scrolled as it was left.
func show_entries(entries: Array[Entry], price_format: String, list: String) -> void:
	if not _list.is_empty() and _listed_in_frame < 0:
		_places[_list] = _scroll.scroll_horizontal
	_list = list
	_listed_in_frame = Engine.get_process_frames()
	_jump = Vector2i(-1, -1)
	_clear(%Sections)
	_clear(%Tabs)
	cards.clear()
	_revealed = null
	var row: Container
	for entry in entries:
		if cards.is_empty() or entry.section != cards[-1].entry.section:
			row = _add_section(entry.section)
		var card: Card = preload("card.tscn").instantiate()
		card.show_entry(entry, price_format)
		card.pressed.connect(chosen.emit.bind(entry))
		card.dismissed.connect(dismissed.emit.bind(entry))
		card.mouse_entered.connect(_describe.bind(entry))
		card.mouse_exited.connect(_describe.bind(null))
		row.add_child(card)
		cards.append(card)
	_scroll.scroll_horizontal = 0
	(%Row as Control).visible = not entries.is_empty()


## Takes away the buttons under the cards, and says what to do. It leaves room for the other things
## that it may come to say, so that no button moves when it does.
func show_help(text: String, others := []) -> void:
	_clear(%Options)
	var font := _help_label.get_theme_font(&"font")
	_help_width = 0.0
	for help: String in others + [text]:
		_help_width = maxf(_help_width, font.get_string_size(help).x)
	_help = text
	_describe(null)


## Adds a button before the help, or else after it.
func add_option(button: Button, is_before: bool) -> void:
	_make_small(button)
	button.add_theme_constant_override(&"icon_max_width", 16)
	%Options.add_child(button)
	if is_before:
		%Options.move_child(button, _help_label.get_index())


## Grows as wide as its cards or its options, up to a limit.
func fit(most: float) -> void:
	var margins := get_theme_stylebox(&"panel").get_minimum_size().x
	var line := _help_width
	for option: Control in %Options.get_children():
		line += 0.0 if option == _help_label else option.get_combined_minimum_size().x + 4.0
	var wanted := maxf((%Sections as Control).get_combined_minimum_size().x, line) + margins
	custom_minimum_size.x = minf(maxf(wanted, LEAST_WIDTH), most)
	var count := %Tabs.get_child_count()
	var is_long := (%Sections as Control).get_combined_minimum_size().x + margins > most
	(%Tabs as Control).visible = is_long and count > 1 and count <= MOST_TABS
	(%Earlier as Control).visible = is_long
	(%Later as Control).visible = is_long


## Scrolls to a card, once it has its place.
func reveal(card: Control) -> void:
	if card != _revealed:
		_revealed = card
		_revealed_in_frame = Engine.get_process_frames()


func _add_section(title: String) -> Container:
	var section := VBoxContainer.new()
	var caption := Label.new()
	var row := HBoxContainer.new()
	section.add_theme_constant_override(&"separation", 0)
	caption.text = title
	caption.theme_type_variation = &"Note"
	caption.add_theme_font_size_override(&"font_size", 11)
	section.add_child(caption)
	section.add_child(row)
	%Sections.add_child(section)
	var tab := Button.new()
	_make_small(tab)
	tab.text = title
	tab.toggle_mode = true
	tab.focus_mode = FOCUS_NONE
	tab.pressed.connect(_jump_to.bind(section))
	%Tabs.add_child(tab)
	return row


func _jump_to(section: Control) -> void:
	_scroll.scroll_horizontal = int(section.position.x)
	_jump = Vector2i(section.get_index(), _scroll.scroll_horizontal)


func _turn(pages: int) -> void:
	_scroll.scroll_horizontal += int(0.8 * pages * _scroll.size.x)


# One tab is lit: the one just pressed, or else the one as far along the row as it is scrolled.
func _show_place() -> void:
	var length := (%Sections as Control).size.x
	var share := _scroll.scroll_horizontal / maxf(length - _scroll.size.x, 1.0)
	(%Earlier as Button).disabled = share <= 0.0
	(%Later as Button).disabled = _scroll.scroll_horizontal + _scroll.size.x >= length - 1.0
	var lit := 0
	for section: Control in %Sections.get_children():
		lit = section.get_index() if section.position.x <= share * length else lit
	lit = _jump.x if _jump.y == _scroll.scroll_horizontal else lit
	for tab: Button in %Tabs.get_children():
		tab.set_pressed_no_signal(tab.get_index() == lit)


func _make_small(button: Button) -> void:
	button.theme_type_variation = &"SmallButton"
	button.add_theme_font_size_override(&"font_size", 13)


func _describe(entry: Entry) -> void:
	var has_note := entry != null and not entry.note.is_empty()
	_help_label.text = "%s: %s" % [entry.label, entry.note] if has_note else _help


func _clear(parent: Node) -> void:
	for old in parent.get_children():
		if old != _help_label:
			parent.remove_child(old)
			old.queue_free()
