extends "../hands.gd"
## The 2D example in docs/flat.

const BEDS = [Vector3i(4, 0, 3), Vector3i(10, 0, 3), Vector3i(16, 0, 3), Vector3i(21, 0, 3)]

var flat
var world


func cells_after_a_walk():
	world.step(100)
	var cells = Array(world.get_people()).map(func(guest): return world.get_person(guest).cell)
	cells.sort()
	return cells


func click_on(x, y, mouse_button = 1):
	await move(flat.tiles.map_to_local(Vector2i(x, y)))
	await click(mouse_button)


func test_guests_find_beds_in_the_rooms_of_a_tile_map_that_the_mouse_changes():
	flat = load("res://flat.tscn").instantiate()
	add_child(flat)
	world = flat.world
	await frames()
	equal(Array(world.get_rooms()).map(func(room): return room.works), [true, true, true, true])
	equal(cells_after_a_walk(), BEDS)

	await click_on(12, 11, 3)
	equal(cells_after_a_walk(), BEDS.map(func(_bed): return Vector3i(12, 0, 11)))
	await click_on(6, 2)
	equal(flat.tiles.get_cell_atlas_coords(Vector2i(6, 2)), flat.FLOOR)
	equal(world.find_path(Vector3i(5, 0, 2), Vector3i(7, 0, 2)).size(), 3)
	await click_on(6, 2)
	equal(world.get_tile(Vector3i(6, 0, 2)).wall, "wall")
	await key("space")
	equal(cells_after_a_walk(), BEDS)
