class_name HudAlarm
extends HBoxContainer
## Slows the game to 1× in the tick of a grave event, and says so until the player has looked,
## closed it or sped up again.

## It has come up, not having been on show.
signal raised

var builder: StockadeBuildController
var jump: HudJump
var settings: GameSettings

var _latest: StockadeEvent
var _earlier := 0
var _has_slowed := false

@onready var _world := builder.view.world_node.world


func _ready() -> void:
	builder.view.world_node.event_logged.connect(_on_event_logged)
	builder.view.reset.connect(hide)
	(%CloseAlarm as Button).pressed.connect(hide)
	(%AlarmText as Button).pressed.connect(_look)


func _process(_delta: float) -> void:
	if visible and _is_fast():
		hide()


func _is_fast() -> bool:
	return _world.speed > 1 or _world.is_skipping()


func _on_event_logged(event: StockadeEvent) -> void:
	if not settings.slows_for(event.kind):
		return
	_has_slowed = _is_fast() or (visible and _has_slowed)
	_world.speed = 1
	_latest = event
	_earlier = _earlier + 1 if visible else 0
	(%AlarmText as Button).text = (
		("Slowed to 1×: " if _has_slowed else "")
		+ event.text
		+ (" (%d more)" % _earlier if _earlier > 0 else "")
	)
	if not visible:
		show()
		raised.emit()


func _look() -> void:
	jump.to_event(_latest)
	hide()
