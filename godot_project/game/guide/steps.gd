extends RefCounted
## The guide's steps: what each says, where it suggests building, and whether it is done.

enum Step {
	CELL,
	DOOR,
	BED,
	TOILET,
	MORE_CELLS,
	CANTEEN,
	SHOWER,
	YARD,
	FENCE,
	GATE,
	GUARD,
	BUILDERS,
	INTAKE,
	ALERTS,
	DONE
}

## In a career, these steps finish this grant.
const GRANT := "first_cells"
const BEDS := 8
## The fence takes in so many more tiles to the east, where two of the blueprint's dormitories fit.
const SPARE_GROUND := 13
## The rooms that must work for a step.
const ROOMS: Dictionary[Step, Array] = {
	Step.CANTEEN: ["canteen", "kitchen"], Step.SHOWER: ["shower"], Step.YARD: ["yard"]
}
## Each step's group and card on the toolbar, its title, and what to do with that card.
const WORDS: Dictionary[Step, Array] = {
	Step.CELL:
	["Rooms", "Cell", "A cell", "Hold the left button and drag across the marked ground."],
	Step.DOOR: ["Build", "Cell door", "Its door", "Click the marked wall."],
	Step.BED: ["Objects", "Bed", "A bed", "Click inside the cell. {stockade_turn} turns it."],
	Step.TOILET: ["Objects", "Toilet", "A toilet", "Click inside the cell."],
	Step.MORE_CELLS:
	[
		"Blueprints",
		"Cell",
		"Cells for eight",
		"A blueprint stamps a whole room. Drag along the arrow for a row of them."
	],
	Step.CANTEEN:
	["Blueprints", "Canteen and kitchen", "Food", "Click the middle of the marked ground."],
	Step.SHOWER: ["Blueprints", "Showers", "Showers", "Click the middle of the marked ground."],
	Step.YARD: ["Rooms", "Yard", "A yard", "Drag across the marked ground."],
	Step.FENCE:
	[
		"Build",
		"Fence",
		"A fence",
		"Drag from corner to corner, round everything. The spare ground is for dormitories, later."
	],
	Step.GATE:
	[
		"Build",
		"Staff door",
		"A gate",
		"Click the fence. Food and newcomers come in by it, and inmates cannot leave."
	],
	Step.GUARD: ["Staff", "Guard", "A guard", "Each click hires one. One is enough for now."],
	Step.BUILDERS:
	["", "", "Builders at work", "A lorry brings materials, and your builders put it all up."],
	Step.INTAKE:
	["", "", "Inmates", "Press “Open intake” at the top, and someone comes for each free bed."],
	Step.ALERTS:
	[
		"",
		"",
		"One more thing",
		"A red alert is on the left. Click it to see where, and put it right."
	],
	Step.DONE:
	[
		"",
		"",
		"Well built",
		(
			"Your inmates are on their way. Click one to see how they are. Intake fills each new bed,"
			+ " so close it while you build more."
		)
	],
}

## What is wrong with the player's try at the step that [method find_next] gave, or a blank.
var snag := ""

var _world: StockadeWorld
## The world as it will be once the builders are done, so that the guide need not wait for them.
var _plans := StockadeWorld.new()
## The first cell with its walls. All else is laid out from it.
var _home := Rect2i(18, 22, 5, 5)
var _was_fenced := false
var _rooms: Array[StockadeRoom]


func _init(world: StockadeWorld) -> void:
	_world = world
	_world.lend_plans(_plans)


## The first step that is not done.
func find_next() -> Step:
	_world.lend_plans(_plans)
	_rooms = _plans.get_rooms()
	var cell := _find_best("cell")
	var step := Step.CELL
	snag = ""
	while step != Step.DONE and _is_done(step, cell):
		step = (step + 1) as Step
		snag = ""
	if cell != null and step > Step.CELL and step <= Step.MORE_CELLS and _count_beds() <= 1:
		var cells := cell.get_cells()
		_home = Rect2i(cells[0].x, cells[0].z, 1, 1).expand(
			Vector2i(cells[-1].x + 1, cells[-1].z + 1)
		)
		_home = _home.grow(1)
	return step


## Such as `3 of 12: `, or a blank for a step that only some players come to.
func count(step: Step) -> String:
	var counted := range(Step.INTAKE + 1)
	if not _world.is_career():
		counted.erase(Step.BUILDERS)
	return "%d of %d: " % [counted.find(step) + 1, counted.size()] if step in counted else ""


