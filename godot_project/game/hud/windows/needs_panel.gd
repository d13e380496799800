class_name NeedsPanel
extends HudPanel
## For each need, a bar of how many go without, are low and are content: the inmates', and then
## the staff's. Below them, the meals.

const COLORS: Array[Color] = [Meters.LOW, Meters.MIDDLING, Meters.HIGH]
const WORDS: Array[String] = ["Without", "Low", "Met"]
const COLUMNS := 5
const COUNT_WIDTH := 46.0

var _needs: Array[StockadeNeed] = []

@onready var _grid: GridContainer = %NeedRows


func _ready() -> void:
	_add_row()
	_cell(0, 0).theme_type_variation = &"KeyNote"
	for at in WORDS.size():
		_cell(0, 2 + at).text = WORDS[at]


func recount() -> void:
	var groups := group_needs(world)
	_needs.assign(groups[0] + groups[1])
	_cell(0, 0).text = "Inmates" if world.has_prison() and groups[0] else ""
	for spare: Node in _grid.get_children().slice(COLUMNS * (_needs.size() + 1)):
		spare.free()
	for row in _needs.size():
		if _grid.get_child_count() == COLUMNS * (row + 1):
			_add_row()
			_cell(row + 1, 1).draw.connect(_draw_bar.bind(row))
		var counts := _counts_of(_needs[row])
		var whose := "Staff: " if _needs[row] in groups[1] else ""
		_cell(row + 1, 0).text = whose + _needs[row].label
		_cell(row + 1, 1).queue_redraw()
		for at in counts.size():
			_cell(row + 1, 2 + at).text = str(counts[at]) if counts[at] > 0 else "–"
	_grid.visible = not _needs.is_empty()
	(%Nobody as Control).visible = _needs.is_empty()
	(%Larder as Control).visible = world.has_prison()
	(%Larder as Label).text = describe_meals(world.get_census())


## Two lists: everyone else's needs, and those that in a prison only the staff have.
static func group_needs(of: StockadeWorld) -> Array[Array]:
	var needs := of.get_needs()
	var staff_needs := []
	for kind: StockadeKind in of.get_kinds(StockadeOrder.TOOL_HIRE) if of.has_prison() else []:
		staff_needs += _get_needs_of_first(of, of.get_people_of(kind.name))
	var inmate_needs := _get_needs_of_first(of, of.get_people(StockadePerson.KIND_INMATE))
	var groups: Array[Array] = [[], []]
	for need in needs:
		groups[int(need.name in staff_needs and need.name not in inmate_needs)].append(need)
	return groups


static func _get_needs_of_first(of: StockadeWorld, people: PackedInt64Array) -> Array:
	return [] if people.is_empty() else of.get_person(people[0]).needs.keys()


static func describe_meals(census: StockadeCensus) -> String:
	return (
		"%d meals are ready, and %d more are waiting to be cooked."
		% [census.meals, census.ingredients]
	)


func _counts_of(need: StockadeNeed) -> Array[int]:
	return [need.unmet, need.low, need.met]


func _cell(row: int, column: int) -> Label:
	return _grid.get_child(COLUMNS * row + column)


func _add_row() -> void:
	for column in COLUMNS:
		var cell := Label.new()
		cell.theme_type_variation = &"TableCell"
		if column == 1:
			cell.size_flags_horizontal = SIZE_EXPAND_FILL
		elif column > 1:
			cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
			cell.custom_minimum_size.x = COUNT_WIDTH
			cell.self_modulate = COLORS[column - 2]
		_grid.add_child(cell)


func _draw_bar(row: int) -> void:
	var bar := _cell(row + 1, 1)
	var counts := _counts_of(_needs[row])
	var left := 0.0
	for at in counts.size():
		var width := bar.size.x * counts[at] / (counts[0] + counts[1] + counts[2])
		bar.draw_rect(Rect2(left, 0.25 * bar.size.y, width, 0.55 * bar.size.y), COLORS[at])
		left += width
