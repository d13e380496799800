extends "../looks_case.gd"
## A character with Godot's own settings, in a solid world.

const HOUSE = """{"tool":"floor","from":[2,2],"to":[8,8]}
{"tool":"wall","from":[2,2],"to":[8,8]}
{"tool":"door","from":[5,8]}
{"tool":"floor","level":1,"from":[2,2],"to":[8,8]}
{"tool":"wall","level":1,"from":[2,2],"to":[8,8]}
{"tool":"stairs","from":[5,5]}"""
const SPEED = 12.0

var collision = StockadeCollision.new()
var body = CharacterBody3D.new()


func set_up():
	await super()
	collision.world_node = node
	collision.stairs_seconds = 0.1
	var shape = CollisionShape3D.new()
	shape.shape = CapsuleShape3D.new()
	shape.shape.radius = 0.3
	shape.position.y = 1.0
	body.add_child(shape)
	add_child(collision)
	add_child(body)
	await frames()


## Walks for as long as some metres would take, and checks where that ends.
func walk(way, ending):
	for step in roundi(way.length() / SPEED * Engine.physics_ticks_per_second):
		await get_tree().physics_frame
		body.velocity = way.normalized() * SPEED + Vector3.DOWN * 3.0
		body.move_and_slide()
	check(body.position.distance_to(ending) < 0.06, "%s, not %s" % [body.position, ending])


func test_a_character_is_stopped_by_a_wall_built_a_frame_ago():
	body.position = Vector3(10.5, 0.11, 20.5)
	await walk(Vector3.RIGHT * 2, Vector3(12.5, 0.1, 20.5))
	world.submit_json('{"tool":"wall","from":[13,18],"to":[13,22]}')
	await node.order_applied
	await walk(Vector3.RIGHT * 2, Vector3(12.7, 0.1, 20.5))
	await build('{"tool":"undo"}')
	await walk(Vector3.RIGHT * 2, Vector3(14.7, 0.1, 20.5))


func test_a_doorway_lets_it_in_and_a_desk_stops_it():
	body.position = Vector3(7.5, 0.11, 16.5)
	await walk(Vector3.FORWARD * 12, Vector3(7.5, 0.1, 6.3))
	check(body.is_on_floor())


func test_stairs_carry_it_up_and_down():
	world.create(Vector2i(16, 16), 2)
	await build(HOUSE)
	var levels = []
	collision.stairs_taken.connect(func(_body, level): levels.append(level))
	body.position = Vector3(5.5, 0.11, 9.5)
	await walk(Vector3.FORWARD * 10, Vector3(5.5, 3.1, 3.3))
	await build('{"tool":"demolish","from":[5,8]}\n{"tool":"wall","from":[5,8]}')
	await walk(Vector3.BACK * 9, Vector3(5.5, 0.1, 7.7))
	equal(levels, [1, 0])
