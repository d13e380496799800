class_name HudJump
extends RefCounted
## Takes the view to what an alert, an event or a row of a list is about, on whichever level.

## The cause is money, which has no place.
signal finances_wanted

## A jump closes in until the view is at most this many tiles high.
const FURTHEST_ZOOM := 45.0

var _inspector: StockadeInspector
var _camera: StockadeCameraRig


func _init(inspector: StockadeInspector, camera: StockadeCameraRig) -> void:
	_inspector = inspector
	_camera = camera


## Rings a cell.
func to_place(cell: Vector3i) -> void:
	_inspector.clear()
	_look_at(cell)


## Picks someone, or rings [param last_seen] if they have gone.
func to_person(id: int, last_seen: Vector3i) -> void:
	_inspector.pick_person(id)
	_look_at(last_seen if _inspector.person == null else _inspector.person.cell)


## Picks whom it befell, or with [param is_past] rings where it did.
func to_event(event: StockadeEvent, is_past := false) -> void:
	if event.person == 0:
		finances_wanted.emit()
	elif is_past:
		to_place(event.cell)
	else:
		to_person(event.person, event.cell)


func to_room(cell: Vector3i) -> void:
	_inspector.pick_room(cell)
	_look_at(cell)


func to_alert(alert: StockadeAlert) -> void:
	if alert.concern in [StockadeAlert.CONCERN_DEBT, StockadeAlert.CONCERN_MONEY]:
		finances_wanted.emit()
	if not alert.has_cell:
		return
	if alert.concern == StockadeAlert.CONCERN_WAY_OUT:
		_inspector.trace_way_out(alert.start)
		_look_at(alert.cell)
	elif alert.person != 0:
		to_person(alert.person, alert.cell)
	else:
		to_room(alert.cell)
		# A room that is in order is only where the cause lies.
		if _inspector.room != null and _inspector.room.works:
			to_place(alert.cell)


func _look_at(cell: Vector3i) -> void:
	_inspector.ring_cell(cell)
	_inspector.view.level = cell.y
	_camera.focus = Vector2(cell.x + 0.5, cell.z + 0.5)
	_camera.zoom = minf(_camera.zoom, FURTHEST_ZOOM)
