class_name GoalsCard
extends PanelContainer
## The checklist of each grant under way, always in view. Its title folds it away.

signal grants_pressed
signal guide_pressed

## Whether the guide could be asked for.
var offers_guide := false
var world: StockadeWorld

var _folded: Dictionary[String, bool] = {}


func _ready() -> void:
	(%ChooseGrant as Button).pressed.connect(grants_pressed.emit)
	(%ShowMe as Button).pressed.connect(guide_pressed.emit)


## Asks the world anew, which takes counting.
func recount() -> void:
	var taken := _find(StockadeGrant.STANDING_TAKEN)
	var offered := _find(StockadeGrant.STANDING_OFFERED).size() if world.has_room_for_grant() else 0
	visible = not taken.is_empty() or offered > 0
	while %Taken.get_child_count() < 2 * taken.size():
		_add_grant()
	for part: Control in %Taken.get_children():
		part.visible = part.get_index() < 2 * taken.size()
	for at in taken.size():
		_show_grant(taken[at], %Taken.get_child(2 * at) as Button)
	(%Taken as Control).visible = not taken.is_empty()
	(%ChooseGrant as Button).visible = offered > 0
	(%ChooseGrant as Button).text = "Choose a grant (%d on offer)" % offered
	(%ShowMe as Button).visible = (
		offers_guide
		and taken.any(func(grant: StockadeGrant) -> bool: return grant.name == Guide.GRANT)
	)


## How long there is left for a mission, or else what a grant will pay.
static func describe_stake(grant: StockadeGrant) -> String:
	if grant.days == 0:
		return StockadeFinances.format(grant.reward)
	var days := floori(grant.hours_left / 24.0)
	return ("%d d " % days if days > 0 else "") + "%d h left" % (grant.hours_left % 24)


func _find(standing: StockadeGrant.Standing) -> Array[StockadeGrant]:
	return world.get_grants().filter(
		func(grant: StockadeGrant) -> bool: return grant.standing == standing
	)


func _show_grant(grant: StockadeGrant, title: Button) -> void:
	var list := %Taken.get_child(title.get_index() + 1) as HudChecklist
	list.visible = not _folded.get(grant.name, false)
	title.set_meta(&"grant", grant.name)
	title.text = "%s · %s" % [grant.label, describe_stake(grant)]
	title.icon = preload("../icons/up.svg") if list.visible else preload("../icons/down.svg")
	if list.visible:
		list.show_goals(world.get_checklist(grant.name))


func _add_grant() -> void:
	var title := Button.new()
	title.theme_type_variation = &"TableHeading"
	title.alignment = HORIZONTAL_ALIGNMENT_LEFT
	title.icon_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	title.focus_mode = FOCUS_NONE
	title.add_theme_font_size_override(&"font_size", 14)
	title.add_theme_color_override(&"font_color", get_theme_color(&"font_color", &"CardTitle"))
	title.pressed.connect(_fold.bind(title))
	%Taken.add_child(title)
	%Taken.add_child(HudChecklist.new())


func _fold(title: Button) -> void:
	var grant: String = title.get_meta(&"grant")
	_folded[grant] = not _folded.get(grant, false)
	recount()
