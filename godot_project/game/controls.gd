class_name GameControls
extends RefCounted
## Every action that has a key, as the settings name it.

const BESIDES_TOOLS: Dictionary[StringName, String] = {
	&"stockade_next_kind": "Next kind",
	&"stockade_turn": "Turn what is in hand",
	&"stockade_mirror": "Mirror a blueprint",
	&"stockade_paste": "Paste a blueprint",
	&"stockade_search": "Search the toolbar",
	&"stockade_undo": "Undo",
	&"stockade_redo": "Redo",
	&"stockade_pan_up": "Pan up",
	&"stockade_pan_left": "Pan left",
	&"stockade_pan_down": "Pan down",
	&"stockade_pan_right": "Pan right",
	&"stockade_turn_left": "Turn left",
	&"stockade_turn_right": "Turn right",
	&"stockade_zoom_in": "Zoom in",
	&"stockade_zoom_out": "Zoom out",
	&"stockade_top_down": "Top-down view",
	&"stockade_level_up": "Level up",
	&"stockade_level_down": "Level down",
	&"stockade_full_walls": "Full walls",
	&"stockade_ascii": "ASCII",
	&"stockade_movement": "Movement overlay",
	&"stockade_debug": "Debug overlay",
	&"game_light": "Day and night",
	&"game_pause": "Pause",
	&"game_slower": "Slower",
	&"game_faster": "Faster",
	&"game_quick_save": "Quick save",
	&"game_quick_load": "Quick load",
	&"game_help": "Help card",
}


static func get_names() -> Dictionary[StringName, String]:
	var names: Dictionary[StringName, String] = {}
	for tool in StockadeTools.get_all():
		names[StockadeTools.get_action(tool)] = StockadeTools.get_label(tool)
	names.merge(BESIDES_TOOLS)
	return names


## Replaces each [code]{action}[/code] in a text with that action's current key.
static func with_keys(text: String) -> String:
	var keys := {}
	for action in get_names():
		keys[action] = StockadeActions.key_name(action)
	return text.format(keys)
