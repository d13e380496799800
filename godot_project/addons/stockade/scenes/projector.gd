extends RefCounted
## Plays a [StockadeScene] into a material that includes [code]scene.gdshaderinc[/code].

const FRAMES_A_SECOND := 20.0
const MOST_CELLS := 1000

var material := ShaderMaterial.new()
var scene := StockadeScene.new()

var _seconds := 0.0
var _composed_for := []
var _cells := ImageTexture.new()
var _font_glyphs := 0


func _init(shader: Shader) -> void:
	material.shader = shader
	material.set_shader_parameter(&"cells", _cells)


## Moves on by some seconds, with about as many columns as keep the cells of so many rows in shape.
func play(delta: float, screen: Vector2, rows: int) -> void:
	_seconds += delta
	var columns := roundi(2.0 * rows * screen.x / maxf(screen.y, 1.0))
	var size := Vector2i(columns, rows).clampi(1, MOST_CELLS)
	var seconds := floorf(_seconds * FRAMES_A_SECOND) / FRAMES_A_SECOND
	if [size, seconds] == _composed_for:
		return
	_composed_for = [size, seconds]
	var bytes := scene.compose(size, seconds)
	var image := Image.create_from_data(2 * size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
	if Vector2i(_cells.get_size()) == image.get_size():
		_cells.update(image)
	else:
		_cells.set_image(image)
	if scene.get_font_glyph_count() != _font_glyphs:
		_font_glyphs = scene.get_font_glyph_count()
		material.set_shader_parameter(&"font", StockadeFonts.texture_of(scene.get_font_bytes()))
