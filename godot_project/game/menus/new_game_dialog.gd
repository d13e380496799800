extends Dialog
## Asks for the mode, and then for a scenario or for the land, which it shows as it will be.
## It closes with [code]{land, is_wild, is_career, scenario}[/code]. The land is a
## [StockadeWildLand] either way, and the scenario is a name or a blank.

const SEED_WORDS: Array[String] = [
	"amber", "basalt", "cedar", "flint", "granite", "heron", "iron", "moss", "raven", "slate"
]
const CAREER_NOTE := "Pay for what you order, and builders put it up. Grants show the way."
const SANDBOX_NOTE := "Everything is built at once and for nothing, and you cannot lose."

var _scenarios := StockadeWorld.get_scenarios()
var _scenario := 0
var _is_size_chosen := false
var _land := StockadeWildLand.new()
var _random_seed := ""


func _ready() -> void:
	super()
	_list_scenarios()
	for button: Button in %Modes.get_children():
		button.pressed.connect(_on_mode_chosen)
	for button: Button in %Sizes.get_children():
		button.pressed.connect(func() -> void: _is_size_chosen = true)
	for button: Button in %Sizes.get_children() + %Lands.get_children():
		button.pressed.connect(_refresh)
	(%Scale as Slider).value = _land.scale
	(%Octaves as Slider).value = _land.octaves
	for slider: Slider in [%Scale, %Octaves]:
		slider.value_changed.connect(_refresh.unbind(1))
	(%Seed as LineEdit).text_changed.connect(_refresh.unbind(1))
	_pick_another()
	_on_mode_chosen()


static func random_seed() -> String:
	return "%s-%d" % [SEED_WORDS.pick_random(), randi_range(1000, 9999)]


func _list_scenarios() -> void:
	var group := ButtonGroup.new()
	for at in _scenarios.size():
		var button := Button.new()
		button.text = _scenarios[at].label
		button.theme_type_variation = &"PlainButton"
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = at == _scenario
		button.pressed.connect(func() -> void: _scenario = at)
		button.pressed.connect(_on_mode_chosen)
		%Scenarios.add_child(button)


func _on_mode_chosen() -> void:
	var is_career := (%Career as Button).button_pressed
	var is_scenario := (%Scenario as Button).button_pressed
	(%Scenarios as Control).visible = is_scenario
	(%LandChoices as Control).visible = not is_scenario
	var note: Label = %ModeNote
	note.theme_type_variation = &"TableCell" if is_scenario else &"Note"
	note.text = CAREER_NOTE if is_career else SANDBOX_NOTE
	if is_scenario:
		note.text = (
			"%s You have %d days." % [_scenarios[_scenario].text, _scenarios[_scenario].days]
		)
	# A career needs room to grow.
	if not _is_size_chosen:
		(%Sizes.get_child(int(is_career)) as Button).button_pressed = true
	_refresh()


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
	close(
		{
			"land": _land,
			"is_wild": (%Wild as Button).button_pressed,
			"is_career": (%Career as Button).button_pressed,
			"scenario": _scenarios[_scenario].name if (%Scenario as Button).button_pressed else "",
		}
	)
