class_name StatusBar
extends HBoxContainer
## How the prison stands, and the buttons that run it. It shows only what the catalog has.

var world: StockadeWorld

## The kinds that can be hired.
var _staff: Array[StockadeKind] = []

@onready var _chooser: OptionButton = %StaffChooser


func _ready() -> void:
	(%Intake as Button).toggled.connect(world.set_intake_open)
	(%Hire as Button).pressed.connect(func() -> void: world.hire(_chosen().name, _batch()))
	(%LayOff as Button).pressed.connect(func() -> void: world.lay_off(_chosen().name, _batch()))
	_chooser.item_selected.connect(_show_staff.unbind(1))


## Fits itself to the catalog of a new world.
func reset() -> void:
	_staff = world.get_kinds(StockadeOrder.TOOL_HIRE)
	_chooser.clear()
	for kind in _staff:
		_chooser.add_icon_item(StockadeToolbar.make_swatch(kind.color), kind.label)
	_chooser.visible = _staff.size() > 1
	(%Headcount as Control).visible = _staff.size() == 1
	for control: Control in [%AfterInmates, %LayOff, %Hire]:
		control.visible = not _staff.is_empty()
	for control: Control in [%Inmates, %AfterStaff, %Meals, %Report]:
		control.visible = world.has_prison()
	(%Timetable as Control).visible = world.get_kinds(StockadeOrder.TOOL_SCHEDULE).size() > 1
	(%BeforePanels as Control).visible = world.has_prison() or (%Timetable as Control).visible
	(%Intake as Control).tooltip_text = (
		"While intake is open, someone is sent for each free bed"
		if world.has_prison()
		else "While intake is open, people come"
	)


func refresh() -> void:
	var census := world.get_census()
	if census == null:
		return
	(%Inmates as Label).text = "Inmates %s / %s" % [_short(census.inmates), _short(census.beds)]
	(%Inmates as Label).tooltip_text = (
		"%d inmates, and %d beds in working rooms.\n%d are stranded, and %d have escaped."
		% [census.inmates, census.beds, census.stranded, census.escaped]
	)
	_show_staff()
	(%Meals as Label).text = "Meals " + _short(census.meals)
	(%Meals as Label).tooltip_text = (
		"%d meals are ready, and %d more are waiting to be cooked."
		% [census.meals, census.ingredients]
	)
	(%Fees as Label).visible = world.get_balance() != 0
	(%Fees as Label).text = "Fees " + _short(world.get_balance())
	(%Fees as Label).tooltip_text = "%d has been paid in fees." % world.get_balance()
	(%Intake as Button).set_pressed_no_signal(world.is_intake_open())
	(%Intake as Button).text = "Intake open" if world.is_intake_open() else "Open intake"


func _show_staff() -> void:
	for at in _staff.size():
		var kind := _staff[at]
		var count := world.get_headcount(kind.name)
		_chooser.set_item_text(at, "%ss %s" % [kind.label, _short(count)])
		if kind == _chosen():
			var whom := kind.label.to_lower()
			(%Headcount as Label).text = _chooser.get_item_text(at)
			(%LayOff as Button).disabled = count == 0
			(%LayOff as Button).tooltip_text = "Dismiss one %s, or ten with Shift" % whom
			(%Hire as Button).tooltip_text = "Hire one %s, or ten with Shift" % whom


func _chosen() -> StockadeKind:
	return _staff[_chooser.selected]


func _batch() -> int:
	return 10 if Input.is_key_pressed(KEY_SHIFT) else 1


# The bar must stay on one line. Tooltips have the exact numbers.
func _short(number: int) -> String:
	return str(number) if number < 10_000 else "%dk" % roundi(number / 1000.0)
