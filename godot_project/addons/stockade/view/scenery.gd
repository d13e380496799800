@tool
extends Node3D
## The trees, houses and fields of a [StockadeView], and the colours of its ground.

const ChunkMeshes := preload("chunk_meshes.gd")

## How many chunks have been meshed.
var builds := 0

var _material: ShaderMaterial
var _chunks: ChunkMeshes


func _init(material: ShaderMaterial) -> void:
	_material = material
	_chunks = ChunkMeshes.new(material)
	add_child(_chunks)


func clear(drawing: StockadeDrawing, size: Vector2i) -> void:
	_chunks.clear(1)
	var bytes := drawing.get_terrain_bytes()
	_material.set_shader_parameter(&"is_wild", not bytes.is_empty())
	if not bytes.is_empty():
		var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
		_material.set_shader_parameter(&"terrain", ImageTexture.create_from_image(image))


## Meshes at least one chunk if any needs it, and more until a time. Returns whether it did.
func refresh(drawing: StockadeDrawing, area: Rect2i, deadline_usec: float) -> bool:
	var before := builds
	var chunk := drawing.build_next_scenery(area)
	while chunk != null:
		_chunks.replace(chunk, null)
		builds += 1
		chunk = drawing.build_next_scenery(area) if Time.get_ticks_usec() < deadline_usec else null
	return builds > before
