class_name StatusBar
extends HBoxContainer
## How the prison stands, and the buttons that run it.

var world: StockadeWorld


func _ready() -> void:
	(%Intake as Button).toggled.connect(world.set_intake_open)
	(%Hire as Button).pressed.connect(func() -> void: world.hire_guards(_batch()))
	(%LayOff as Button).pressed.connect(func() -> void: world.lay_off_guards(_batch()))


func refresh() -> void:
	var census := world.get_census()
	if census == null:
		return
	(%Inmates as Label).text = "Inmates %s / %s" % [_short(census.inmates), _short(census.beds)]
	(%Inmates as Label).tooltip_text = (
		"%d inmates, and %d beds in working rooms.\n%d are stranded, and %d have escaped."
		% [census.inmates, census.beds, census.stranded, census.escaped]
	)
	(%Guards as Label).text = "Guards " + _short(census.guards)
	(%LayOff as Button).disabled = census.guards == 0
	(%Meals as Label).text = "Meals " + _short(census.meals)
	(%Meals as Label).tooltip_text = (
		"%d meals are ready, and %d more are waiting to be cooked."
		% [census.meals, census.ingredients]
	)
	(%Intake as Button).set_pressed_no_signal(world.is_intake_open())
	(%Intake as Button).text = "Intake open" if world.is_intake_open() else "Open intake"


func _batch() -> int:
	return 10 if Input.is_key_pressed(KEY_SHIFT) else 1


# The bar must stay on one line. Tooltips have the exact numbers.
func _short(number: int) -> String:
	return str(number) if number < 10_000 else "%dk" % roundi(number / 1000.0)
