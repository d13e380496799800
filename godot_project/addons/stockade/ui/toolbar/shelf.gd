extends PanelContainer
## The panel over the toolbar: a row of cards under captions, and a line of options and help. A
## row that is too long scrolls, and has a tab to jump to each caption.

signal chosen(entry: Entry)
signal dismissed(entry: Entry)

const Card := preload("card.gd")
const Entry := preload("entry.gd")
const LEAST_WIDTH := 420.0
## With more captions, as in a search, tabs would not fit.
const MOST_TABS := 7

var cards: Array[Card] = []

var _help := ""
var _revealed: Control
var _revealed_in_frame := 0

@onready var _help_label: Label = %Help


func _process(_delta: float) -> void:
	if _revealed != null and Engine.get_process_frames() > _revealed_in_frame:
		(%Scroll as ScrollContainer).ensure_control_visible(_revealed)
		_revealed = null
	_light_tabs()


func show_entries(entries: Array[Entry], price_format: String) -> void:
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
	(%Scroll as ScrollContainer).scroll_horizontal = 0
	(%Scroll as Control).visible = not entries.is_empty()


## Takes away the buttons under the cards, and says what to do.
func show_help(text: String) -> void:
	_clear(%Options)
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
	var font := _help_label.get_theme_font(&"font")
	var line := font.get_string_size(_help).x
	for option: Control in %Options.get_children():
		line += 0.0 if option == _help_label else option.get_combined_minimum_size().x + 4.0
	var wanted := maxf((%Sections as Control).get_combined_minimum_size().x, line) + margins
	custom_minimum_size.x = minf(maxf(wanted, LEAST_WIDTH), most)
	var count := %Tabs.get_child_count()
	var is_long := (%Sections as Control).get_combined_minimum_size().x + margins > most
	(%Tabs as Control).visible = is_long and count > 1 and count <= MOST_TABS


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
	caption.clip_text = true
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
	(%Scroll as ScrollContainer).scroll_horizontal = int(section.position.x)


# Those of the sections whose middle is in view.
func _light_tabs() -> void:
	var in_view := (%Scroll as Control).get_global_rect()
	for index in %Tabs.get_child_count() if (%Tabs as Control).is_visible_in_tree() else 0:
		var middle := (%Sections.get_child(index) as Control).get_global_rect().get_center()
		(%Tabs.get_child(index) as Button).set_pressed_no_signal(in_view.has_point(middle))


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
