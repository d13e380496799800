class_name GameSettings
extends Node
## The player's settings. Each change takes effect and is written at once.

## A key has been bound or reset.
signal keys_changed
## Any setting has been set.
signal changed

const PATH := "user://settings.json"
const SETTINGS: Array[String] = [
	"interface_scale",
	"full_screen",
	"smooth_edges",
	"volume",
	"reduced_motion",
	"shows_rain",
	"shows_help"
]
const SCALES: Array[float] = [0.75, 1.0, 1.25, 1.5]

var interface_scale := 1.0:
	set(value):
		interface_scale = clampf(value, SCALES[0], SCALES[-1])
		get_window().content_scale_factor = interface_scale
		_write()
var full_screen := false:
	set(value):
		if full_screen != value:
			get_window().mode = Window.MODE_FULLSCREEN if value else Window.MODE_WINDOWED
		full_screen = value
		_write()
## Off at first where there is no graphics card, since it halves the frame rate there.
var smooth_edges := not RenderingServer.get_video_adapter_name().contains("llvmpipe"):
	set(value):
		smooth_edges = value
		get_viewport().msaa_3d = Viewport.MSAA_4X if value else Viewport.MSAA_DISABLED
		_write()
var volume := 0.7:
	set(value):
		volume = clampf(value, 0.0, 1.0)
		AudioServer.set_bus_volume_linear(0, volume)
		_write()
var reduced_motion := false:
	set(value):
		reduced_motion = value
		_write()
var shows_rain := false:
	set(value):
		shows_rain = value
		_write()
var shows_help := true:
	set(value):
		shows_help = value
		_write()

## The keys of each action that the player has changed, as in [method StockadeActions.key_code].
var _bound: Dictionary[String, Array] = {}
## The kinds of event that the player has ticked or unticked. The rest go by the default.
var _slowing: Dictionary[String, bool] = {}
var _grave_kinds := StockadeEvent.get_grave_kinds()
var _is_read := false


func _ready() -> void:
	StockadeActions.register()
	var saved := _read()
	for setting in SETTINGS:
		var value: Variant = saved.get(setting)
		set(setting, value if typeof(value) == typeof(get(setting)) else get(setting))
	var keys: Variant = saved.get("keys")
	for action in GameControls.get_names():
		var codes: Variant = (keys as Dictionary).get(action) if keys is Dictionary else null
		if (
			codes is Array
			and (codes as Array).all(func(code: Variant) -> bool: return code is float)
		):
			_set_keys(action, (codes as Array).map(roundi))
	var slowing: Variant = saved.get("slows_for")
	for kind: String in slowing if slowing is Dictionary else {}:
		if slowing[kind] is bool:
			_slowing[kind] = slowing[kind]
	_is_read = true


## Whether events of a [member StockadeEvent.kind] slow the game to 1×.
func slows_for(kind: String) -> bool:
	return _slowing.get(kind, kind in _grave_kinds)


func set_slows_for(kind: String, is_on: bool) -> void:
	_slowing[kind] = is_on
	_write()


## Makes a key the first of an action. An action that had that key gets the old one instead.
func bind(action: StringName, code: int) -> void:
	var old := _get_keys(action)
	for other in GameControls.get_names():
		var keys := _get_keys(other)
		if other != action and code in keys:
			keys.erase(code)
			_set_keys(other, keys if not keys.is_empty() else old.slice(0, 1))
	_set_keys(action, [code] + old.slice(1).filter(func(key: int) -> bool: return key != code))
	_write()
	keys_changed.emit()


func reset_keys() -> void:
	InputMap.load_from_project_settings()
	StockadeActions.register()
	_bound.clear()
	_write()
	keys_changed.emit()


func _get_keys(action: StringName) -> Array:
	return InputMap.action_get_events(action).map(StockadeActions.key_code)


func _set_keys(action: StringName, codes: Array) -> void:
	_bound[action] = codes
	InputMap.action_erase_events(action)
	for code: int in codes:
		InputMap.action_add_event(action, StockadeActions.key_event(code))


func _read() -> Dictionary:
	var json := JSON.new()
	if FileAccess.file_exists(PATH) and json.parse(FileAccess.get_file_as_string(PATH)) != OK:
		push_warning(
			"%s, line %d: %s" % [PATH, json.get_error_line() + 1, json.get_error_message()]
		)
	return json.data if json.data is Dictionary else {}


func _write() -> void:
	changed.emit()
	if not _is_read:
		return
	var all := {"keys": _bound, "slows_for": _slowing}
	for setting in SETTINGS:
		all[setting] = get(setting)
	var job := StockadeSaveJob.write_text(PATH, JSON.stringify(all, "\t"))
	if not job.wait():
		push_warning(job.get_error_message())
