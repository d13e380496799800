extends "../row.gd"
## The heaviest jobs, each on the world that is worst for it, and on one with a tenth of its tiles
## and people.

const RUNS = 5

var _world = StockadeWorld.new()
var _drawing
var _side
var _name


func run():
	for size in [[324, "ours at a tenth"], [1024, "stockade"]]:
		_side = size[0]
		_name = size[1]
		await _time("load 8 levels", "tower", _load.bind("tower"))
		await _time(
			"list rooms", "rooms", func(): verify(_world.get_rooms().size() > 3000, "rooms")
		)
		await _time("mesh a checkerboard", "checkerboard", _mesh)
		await _time("overlay of rooms", "rooms", _overlay)
		await _time("first path in a maze", "maze", _cross)
		await _time("demolish all", "crowd", _demolish)
		await _time("undo that", "crowd", _undo, _demolish)
		await _time("stamp a quarter", "crowd", _stamp)
		await _time("30 ticks after", "crowd", func(): _world.step(30), _stamp_and_hire)


func _time(job, input, work, first = func(): pass):
	var prepare = func():
		_load(input)
		_world.step(60)
		_drawing = StockadeDrawing.of(_world)
		first.call()
	report("extremes/%s/%s" % [job, _name], await median(RUNS, work, prepare))


func _load(input):
	verify(_world.load_file(inputs.path_join("%s-of-%d" % [input, _side])), input)


func _corner(share):
	return Vector3i(Vector3(_world.get_size().x - 1, 0, _world.get_size().z - 1) * share)


func _apply(order):
	_world.apply_submitted()
	_world.submit(order)
	verify(_world.apply_submitted()[0].get_change_count() > 1000, "the order's tiles")


func _mesh():
	verify(_drawing.queue_meshes(Vector3i.ZERO) > 30, "the chunks")
	while _drawing.build_next_mesh() != null:
		pass


func _overlay():
	var map = Rect2i(0, 0, _side, _side)
	_drawing.take_tile_images(0)
	_drawing.clear_marks(0, map)
	_drawing.mark_regions(StockadeWorld.ROLE_STAFF)
	_drawing.compose_ascii(0, map, StockadeOrder.FACING_NORTH, null, true)
	verify(_drawing.get_room_labels(0, map, 150).size() == 150, "the labels")


func _cross():
	var path = _world.find_path(Vector3i(1, 0, 1), Vector3i(_side - 3, 0, _side - 3))
	verify(path.size() > _side, "the path")


func _demolish():
	_apply(StockadeOrder.make(StockadeOrder.TOOL_DEMOLISH, Vector3i.ZERO, _corner(1.0), "all"))


func _undo():
	_apply(StockadeOrder.make(StockadeOrder.TOOL_UNDO, Vector3i.ZERO, Vector3i.ZERO))


func _stamp():
	var copy = StockadeOrder.make(StockadeOrder.TOOL_COPY, Vector3i.ZERO, _corner(0.5))
	_apply(_world.copy_blueprint(copy).make_stamp(_corner(0.5), _corner(0.5)))


func _stamp_and_hire():
	_stamp()
	_world.hire_guards(_side * _side / 1000)
	_world.step(0)
