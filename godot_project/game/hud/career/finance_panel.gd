class_name FinancePanel
extends HudPanel
## A career's money: how long it will last, each cause by day, and the bank.

const DAYS_SHOWN := 4
## What one press borrows or repays.
const STEP := 5000

var _finances: StockadeFinances
var _days_back := 0
var _next_cell := 0


func _ready() -> void:
	(%EarlierDays as Button).pressed.connect(_turn.bind(DAYS_SHOWN - 1))
	(%LaterDays as Button).pressed.connect(_turn.bind(1 - DAYS_SHOWN))
	(%Borrow as Button).pressed.connect(_deal.bind(world.borrow, &"credit"))
	(%Repay as Button).pressed.connect(_deal.bind(world.repay, &"repayable"))
	(%Bailout as Button).pressed.connect(world.take_bailout)


func open() -> void:
	_days_back = 0


func recount() -> void:
	_finances = world.get_finances()
	if _finances == null:
		return
	var outlook: Label = %Outlook
	outlook.text = _finances.outlook
	outlook.theme_type_variation = &"Trouble" if _finances.is_short else &""
	(%Rates as Label).text = (
		"As things stand, a day earns %s and costs %s."
		% [_finances.earned_a_day, _finances.spent_a_day].map(StockadeFinances.format)
	)
	if _finances.bailout == 0 and _was_bailed_out():
		(%Rates as Label).text += " The state keeps %d%% of your income." % _finances.bailout_share
	_show_days()
	_show_bank()


func _was_bailed_out() -> bool:
	var sums: PackedInt64Array = _finances.sums.get("bailout", PackedInt64Array())
	return sums.count(0) < sums.size()


func _turn(days: int) -> void:
	_days_back += days
	recount()


func _deal(order: Callable, limit: StringName) -> void:
	order.call(mini(STEP, world.get_finances().get(limit) as int))
	recount()


func _show_days() -> void:
	var count := _finances.days.size()
	_days_back = clampi(_days_back, 0, maxi(count - DAYS_SHOWN, 0))
	var shown := range(maxi(count - _days_back - DAYS_SHOWN, 0), count - _days_back)
	(%EarlierDays as Button).disabled = shown[0] == 0
	(%LaterDays as Button).disabled = _days_back == 0
	(%Books as GridContainer).columns = shown.size() + 1
	_next_cell = 0
	_put("")
	for at: int in shown:
		_put("Today" if at == count - 1 else "Day %d" % _finances.days[at], &"Note")
	var totals := PackedInt64Array()
	totals.resize(count)
	for sums: PackedInt64Array in _finances.sums.values():
		for at: int in shown:
			totals[at] += sums[at]
	_put("At the start", &"")
	for at: int in shown:
		_put(StockadeFinances.format(_finances.balances[at] - totals[at]), &"")
	var causes := _finances.sums.keys()
	for row in causes.size():
		var sums: PackedInt64Array = _finances.sums[causes[row]]
		var label := (
			_finances.labels[row] + (": advances, rewards" if causes[row] == "grants" else "")
		)
		if shown.any(func(at: int) -> bool: return sums[at] != 0):
			_put_row(label, sums, shown, &"TableCell")
	_put_row("Change", totals, shown, &"")
	_put("Balance", &"")
	for at: int in shown:
		_put(StockadeFinances.format(_finances.balances[at]), &"")
	for cell: Control in %Books.get_children():
		cell.visible = cell.get_index() < _next_cell


func _put_row(label: String, sums: PackedInt64Array, shown: Array, style: StringName) -> void:
	_put(label, style)
	for at: int in shown:
		var cell := _put(StockadeFinances.format(sums[at]) if sums[at] != 0 else "", style)
		cell.modulate = Meters.HIGH if sums[at] > 0 else Meters.LOW.lightened(0.25)


func _put(text: String, style := &"TableCell") -> Label:
	var books: GridContainer = %Books
	if _next_cell == books.get_child_count():
		books.add_child(Label.new())
	var cell := books.get_child(_next_cell) as Label
	var is_first := _next_cell % books.columns == 0
	cell.text = text
	cell.modulate = Color.WHITE
	cell.horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_LEFT if is_first else HORIZONTAL_ALIGNMENT_RIGHT
	)
	cell.size_flags_horizontal = SIZE_EXPAND_FILL if is_first else SIZE_FILL
	cell.custom_minimum_size.x = 66.0
	if cell.theme_type_variation != style:
		cell.theme_type_variation = style
	_next_cell += 1
	return cell


func _show_bank() -> void:
	var loan := StockadeFinances.format(_finances.loan)
	(%Loan as Label).text = (
		"The loan is %s, at %d%% a day." % [loan, _finances.interest]
		if _finances.loan > 0
		else "A loan costs %d%% a day." % _finances.interest
	)
	_offer(%Borrow as Button, "Borrow", _finances.credit)
	_offer(%Repay as Button, "Repay", _finances.repayable)
	(%Rescue as Control).visible = _finances.bailout > 0 and world.get_balance() < 0
	(%BailoutTerms as Label).text = (
		(
			"Just once, the state will lift your balance to %s. Any loan must still be repaid,"
			+ " and the state keeps %d%% of your income for good."
		)
		% [StockadeFinances.format(_finances.bailout), _finances.bailout_share]
	)


func _offer(button: Button, verb: String, most: int) -> void:
	button.disabled = most == 0
	button.text = verb if most == 0 else "%s %s" % [verb, StockadeFinances.format(mini(STEP, most))]
