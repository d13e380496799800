class_name Guide
extends PanelContainer
## Leads a newcomer to a first working cell. It hands over each tool, and watches the world to see
## when a step is done.

enum Step { FLOOR, WALL, DOOR, ROOM, BED, TOILET, INTAKE, DONE }

## Each step's tool, kind and words.
const STEPS: Dictionary[Step, Array] = {
	Step.FLOOR:
	[StockadeOrder.TOOL_FLOOR, "", "Hold the left button and drag out a floor, about 5 × 5."],
	Step.WALL:
	[
		StockadeOrder.TOOL_WALL,
		"wall",
		"Drag from one corner of the floor to the other, to wall it in."
	],
	Step.DOOR: [StockadeOrder.TOOL_DOOR, "cell", "Click one of the walls to hang a cell door."],
	Step.ROOM:
	[StockadeOrder.TOOL_FILL, "cell", "Click inside the walls to make that space a cell."],
	Step.BED:
	[
		StockadeOrder.TOOL_FURNISH,
		"bed",
		"Click in the cell to stand a bed. {stockade_turn} turns it."
	],
	Step.TOILET: [StockadeOrder.TOOL_FURNISH, "toilet", "Now a toilet."],
	Step.INTAKE:
	[StockadeOrder.TOOL_NONE, "", "The cell works. Press “Open intake” at the top of the screen."],
	Step.DONE:
	[
		StockadeOrder.TOOL_NONE,
		"",
		(
			"Your first inmate is on the way: click them to see how they are.\n"
			+ "Next, fence the grounds and put a staff door in the fence. "
			+ "The alerts say what else is missing."
		)
	],
}

var builder: StockadeBuildController
var step := Step.FLOOR

## The tools that have built something since the guide began.
var _used: Array[StockadeOrder.Tool] = []

@onready var _world := builder.view.world_node.world


func _ready() -> void:
	builder.view.world_node.order_applied.connect(_on_order_applied)
	builder.view.reset.connect(hide)
	(%CloseGuide as Button).pressed.connect(hide)


func begin() -> void:
	_used.clear()
	show()
	_go_to(Step.FLOOR)
	_review()


func _on_order_applied(plan: StockadePlan) -> void:
	if visible:
		if plan.get_change_count() > 0:
			_used.append(plan.get_tool())
		_review()


func _review() -> void:
	var cell := _best_cell()
	var lacks := PackedStringArray() if cell == null else cell.lacks
	var is_sound := cell != null and cell.problems.is_empty()
	var done: Array[bool] = [
		not "floor" in lacks and (cell != null or StockadeOrder.TOOL_FLOOR in _used),
		_is_done(cell, StockadeRoom.PROBLEM_NOT_ENCLOSED, StockadeOrder.TOOL_WALL),
		_is_done(cell, StockadeRoom.PROBLEM_NO_DOOR, StockadeOrder.TOOL_DOOR),
		is_sound,
		not "bed" in lacks,
		not "toilet" in lacks,
		_world.is_intake_open(),
		false,
	]
	if done.find(false) != step:
		_go_to(done.find(false) as Step)
	var snag := "" if cell == null or step > Step.ROOM else "\n".join(cell.faults)
	(%GuideSnag as Label).text = snag
	(%GuideSnag as Label).visible = not snag.is_empty()


# A cell shows whether it is walled and has a door. Before there is one, the tool's use must do.
func _is_done(cell: StockadeRoom, problem: StockadeRoom.Problem, tool: StockadeOrder.Tool) -> bool:
	return tool in _used if cell == null else not cell.has_problem(problem)


func _best_cell() -> StockadeRoom:
	var best: StockadeRoom = null
	for room in _world.get_rooms():
		if room.kind == "cell" and (best == null or _flaws(room) < _flaws(best)):
			best = room
	return best


func _flaws(room: StockadeRoom) -> int:
	return room.problems.size() + room.lacks.size()


func _go_to(next: Step) -> void:
	step = next
	builder.tool = STEPS[step][0]
	if STEPS[step][1] != "":
		builder.kind = STEPS[step][1]
	var title := "Your first cell: step %d of %d" % [step + 1, Step.DONE]
	(%GuideTitle as Label).text = "Well built" if step == Step.DONE else title
	(%GuideText as Label).text = GameControls.with_keys(STEPS[step][2] as String)
	(%CloseGuide as Button).text = "Close" if step == Step.DONE else "Skip the guide"
