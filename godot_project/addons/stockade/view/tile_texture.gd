@tool
extends RefCounted
## The facts of the current level for shaders, a texture layer for each chunk, so that an edit
## uploads only its own chunk.

const SIDE := StockadeDrawing.CHUNK_SIZE

var texture := Texture2DArray.new()


func clear(map_size: Vector2i) -> void:
	var chunks := Vector2i((Vector2(map_size) / SIDE).ceil())
	var layers: Array[Image] = []
	layers.resize(chunks.x * chunks.y)
	layers.fill(Image.create_empty(SIDE, SIDE, false, Image.FORMAT_RGBA8))
	texture.create_from_images(layers)


## Returns whether anything changed.
func refresh(drawing: StockadeDrawing, level: int) -> bool:
	var changed := drawing.take_tile_images(level)
	for layer: int in changed:
		var image := Image.create_from_data(SIDE, SIDE, false, Image.FORMAT_RGBA8, changed[layer])
		texture.update_layer(image, layer)
	return not changed.is_empty()
