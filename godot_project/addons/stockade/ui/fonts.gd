class_name StockadeFonts
extends RefCounted
## The font that the ASCII view is drawn in, for labels and drawings that go with it.

static var _mono: FontFile


## It has one width, and the stars, hearts and box lines that Godot's own font lacks.
static func get_mono() -> Font:
	if _mono == null:
		_mono = FontFile.new()
		_mono.data = StockadeDrawing.get_font_file()
	return _mono


## A texture of the font's image, from its bytes.
static func texture_of(bytes: PackedByteArray) -> Texture2D:
	var side := StockadeDrawing.FONT_IMAGE_SIZE
	var image := Image.create_from_data(side, side, false, Image.FORMAT_R8, bytes)
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
