class_name HelpCard
extends PanelContainer
## The controls, with whichever keys they have now.

const ROWS: Dictionary[String, String] = {
	"{stockade_floor} to {stockade_move}, {stockade_next_kind}": "Take a tool, its next card",
	"{stockade_building}, {stockade_room}": "Drag a building, a room",
	"{stockade_search}": "Search",
	"{stockade_flowers}, {stockade_tree}, {stockade_villager}": "Add flowers, tree, villager",
	"{stockade_inspect}, {stockade_interact}": "Inspect, interact",
	"Shift + drag": "Straight wall",
	"{stockade_copy}, {stockade_paste}": "Copy, paste",
	"{stockade_turn}": "Turn what you hold",
	"Right click, Esc": "Cancel",
	"{stockade_undo}, {stockade_redo}": "Undo, redo",
	"{stockade_pan_up} {stockade_pan_left} {stockade_pan_down} {stockade_pan_right}, middle": "Pan",
	"Wheel": "Zoom",
	"{stockade_turn_left}, {stockade_turn_right}": "Turn the view",
	"{stockade_level_up}, {stockade_level_down}": "Level up, down",
	"{stockade_top_down}, {stockade_full_walls}, {stockade_ascii}": "Top view, tall walls, ASCII",
	"{game_pause}": "Pause",
	"{game_quick_save}, {game_quick_load}": "Quick save, load",
	"{stockade_movement}, {stockade_debug}": "Show routes, debug",
	"{game_help}": "Hide this card",
}


func refresh() -> void:
	(%HelpKeys as Label).text = GameControls.with_keys("\n".join(ROWS.keys()))
	(%HelpDeeds as Label).text = "\n".join(ROWS.values())
