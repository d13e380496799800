class_name Guide
extends PanelContainer
## Leads a newcomer to a working prison for eight. It rings the button to press, marks the ground to
## build on, and watches the world to see when a step is done.

const Mark := preload("mark.gd")
const Ring := preload("ring.gd")
const Steps := preload("steps.gd")
const GRANT := Steps.GRANT
## What the top bar, this card and the open toolbar take from the top, right and bottom.
const COVERED := Vector3(60.0, 335.0, 200.0)
const GLIDE_SECONDS := 0.4
## The speed that it suggests for a wait.
const FAST := 16

@export var toolbar: StockadeToolbar
@export var top_bar: Control

var builder: StockadeBuildController
var camera: StockadeCameraRig
var step := Steps.Step.CELL

var _steps: Steps
var _glide: Tween
var _text := ""

@onready var _ring: Ring = %GuideRing
@onready var _mark: Mark = %GuideMark


func _ready() -> void:
	_mark.view = builder.view
	builder.view.world_node.order_applied.connect(_review.unbind(1))
	builder.view.reset.connect(hide)
	(%CloseGuide as Button).pressed.connect(hide)
	($Watch as Timer).timeout.connect(_on_watch_timeout)


func _process(_delta: float) -> void:
	_mark.visible = is_visible_in_tree() and builder.view.level == 0
	if is_visible_in_tree():
		_ring.target = _find_button()
		_mark.shows_stroke = _ring.target == null
		_show_text()


## It marks out the ground with no regard for lakes and hills, so the land must be level.
func can_begin() -> bool:
	return not visible and not builder.view.world_node.world.is_wild()


func begin() -> void:
	_steps = Steps.new(builder.view.world_node.world)
	show()
	_go_to(Steps.Step.CELL)
	_look_at(_mark.site.grow(3), 0.0)
	_review()


## Whether it is moving the camera.
func is_gliding() -> bool:
	return _glide != null and _glide.is_running()


func _is_slow() -> bool:
	return builder.view.world_node.world.speed < FAST


func _show_text() -> void:
	var is_wait := step in [Steps.Step.BUILDERS, Steps.Step.DONE]
	var hint := " Press “%d×” to speed up time." % FAST if is_wait and _is_slow() else ""
	(%GuideText as Label).text = _text + hint


# Null once the right thing is in hand.
func _find_button() -> Button:
	var words: Array = Steps.WORDS[step]
	if step == Steps.Step.INTAKE:
		return top_bar.get_node("%Intake")
	if step == Steps.Step.BUILDERS:
		return top_bar.get_node("%%Speeds/Speed%d" % FAST) if _is_slow() else null
	var button := toolbar.find_button(words[0] as String, words[1] as String)
	return null if button == null or button.button_pressed else button


# Builders finish, and alerts come and go, with no order.
func _on_watch_timeout() -> void:
	if step in [Steps.Step.BUILDERS, Steps.Step.ALERTS]:
		_review()


func _review() -> void:
	if not visible or step == Steps.Step.DONE:
		return
	var next := _steps.find_next()
	if next != step:
		_go_to(next)
	var undo := "\n{stockade_undo} takes back a slip."
	var is_slip := step not in [Steps.Step.MORE_CELLS, Steps.Step.ALERTS]
	(%GuideSnag as Label).text = _steps.snag + (GameControls.with_keys(undo) if is_slip else "")
	(%GuideSnag as Label).visible = not _steps.snag.is_empty()


func _go_to(next: Steps.Step) -> void:
	step = next
	var words: Array = Steps.WORDS[step]
	var choice := "Choose “%s”, then “%s”. " % words.slice(0, 2) if words[0] else ""
	(%GuideTitle as Label).text = _steps.count(step) + words[2]
	_text = choice + GameControls.with_keys(words[3] as String)
	_show_text()
	(%CloseGuide as Button).text = "Close" if step == Steps.Step.DONE else "Skip the guide"
	_mark.site = _steps.get_site(step)
	_mark.stroke = _steps.get_stroke(step, _mark.site)
	if step == Steps.Step.MORE_CELLS:
		_look_at(_mark.site.merge(_steps.get_site(Steps.Step.CANTEEN)).grow(1), GLIDE_SECONDS)
	elif step == Steps.Step.FENCE:
		_look_at(_mark.site.grow(1), GLIDE_SECONDS)
	elif step in [Steps.Step.BUILDERS, Steps.Step.INTAKE]:
		toolbar.open("")


# Fits some tiles into what the panels leave of the screen.
func _look_at(tiles: Rect2i, seconds: float) -> void:
	var screen := get_viewport_rect()
	var free := screen.grow_individual(-10.0, -COVERED.x, -COVERED.y, -COVERED.z)
	var axes := camera.global_basis
	var to_screen := Transform2D(
		Vector2(axes.x.x, -axes.y.x), Vector2(axes.x.z, -axes.y.z), Vector2.ZERO
	)
	var metres := (to_screen * Rect2(tiles)).size / free.size
	var metres_a_pixel := maxf(metres.x, metres.y)
	var shift := (screen.get_center() - free.get_center()) * metres_a_pixel
	var focus := Rect2(tiles).get_center() + to_screen.affine_inverse() * shift
	camera.zoom = metres_a_pixel * screen.size.y
	_glide = create_tween()
	_glide.tween_property(camera, "focus", focus, seconds).set_trans(Tween.TRANS_SINE)
