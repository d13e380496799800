class_name FishingDialog
extends Dialog
## The fight with a hooked fish, and then the catch. However it is left, the world hears how it
## ended.

## The fight is over.
signal ended(is_caught: bool)

## Someone still hammering the button must not close the card unread.
const DEAF_SECONDS := 0.7
## The second half of a double click on the fish is not meant for the fight, unless it is held this
## long.
const HOLD_SECONDS := 0.25

var angling: StockadeAngling

var _world_node: StockadeWorldNode
## Nothing moves before the first press, so that there is time to read how it is played.
var _has_begun := false
var _is_over := false
var _held_for := -INF


func _ready() -> void:
	super()
	(%Banner as Label).add_theme_font_override(&"font", StockadeFonts.get_mono())
	closed.connect(_on_closed)


func _process(delta: float) -> void:
	if _is_over or not visible:
		return
	var is_held := (
		Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT) or Input.is_key_pressed(KEY_SPACE)
	)
	_held_for = _held_for + delta if is_held else -INF
	_has_begun = _has_begun or _held_for > HOLD_SECONDS
	angling.advance(delta if _has_begun else 0.0, is_held)
	(%Water as FishingWater).show_angling(angling)
	if angling.is_over():
		_end()
		_show_outcome()


func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	var button := event as InputEventMouseButton
	if button != null and button.double_click:
		_held_for = 0.0
	var is_click := button != null and not button.double_click
	var is_ours := is_click or (key != null and key.keycode == KEY_SPACE)
	_has_begun = _has_begun or (is_ours and event.is_pressed())


func begin(world_node: StockadeWorldNode) -> void:
	_world_node = world_node
	angling = world_node.world.start_angling()
	if angling.get_rarity() == StockadeCard.RARITY_LEGENDARY:
		(%Title as Label).text = "Something huge is on the line!"


func _end() -> void:
	_is_over = true
	_world_node.world.reel(angling.is_caught())
	_world_node.flush()
	ended.emit(angling.is_caught())


func _show_outcome() -> void:
	var world := _world_node.world
	var card := world.get_catch(world.get_catch_count() - 1) if angling.is_caught() else null
	(%Title as Label).text = "It got away" if card == null else "You caught %s" % card.name
	(%Hint as Label).text = (
		"There are more in the lake." if card == null else "It is in the journal."
	)
	(%Water as Control).visible = card == null
	(%Banner as Control).visible = card != null and card.rarity == StockadeCard.RARITY_LEGENDARY
	(%Sheet as CardSheet).show_card(card)
	(%Answers as Control).show()
	await create_tween().tween_interval(DEAF_SECONDS).finished
	(%Close as Button).disabled = false
	take_focus()


func _on_closed(_answer: Variant) -> void:
	if not _is_over:
		_end()
