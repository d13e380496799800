class_name GoalsCard
extends PanelContainer
## The checklist of each grant under way, always in view. Its title folds it away. News of a
## finished one stays until the player has clicked it or gone on to choose another.

signal grants_pressed
signal guide_pressed

## A title, the money and a checklist.
const PARTS := 3
const FLASHES := 3

## Whether the guide could be asked for.
var offers_guide := false
var world: StockadeWorld

var _folded: Dictionary[String, bool] = {}


func _ready() -> void:
	(%ChooseGrant as Button).pressed.connect(grants_pressed.emit)
	(%ShowMe as Button).pressed.connect(guide_pressed.emit)
	for button: Button in [%Finished, %ChooseGrant]:
		button.pressed.connect(forget_news)


## Tells of a finished grant, below any other that the player has yet to see.
func celebrate(news: String) -> void:
	var banner: Button = %Finished
	banner.text = "%s\n%s" % [banner.text, news] if banner.visible else news
	banner.show()
	recount()
	var flash := create_tween().set_loops(FLASHES)
	flash.tween_property(banner, "modulate", Color.WHITE, 0.7).from(Color(1.7, 1.7, 1.7))


func forget_news() -> void:
	(%Finished as Button).hide()


## Asks the world anew, which takes counting.
func recount() -> void:
	var taken := _find(StockadeGrant.STANDING_TAKEN)
	var offered := _find(StockadeGrant.STANDING_OFFERED).size() if world.has_room_for_grant() else 0
	visible = not taken.is_empty() or offered > 0 or (%Finished as Button).visible
	while %Taken.get_child_count() < PARTS * taken.size():
		_add_grant()
	for part: Control in %Taken.get_children():
		part.visible = part.get_index() < PARTS * taken.size()
	for at in taken.size():
		_show_grant(taken[at], %Taken.get_child(PARTS * at) as Button)
	(%Taken as Control).visible = not taken.is_empty()
	(%ChooseGrant as Button).visible = offered > 0
	(%ChooseGrant as Button).text = "Choose a grant (%d on offer)" % offered
	(%ShowMe as Button).visible = (
		offers_guide
		and taken.any(func(grant: StockadeGrant) -> bool: return grant.name == Guide.GRANT)
	)


## What a grant pays, and when.
static func describe_money(grant: StockadeGrant) -> String:
	var is_taken := grant.standing == StockadeGrant.STANDING_TAKEN
	var is_finished := grant.standing == StockadeGrant.STANDING_FINISHED
	var parts := PackedStringArray()
	if grant.advance > 0:
		var advance := "%s advance paid" if is_taken or is_finished else "%s in advance"
		parts.append(advance % StockadeFinances.format(grant.advance))
	if grant.reward > 0:
		var reward := "%s reward paid" if is_finished else "%s when finished"
		parts.append(reward % StockadeFinances.format(grant.reward))
	return ", ".join(parts)


## How long there is left for a mission.
static func describe_time(grant: StockadeGrant) -> String:
	var days := floori(grant.hours_left / 24.0)
	return ("%d d " % days if days > 0 else "") + "%d h left" % (grant.hours_left % 24)


func _find(standing: StockadeGrant.Standing) -> Array[StockadeGrant]:
	return world.get_grants().filter(
		func(grant: StockadeGrant) -> bool: return grant.standing == standing
	)


func _show_grant(grant: StockadeGrant, title: Button) -> void:
	var money := %Taken.get_child(title.get_index() + 1) as Label
	var list := %Taken.get_child(title.get_index() + 2) as HudChecklist
	list.visible = not _folded.get(grant.name, false)
	money.text = describe_money(grant)
	money.visible = list.visible and not money.text.is_empty()
	title.set_meta(&"grant", grant.name)
	title.text = grant.label + (" · " + describe_time(grant) if grant.days > 0 else "")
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
	var money := Label.new()
	money.theme_type_variation = &"Note"
	money.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	%Taken.add_child(money)
	%Taken.add_child(HudChecklist.new())


func _fold(title: Button) -> void:
	var grant: String = title.get_meta(&"grant")
	_folded[grant] = not _folded.get(grant, false)
	recount()