## The tiles on which a step is best done. It has no area if there are none.
func get_site(step: Step) -> Rect2i:
	var foot := Vector2i(_home.position.x, _home.end.y)
	var built := _plans.get_built_rect()
	var spare := clampi(_plans.get_size().x - built.end.x - 4, 0, SPARE_GROUND)
	var sites: Dictionary[Step, Rect2i] = {
		Step.CELL: _home,
		Step.DOOR: Rect2i(foot + Vector2i(2, -1), Vector2i.ONE),
		Step.BED: Rect2i(_home.position + Vector2i.ONE, Vector2i(1, 2)),
		Step.TOILET: Rect2i(_home.end.x - 2, _home.position.y + 1, 1, 1),
		Step.MORE_CELLS: Rect2i(_home.end.x - 1, foot.y - 5, 3 * BEDS - 2, 5),
		Step.CANTEEN: Rect2i(foot + Vector2i(0, 2), Vector2i(17, 11)),
		Step.SHOWER: Rect2i(foot + Vector2i(18, 2), Vector2i(8, 5)),
		Step.YARD: Rect2i(foot + Vector2i(18, 9), Vector2i(8, 4)),
		Step.FENCE: built.grow(2).grow_side(SIDE_RIGHT, spare),
		Step.GATE: Rect2i(built.get_center().x, built.end.y - 1, 1, 1),
	}
	return sites.get(step, Rect2i())


## The tiles from which and to which the mouse goes on a site. For a click they are the same.
func get_stroke(step: Step, site: Rect2i) -> Array[Vector2i]:
	var last := site.end - Vector2i.ONE
	if step in [Step.CELL, Step.YARD, Step.FENCE]:
		return [site.position, last]
	if step == Step.MORE_CELLS:
		return [site.position + Vector2i(1, 2), last - Vector2i(2, 2)]
	var middle := site.position + Vector2i((site.size - Vector2i.ONE) * 0.5)
	return [middle, middle]


func _is_done(step: Step, cell: StockadeRoom) -> bool:
	match step:
		Step.CELL:
			var is_shut := cell != null and cell.has_problem(StockadeRoom.PROBLEM_NO_DOOR)
			snag = "" if cell == null else "\n".join(cell.problems)
			return (
				cell != null and cell.problems.size() == int(is_shut) and "floor" not in cell.lacks
			)
		Step.DOOR:
			var is_barred := cell.problems.is_empty() and not cell.get_doors().any(_admits_inmates)
			snag = "Inmates cannot open that. Put a cell door in its place." if is_barred else ""
			return cell.problems.is_empty() and not is_barred
		Step.BED, Step.TOILET:
			return (WORDS[step][1] as String).to_lower() not in cell.lacks
		Step.MORE_CELLS:
			snag = "%d of %d so far." % [_count_beds(), BEDS] if _count_beds() > 1 else ""
			return _count_beds() >= BEDS
	return (ROOMS[step] as Array).all(_works) if step in ROOMS else _is_ready(step)


func _is_ready(step: Step) -> bool:
	match step:
		Step.FENCE:
			_was_fenced = _is_shut_in() or (_was_fenced and _is_ringed())
			return _was_fenced
		Step.GATE:
			snag = "" if _is_shut_in() else "Inmates could walk out. Only a staff door stops them."
			return _is_shut_in() and _plans.can_reach(Vector3i.ZERO, _find_best("kitchen").anchor)
		Step.GUARD:
			return _world.get_headcount("guard") > 0
		Step.BUILDERS:
			var unbuilt := _world.get_checklist(GRANT).slice(0, -1).filter(
				func(goal: StockadeGoal) -> bool: return goal.done < goal.wanted
			)
			return unbuilt.is_empty() or not _world.is_career()
		Step.INTAKE:
			return _world.is_intake_open()
	return _is_calm()


func _is_calm() -> bool:
	for alert in _world.get_alerts():
		if alert.urgency == StockadeAlert.URGENCY_DANGER:
			snag = alert.text
			return false
	return true


# The census leaves out beds that nobody can reach, as none can be until the fence has its gate.
func _count_beds() -> int:
	var beds := 0
	for room in _rooms:
		for object: StockadeObject in room.get_objects() if room.works else []:
			beds += int(object.kind == "bed")
	return beds


func _admits_inmates(door: Vector3i) -> bool:
	return _plans.can_reach(door, door, StockadeWorld.ROLE_INMATE)


func _is_shut_in() -> bool:
	return _plans.find_way_out(_find_best("yard").anchor).is_empty()


# A fence with the wrong door in it is still there, unlike one that was undone.
func _is_ringed() -> bool:
	var corner := _plans.get_built_rect().position
	return _plans.get_tile(Vector3i(corner.x, 0, corner.y)).wall == "fence"


func _works(kind: String) -> bool:
	var room := _find_best(kind)
	snag = "" if room == null or room.works else "%s: %s" % [room.label, ". ".join(room.faults)]
	return room != null and room.works


func _find_best(kind: String) -> StockadeRoom:
	var best: StockadeRoom = null
	for room in _rooms:
		if room.kind == kind and (best == null or _count_flaws(room) < _count_flaws(best)):
			best = room
	return best


func _count_flaws(room: StockadeRoom) -> int:
	return room.problems.size() + room.lacks.size()
