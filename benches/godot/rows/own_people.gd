extends "../row.gd"
## Each frame's transforms for 2,000 walkers into a game's own MultiMesh, at 60 frames a second.
## The mean is over whole ticks, so it includes the frames in which the agents are read afresh. The
## peer asks for one walker at a time, and does not turn them.

const WALKERS = 2000
const FRAMES_A_TICK = 12
const TICKS = 31


func run():
	RenderingServer.render_loop_enabled = false
	var world = StockadeWorld.new()
	verify(world.create_demo(1000, "bench"), "the prison")
	var walkers = spawn(world)
	var ours = multimesh()
	var peer = multimesh()
	var times = {"stockade": [], "one by one": []}
	for tick in TICKS:
		var sums = [0, 0]
		for frame in FRAMES_A_TICK:
			world.advance(1.0 / 60.0, INF)
			var started = Time.get_ticks_usec()
			ours.buffer = world.get_transforms("walker")
			var between = Time.get_ticks_usec()
			for at in WALKERS:
				var place = world.get_walker(walkers[at]).position
				peer.set_instance_transform(at, Transform3D(Basis.IDENTITY, place))
			sums = [sums[0] + between - started, sums[1] + Time.get_ticks_usec() - between]
			await get_tree().process_frame
		times["stockade"].append(sums[0])
		times["one by one"].append(sums[1])
	var moving = 0
	for at in WALKERS:
		var gap = ours.get_instance_transform(at).origin - peer.get_instance_transform(at).origin
		# A tick's move is drawn straight, so it cuts a corner a little.
		verify(gap.length() < 0.3, "the place of walker %d" % at)
		moving += int(world.get_walker(walkers[at]).status == StockadeWalker.STATUS_WALKING)
	verify(moving > 0.8 * WALKERS, "only %d are walking" % moving)
	for side in times:
		report("own-people/2,000 walkers/" + side, middle(times[side]) * 1000.0 / FRAMES_A_TICK)


func spawn(world):
	var dice = RandomNumberGenerator.new()
	dice.seed = 1
	var size = world.get_size()
	var anywhere = func(): return Vector3i(dice.randi() % size.x, 0, dice.randi() % size.z)
	var walkers = []
	while walkers.size() < WALKERS:
		var trip = [anywhere.call(), anywhere.call()]
		if world.can_reach(trip[0], trip[1]):
			walkers.append(world.spawn_walker(trip[0]))
			world.send_walker(walkers[-1], trip[1])
	world.step(10)
	return walkers


func multimesh():
	var many = MultiMesh.new()
	many.transform_format = MultiMesh.TRANSFORM_3D
	many.mesh = BoxMesh.new()
	many.instance_count = WALKERS
	return many
