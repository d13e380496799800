@tool
class_name StockadeActions
extends RefCounted
## The addon's input actions. Define one in the project's input map to replace its default keys.

const COMMAND := KEY_MASK_CTRL
## Those that pick a tool are in [StockadeTools].
const DEFAULT_KEYS: Dictionary[StringName, Array] = {
	&"stockade_next_kind": [KEY_TAB],
	&"stockade_turn": [KEY_R],
	&"stockade_mirror": [KEY_MASK_SHIFT | KEY_R],
	&"stockade_paste": [COMMAND | KEY_V],
	&"stockade_search": [COMMAND | KEY_F],
	&"stockade_undo": [COMMAND | KEY_Z],
	&"stockade_redo": [COMMAND | KEY_Y, COMMAND | KEY_MASK_SHIFT | KEY_Z],
	&"stockade_pan_up": [KEY_W, KEY_UP],
	&"stockade_pan_left": [KEY_A, KEY_LEFT],
	&"stockade_pan_down": [KEY_S, KEY_DOWN],
	&"stockade_pan_right": [KEY_D, KEY_RIGHT],
	&"stockade_turn_left": [KEY_Q],
	&"stockade_turn_right": [KEY_E],
	&"stockade_zoom_in": [KEY_EQUAL, KEY_KP_ADD],
	&"stockade_zoom_out": [KEY_MINUS, KEY_KP_SUBTRACT],
	&"stockade_top_down": [KEY_T],
	&"stockade_level_up": [KEY_PAGEUP, KEY_X],
	&"stockade_level_down": [KEY_PAGEDOWN, KEY_Z],
	&"stockade_full_walls": [KEY_C],
	&"stockade_ascii": [KEY_V],
	&"stockade_movement": [KEY_M],
	&"stockade_debug": [KEY_F3],
}


## Adds each action that the input map lacks. The addon's nodes call this themselves.
static func register() -> void:
	var defaults := DEFAULT_KEYS.duplicate()
	for tool in StockadeTools.get_all():
		defaults[StockadeTools.get_action(tool)] = [StockadeTools.get_default_key(tool)]
	for action: StringName in defaults:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
			for code: int in defaults[action]:
				InputMap.action_add_event(action, key_event(code))


## The event for a key with its modifier masks. A plain key goes by its place on the keyboard, so
## that WASD works on any layout; a shortcut with Ctrl (Command on macOS) goes by its letter.
static func key_event(code: int) -> InputEventKey:
	var event := InputEventKey.new()
	event.shift_pressed = code & KEY_MASK_SHIFT != 0
	event.alt_pressed = code & KEY_MASK_ALT != 0
	if code & COMMAND:
		event.command_or_control_autoremap = true
		event.keycode = (code & KEY_CODE_MASK) as Key
	else:
		event.physical_keycode = (code & KEY_CODE_MASK) as Key
	return event


## The reverse of [method key_event].
static func key_code(event: InputEventKey) -> int:
	var masks := int(event.shift_pressed) * KEY_MASK_SHIFT | int(event.alt_pressed) * KEY_MASK_ALT
	if event.is_command_or_control_pressed():
		return masks | COMMAND | event.keycode
	return masks | event.physical_keycode


## The first key of an action as the player's keyboard labels it. Blank if it has none.
static func key_name(action: StringName) -> String:
	for event in InputMap.action_get_events(action):
		var key := event as InputEventKey
		if key == null:
			continue
		if key.keycode != KEY_NONE:
			return key.as_text_keycode()
		var label := key.physical_keycode
		if label < KEY_SPECIAL and DisplayServer.get_name() != "headless":
			label = DisplayServer.keyboard_get_label_from_physical(label)
		return OS.get_keycode_string(label | key.get_modifiers_mask())
	return ""


## Whether [param event] is a press of exactly this action, and not of Ctrl with the same key.
static func is_press(event: InputEvent, action: StringName, repeats := false) -> bool:
	return event.is_action_pressed(action, repeats, true)
