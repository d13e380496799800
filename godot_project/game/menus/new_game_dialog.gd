extends Dialog
## Asks for the land, its size and a seed, and shows wild land as it will be. It closes with
## [code]{land, is_wild}[/code], where the land is a [StockadeWildLand] either way.

const SEED_WORDS: Array[String] = [
	"amber", "basalt", "cedar", "flint", "granite", "heron", "iron", "moss", "raven", "slate"
]

var _land := StockadeWildLand.new()
var _random_seed := ""


func _ready() -> void:
	super()
	for button: Button in %Sizes.get_children() + %Lands.get_children():
		button.pressed.connect(_refresh)
	(%Scale as Slider).value = _land.scale
	(%Octaves as Slider).value = _land.octaves
	for slider: Slider in [%Scale, %Octaves]:
		slider.value_changed.connect(_refresh.unbind(1))
	(%Seed as LineEdit).text_changed.connect(_refresh.unbind(1))
	_pick_another()


static func random_seed() -> String:
	return "%s-%d" % [SEED_WORDS.pick_random(), randi_range(1000, 9999)]


func _pick_another() -> void:
	_random_seed = random_seed()
	(%Seed as LineEdit).placeholder_text = _random_seed
	(%Seed as LineEdit).text = ""
	_refresh()


func _refresh() -> void:
	var side := (%Sizes.get_child(0) as Button).button_group.get_pressed_button() as Button
	var typed := (%Seed as LineEdit).text.strip_edges()
	_land.size = Vector2i.ONE * side.text.to_int()
	_land.world_seed = _random_seed if typed.is_empty() else typed
	_land.scale = roundi((%Scale as Slider).value)
	_land.octaves = roundi((%Octaves as Slider).value)
	(%WildChoices as Control).visible = (%Wild as Button).button_pressed
	var bytes := _land.preview(176) if (%Wild as Button).button_pressed else PackedByteArray()
	if not bytes.is_empty():
		var extent := _land.preview_size
		var image := Image.create_from_data(extent.x, extent.y, false, Image.FORMAT_RGBA8, bytes)
		(%Preview as TextureRect).texture = ImageTexture.create_from_image(image)


func _start(_typed := "") -> void:
	_refresh()
	close({"land": _land, "is_wild": (%Wild as Button).button_pressed})
