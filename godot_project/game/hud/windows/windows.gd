class_name HudWindows
extends PanelContainer
## The one place for windows: a title over one [HudPanel] at a time. To add a window, add its panel
## under [code]Panels[/code], and give that node's name to a [HudFigure].

## Its width is this share of the screen's, within these bounds, which leaves the middle clear.
const WIDTH_SHARE := 0.42
const NARROWEST := 440.0
const WIDEST := 640.0
## It leaves this share of its column to the alerts, but is never asked to be lower than this.
const ALERTS_SHARE := 0.25
const LOWEST := 230.0
const FRAME_HEIGHT := 48.0

## The panel on show, or null.
var panel: HudPanel


func _ready() -> void:
	(%CloseWindow as Button).pressed.connect(close)


func get_panels() -> Array[HudPanel]:
	var panels: Array[HudPanel] = []
	panels.assign(%Panels.get_children())
	return panels


func get_panel(page: StringName) -> HudPanel:
	return %Panels.get_node_or_null(NodePath(page))


## The name of the panel on show. Blank if there is none.
func get_page() -> StringName:
	return &"" if panel == null else panel.name


## Opens a panel by its name, or closes it if it is open.
func toggle(page: StringName) -> void:
	var was_open := page == get_page()
	close()
	panel = null if was_open else get_panel(page)
	if panel != null:
		(%WindowTitle as Label).text = page
		show()
		panel.show()
		panel.open()
		panel.recount()


## Opens one, and leaves it open if it is.
func open(page: StringName) -> void:
	if page != get_page():
		toggle(page)


## Returns whether anything was open.
func close() -> bool:
	if panel == null:
		return false
	panel.hide()
	panel = null
	hide()
	return true


## Sizes itself for a column of this height.
func fit(height: float) -> void:
	var width := floorf(WIDTH_SHARE * get_viewport_rect().size.x)
	custom_minimum_size.x = clampf(width, NARROWEST, WIDEST)
	for each in get_panels():
		each.fit(maxf((1.0 - ALERTS_SHARE) * height, LOWEST) - FRAME_HEIGHT)
