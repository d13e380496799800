extends Node2D
## Stockade's rooms, paths and agents under a TileMapLayer. Click to build or remove a wall.
## Right-click to call the guests, and press Space to send them to bed.

## The places of two tiles in the atlas.
const FLOOR := Vector2i(0, 0)
const WALL := Vector2i(1, 0)

@onready var tiles: TileMapLayer = $Tiles
@onready var world: StockadeWorld = ($World as StockadeWorldNode).world


func _ready() -> void:
	# Each tile's custom data names what it is.
	world.build_level(StockadeConverter.of([tiles], world).convert())
	for bed in world.get_objects("bed"):
		world.submit(StockadeOrder.make(StockadeOrder.TOOL_FILL, bed.cell, bed.cell, "bedroom"))
		world.send_to_nearest(world.spawn_person("guest", Vector3i(1, 0, 11)), "bed")


func _process(_delta: float) -> void:
	queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	var tile := tiles.local_to_map(tiles.get_local_mouse_position())
	var cell := Vector3i(tile.x, 0, tile.y)
	var click := event as InputEventMouseButton
	if event.is_action_pressed(&"ui_accept"):
		for guest in world.get_people():
			world.send_to_nearest(guest, "bed")
	elif click != null and click.pressed and click.button_index == MOUSE_BUTTON_RIGHT:
		for guest in world.get_people():
			world.send_person(guest, cell)
	elif click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var was := tiles.get_cell_atlas_coords(tile)
		var kind := "wall" if was == FLOOR else ""
		if was in [FLOOR, WALL] and world.set_cells(StockadeOrder.TOOL_WALL, [cell], kind):
			tiles.set_cell(tile, 0, WALL if was == FLOOR else FLOOR)


func _draw() -> void:
	for room in world.get_rooms():
		var corner := to_pixels(room.anchor) + Vector2(6, 20)
		var color := Color.DARK_GREEN if room.works else Color.DARK_RED
		var text := "\n".join([room.label] + Array(room.faults))
		var font := ThemeDB.fallback_font
		draw_multiline_string(font, corner, text, HORIZONTAL_ALIGNMENT_LEFT, 200, 16, -1, color)
	for id in world.get_people():
		var guest := world.get_person(id)
		for step in guest.route:
			draw_circle(to_pixels(step + Vector3(0.5, 0, 0.5)), 3, Color.STEEL_BLUE)
		draw_circle(to_pixels(guest.position), 13, Color.DODGER_BLUE)


## The world's x and z are in tiles.
func to_pixels(place: Vector3) -> Vector2:
	return Vector2(place.x, place.z) * Vector2(tiles.tile_set.tile_size)
