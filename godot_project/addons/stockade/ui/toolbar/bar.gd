extends HFlowContainer
## The toolbar's lowest row. On a narrow screen its buttons show less, and so keep to one line.

const SearchField := preload("search_field.gd")

## For each group, and for each tool that is in none.
var buttons: Dictionary[String, Button] = {}
var search := SearchField.new()

var _groups := _add_panel()
var _others := _add_panel()
var _icons: Dictionary[Button, Texture2D] = {}


func _init() -> void:
	alignment = ALIGNMENT_CENTER
	mouse_filter = MOUSE_FILTER_IGNORE
	_others.add_child(search)


static func make_button(text: String, tooltip: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.tooltip_text = tooltip
	button.toggle_mode = true
	button.focus_mode = FOCUS_NONE
	button.mouse_force_pass_scroll_events = false
	button.pressed.connect(on_pressed)
	return button


func add_button(label: String, icon: Texture2D, is_group: bool, on_pressed: Callable) -> void:
	var button := make_button(label, "", on_pressed)
	button.name = label
	buttons[label] = button
	_icons[button] = icon
	(_groups if is_group else _others).add_child(button)
	_others.move_child(search, -1)


## Puts a control after the search.
func append(control: Control) -> void:
	_others.add_child(control)


## Shows as much as fits a width: first the labels of the lesser buttons go, then the groups' icons.
func fit(most: float) -> void:
	for squeeze in 3:
		for label in buttons:
			var is_group := buttons[label].get_parent() == _groups
			buttons[label].text = label if is_group or squeeze == 0 else ""
			buttons[label].icon = null if is_group and squeeze == 2 else _icons[buttons[label]]
		var wanted := float(get_theme_constant(&"h_separation"))
		for panel: Control in get_children():
			wanted += panel.get_combined_minimum_size().x
		if wanted <= most:
			return


func _add_panel() -> Container:
	var panel := PanelContainer.new()
	var row := HBoxContainer.new()
	panel.mouse_force_pass_scroll_events = false
	row.add_theme_constant_override(&"separation", 2)
	panel.add_child(row)
	add_child(panel)
	return row
