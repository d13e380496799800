class_name GrantsPanel
extends HudPanel
## Every grant, those under way and on offer first, beside the one that is chosen.

const TALLEST := 340.0
const ICONS: Dictionary[StockadeGrant.Standing, Texture2D] = {
	StockadeGrant.STANDING_TAKEN: HudChecklist.PLANNED_ICON,
	StockadeGrant.STANDING_OFFERED: HudChecklist.TO_DO_ICON,
	StockadeGrant.STANDING_LOCKED: HudChecklist.TO_DO_ICON,
	StockadeGrant.STANDING_FINISHED: HudChecklist.DONE_ICON,
}

var _grants: Array[StockadeGrant] = []
var _chosen := ""
var _is_asking_to_drop := false


func _ready() -> void:
	(%TakeGrant as Button).pressed.connect(func() -> void: _after(world.take_grant(_chosen)))
	(%DropGrant as Button).pressed.connect(_ask_to_drop)
	(%KeepGrant as Button).pressed.connect(_after.bind(true))
	(%ReallyDrop as Button).pressed.connect(func() -> void: _after(world.drop_grant(_chosen)))


# The order of the list is settled here, so that no row moves from under the pointer.
func open() -> void:
	for old in %GrantList.get_children():
		old.free()
	var grants := world.get_grants()
	for standing in ICONS:
		for grant in grants:
			if grant.standing == standing:
				_add_row(grant)
	var offered := grants.filter(
		func(grant: StockadeGrant) -> bool: return grant.standing == StockadeGrant.STANDING_OFFERED
	)
	if not offered.is_empty() and world.has_room_for_grant():
		_choose((offered[0] as StockadeGrant).name)
	elif not grants.is_empty():
		_choose(%GrantList.get_child(0).get_meta(&"grant") as String)


func recount() -> void:
	_grants = world.get_grants()
	(%GrantDetail as Control).visible = not _grants.is_empty()
	for row: Button in %GrantList.get_children():
		for grant in _grants:
			if grant.name == row.get_meta(&"grant"):
				_show_row(row, grant)


func fit(height: float) -> void:
	(%GrantScroll as Control).custom_minimum_size.y = minf(height, TALLEST)


func _add_row(grant: StockadeGrant) -> void:
	var row := Button.new()
	row.text = grant.label
	row.theme_type_variation = &"IconButton"
	row.alignment = HORIZONTAL_ALIGNMENT_LEFT
	row.focus_mode = FOCUS_NONE
	row.toggle_mode = true
	row.set_meta(&"grant", grant.name)
	row.pressed.connect(_choose.bind(grant.name))
	%GrantList.add_child(row)


func _show_row(row: Button, grant: StockadeGrant) -> void:
	var is_open := grant.standing in [StockadeGrant.STANDING_TAKEN, StockadeGrant.STANDING_OFFERED]
	row.icon = ICONS[grant.standing]
	row.modulate.a = 1.0 if is_open or grant.name == _chosen else 0.5
	row.set_pressed_no_signal(grant.name == _chosen)
	if grant.name == _chosen:
		_show_detail(grant)


func _show_detail(grant: StockadeGrant) -> void:
	var is_finished := grant.standing == StockadeGrant.STANDING_FINISHED
	var is_taken := grant.standing == StockadeGrant.STANDING_TAKEN
	(%GrantText as Label).text = grant.text
	(%GrantGoals as HudChecklist).visible = not is_finished
	(%GrantGoals as HudChecklist).show_goals(world.get_checklist(grant.name))
	(%GrantTerms as Label).text = _describe_terms(grant)
	var is_offered := grant.standing == StockadeGrant.STANDING_OFFERED
	var has_room := world.has_room_for_grant()
	# It stays once pressed, so that nothing else comes under the pointer.
	(%TakeGrant as Button).visible = is_offered or is_taken
	(%TakeGrant as Button).disabled = is_taken or not has_room
	(%TakeGrant as Button).text = "Under way" if is_taken else "Take this grant"
	(%GrantLimit as Label).visible = not has_room and (is_offered or is_taken)
	(%GrantLimit as Label).text = _describe_limit()
	(%DropGrant as Button).visible = is_taken and grant.days == 0 and not _is_asking_to_drop
	(%Dropping as Control).visible = is_taken and _is_asking_to_drop
	(%DropQuestion as Label).text = (
		"Drop it, and pay back the %s advance?" % StockadeFinances.format(grant.advance)
		if grant.advance > 0
		else "Drop it?"
	)


func _describe_terms(grant: StockadeGrant) -> String:
	var money := GoalsCard.describe_money(grant)
	var sentences := PackedStringArray([money] if money else [])
	if grant.standing == StockadeGrant.STANDING_FINISHED:
		sentences.insert(0, "Finished")
	elif grant.standing == StockadeGrant.STANDING_LOCKED:
		sentences.append("First finish “%s”" % "” and “".join(grant.awaits))
	elif grant.days > 0:
		sentences.append(GoalsCard.describe_time(grant))
	return ". ".join(sentences) + "." if sentences else ""


# It shows only at the limit, which is then the number under way. A mission does not count.
func _describe_limit() -> String:
	var taken := _grants.filter(
		func(grant: StockadeGrant) -> bool:
			return grant.standing == StockadeGrant.STANDING_TAKEN and grant.days == 0
	)
	return "Only %d can be under way at once. To take another, finish or drop one." % taken.size()


func _ask_to_drop() -> void:
	_is_asking_to_drop = true
	recount()


func _choose(grant: String) -> void:
	_chosen = grant
	_after(true)


func _after(is_done: bool) -> void:
	_is_asking_to_drop = false
	(%GrantRefusal as Label).text = "" if is_done else world.get_error_message()
	(%GrantRefusal as Label).visible = not is_done
	recount()
