@tool
@icon("res://addons/stockade/icons/debug_overlay.svg")
class_name StockadeDebugOverlay
extends Node3D
## Chunk borders, walkable tiles, the tile under the cursor, and a panel of timings. A key toggles
## [member Node3D.visible].

const Warnings := preload("../view/warnings.gd")
const Sheet := preload("../view/sheet.gd")
## Laying text out costs more than most of what it reports, so that is not done every frame.
const TEXT_SECONDS := 0.2

## The view that it lines up with.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()

var _sheet := Sheet.new(preload("debug.gdshader"), 6)
var _panel := PanelContainer.new()
var _text := Label.new()
var _text_due := 0.0


func _init() -> void:
	process_priority = 20
	if Engine.is_editor_hint():
		_sheet.hide()
	_panel.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_text.add_theme_font_size_override(&"font_size", 12)
	_panel.add_child(_text)
	var layer := CanvasLayer.new()
	layer.layer = 2
	layer.visible = not Engine.is_editor_hint()
	layer.add_child(_panel)
	add_child(layer, false, INTERNAL_MODE_FRONT)
	add_child(_sheet, false, INTERNAL_MODE_FRONT)
	visibility_changed.connect(func() -> void: _panel.visible = visible)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _ready() -> void:
	if Engine.is_editor_hint():
		set_process(false)
		return
	assert(view != null, "StockadeDebugOverlay needs its View set in the inspector")
	_panel.visible = visible


func _process(delta: float) -> void:
	if not visible or view.drawing == null:
		return
	var cell := view.get_cell_at(view.pointer)
	global_transform = view.global_transform
	view.share_tiles(_sheet.material)
	_sheet.cover(view.get_map_rect(), view.get_plane_height() + 0.05)
	_sheet.material.set_shader_parameter(&"cursor", Vector2(cell.x, cell.z))
	_text_due -= delta
	if _text_due <= 0.0:
		_text_due = TEXT_SECONDS
		_text.text = "\n".join(_describe(cell) + _timings())
		_panel.set_anchors_and_offsets_preset(
			Control.PRESET_BOTTOM_RIGHT, Control.PRESET_MODE_MINSIZE, 10
		)


func _unhandled_key_input(event: InputEvent) -> void:
	if StockadeActions.is_press(event, &"stockade_debug"):
		visible = not visible


func _describe(cell: Vector3i) -> PackedStringArray:
	var tile := view.world_node.world.get_tile(cell)
	var facts := PackedStringArray(["off the map"])
	if tile != null:
		facts[0] = "walkable" if tile.walkable else "blocked"
		for layer: String in ["floor", "wall", "door", "furniture", "paint"]:
			if tile.get(layer) != "":
				facts.append("%s: %s" % [layer, tile.get(layer)])
	return ["Tile (%d, %d), level %d" % [cell.x, cell.z, cell.y], ", ".join(facts)]


func _timings() -> PackedStringArray:
	var world := view.world_node.world
	var draw_calls := Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
	var lines := PackedStringArray()
	lines.append("%d frames a second, %d draw calls" % [Engine.get_frames_per_second(), draw_calls])
	lines.append("Tick %d, %d previews" % [world.get_tick(), world.get_preview_count()])
	lines.append("%d meshes built, %d waiting" % [view.mesh_builds, view.get_waiting_meshes()])
	for work in view.world_node.timings:
		lines.append("Latest %s: %.3f ms" % [work, view.world_node.timings[work] / 1000.0])
	return lines
