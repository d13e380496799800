extends "../case.gd"
## Levels from script, and converting Godot's own maps.

const ROOM = """
[level 0]
wall 2,2..6,2 wall
wall 2,3..2,5 wall
wall 6,3..6,5 wall
wall 2,6..3,6 wall
wall 5,6..6,6 wall
door 4,6 south door
room 3,3..5,5 cell
furniture 3,3 east bed
data 3,3 {"owner":"Ada"}
"""

var world = StockadeWorld.new()


func set_up():
	world.create(Vector2i(16, 16), 2)


func level_of(text):
	var level = StockadeLevel.new()
	level.text = text
	return level


func test_a_starting_level_is_no_order_and_a_new_world_has_the_same_hash():
	var node = StockadeWorldNode.new()
	var plans = []
	node.starting_level = level_of(ROOM)
	node.world.paused = true
	node.order_applied.connect(plans.append)
	node.object_added.connect(plans.append)
	add_child(node)
	await frames()
	equal([plans, node.world.can_undo(), node.world.get_rooms()[0].tiles], [[], false, 9])
	var first = node.world.state_hash()
	node.world.submit_json('{"tool":"demolish","from":[0,0],"to":[9,9]}')
	node.world.step(5)
	check(node.new_world())
	equal(node.world.state_hash(), first)
	node.starting_level = level_of(ROOM + "wall 70,1 wall")
	check(not node.new_world())
	contains(node.get_fault(), "tile 70,1 is off the map")


func test_a_file_that_windows_has_saved_gives_the_same_level():
	ResourceSaver.save(level_of(ROOM), "user://level.tres")
	var text = FileAccess.get_file_as_string("user://level.tres").replace("\n", "\r\n")
	for start in [[], [0xEF, 0xBB, 0xBF]]:
		var path = "user://level %d.tres" % start.size()
		var bytes = PackedByteArray(start) + text.to_utf8_buffer()
		FileAccess.open(path, FileAccess.WRITE).store_buffer(bytes)
		set_up()
		check(world.build_level(load(path)), world.get_error_message())
		equal(world.capture_level().text, ROOM)


func test_a_grid_map_with_walls_on_top_of_its_floor_becomes_one_level():
	var map = GridMap.new()
	add_child(map)
	map.mesh_library = MeshLibrary.new()
	for title in ["WoodFloor", "Wall_01", "Doorway", "Cot"]:
		var item = map.mesh_library.get_last_unused_item_id()
		map.mesh_library.create_item(item)
		map.mesh_library.set_item_name(item, title)
	for z in range(-1, 2):
		map.set_cell_item(Vector3i(-2, 0, z), 0)
		map.set_cell_item(Vector3i(-2, 1, z), 2 if z == 0 else 1)
	var east = map.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI / 2))
	map.set_cell_item(Vector3i(0, 1, 0), 3, east)
	map.set_cell_item(Vector3i(30, 1, 0), 1)
	var converter = StockadeConverter.of([map], world)
	equal(converter.kinds["Cot"], "")
	converter.kinds["Cot"] = "furniture bed"
	equal(
		Array(converter.convert().text.strip_edges().split("\n")),
		[
			"[level 0]",
			"floor 0,0..0,2 wood",
			"wall 0,0 wall",
			"wall 0,2 wall",
			"door 0,1 east door",
			"furniture 2,1 east bed"
		]
	)
	equal(Array(converter.get_left_out()), ["1 off the map, such as 32,1 on level 0"])
	equal(world.capture_level().text, "", "the world is left alone")


func test_tiles_are_named_by_their_custom_data_or_their_atlas():
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_RGB8))
	atlas.resource_name = "fences"
	var layer = TileMapLayer.new()
	add_child(layer)
	layer.tile_set = TileSet.new()
	layer.tile_set.add_source(atlas, 0)
	layer.tile_set.add_custom_data_layer()
	layer.tile_set.set_custom_data_layer_type(0, TYPE_STRING)
	for x in 2:
		atlas.create_tile(Vector2i(x, 0))
	atlas.get_tile_data(Vector2i(1, 0), 0).set_custom_data_by_layer_id(0, "bed")
	layer.set_cell(Vector2i(3, 4), 0, Vector2i(0, 0))
	layer.set_cell(Vector2i(5, 4), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_V)
	layer.set_cell(Vector2i(3, 3), 0, Vector2i(1, 0))
	var converter = StockadeConverter.of([layer], world)
	equal(converter.kinds.keys(), ["bed", "fences (0, 0)"])
	equal(converter.convert().text, "\n[level 0]\nwall 3,4 fence\nfurniture 5,4 north bed\n")
	contains(converter.get_left_out()[0], "furnish from 3,3 on level 0")
