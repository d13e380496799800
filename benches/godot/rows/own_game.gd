extends "../row.gd"
## A day of the hospital in docs/, with its own catalog and rules, against the same game written
## plainly in GDScript. Its starting level is repeated as wings, and each patient who leaves is
## replaced. Neither side draws anything.

const PlainHospital = preload("../plain_hospital.gd")
const DAY = 7200
const WING = Rect2i(9, 10, 32, 22)

var _folder = get_script().resource_path.get_base_dir().path_join("../../../docs/hospital")


func run():
	compare("own-game/2,000 patients", 12, 2000, 3)
	compare("own-game/50 patients", 2, 50, 5)


func compare(id, side, patients, passes):
	var corners = []
	for at in side * side:
		corners.append(Vector2i(at % side, at / side) * WING.size)
	var ours = []
	var theirs = {false: [], true: []}
	for number in passes:
		var node = _open(corners, patients)
		var grid = astar_grid(node.world, 0)
		var started = Time.get_ticks_usec()
		node.world.step(DAY)
		ours.append((Time.get_ticks_usec() - started) * 1000.0)
		var cured = node.world.get_data().cured
		node.free()
		for jumping in theirs:
			grid.jumping_enabled = jumping
			var peer = PlainHospital.new(grid, corners, patients)
			started = Time.get_ticks_usec()
			for tick in DAY:
				peer.step()
			theirs[jumping].append((Time.get_ticks_usec() - started) * 1000.0)
			peer.close()
			verify(
				absf(float(peer.cured) / cured - 1.0) < 0.2, "%d and %d cured" % [cured, peer.cured]
			)
	report(id + "/stockade", middle(ours))
	report(id + "/AStarGrid2D", theirs.values().map(middle).min())


func _open(corners, patients):
	var node = StockadeWorldNode.new()
	node.size = corners[-1] + WING.end + Vector2i(8, 12)
	node.levels = 1
	node.catalog_path = _folder.path_join("hospital.toml")
	node.starting_level = load(_folder.path_join("first_level.tres"))
	var rules = load(_folder.path_join("rules.gd")).new()
	rules.world_node = node
	node.add_child(rules)
	add_child(node)
	var world = node.world
	var copy = StockadeOrder.make(
		StockadeOrder.TOOL_COPY, _cell(WING.position), _cell(WING.end - Vector2i.ONE)
	)
	var blueprint = world.copy_blueprint(copy)
	for corner in corners.slice(1):
		world.apply(blueprint.make_stamp_at(_cell(corner + WING.position)))
	world.step(0)
	world.set_intake_open(false)
	for person in world.get_people():
		world.remove_person(person)
	# One round at a time, so that nobody takes a post in another wing.
	for kind in rules.STAFF:
		for corner in corners:
			world.spawn_person(kind, _cell(corner + PlainHospital.ENTRANCE))
		world.step(1)
	var arrivals = [0]
	var admit = func(_person: int, _kind: String, _data: Dictionary) -> void:
		var tile: Vector2i = corners[arrivals[0] % corners.size()] + PlainHospital.ENTRANCE
		world.spawn_person("patient", Vector3i(tile.x, 0, tile.y))
		arrivals[0] += 1
	node.person_removed.connect(admit)
	# The rules bring one more each hour, so there are as many in the mean.
	for patient in patients - 12:
		admit.call(0, "", {})
	return node


func _cell(tile):
	return Vector3i(tile.x, 0, tile.y)
