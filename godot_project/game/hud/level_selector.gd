class_name LevelSelector
extends VBoxContainer
## A button for each level, the ground at the bottom.

const HINT := "Show level %d and hide those above ({stockade_level_up}, {stockade_level_down})"

var view: StockadeView


func _ready() -> void:
	view.cutaway_changed.connect(refresh)


func refresh() -> void:
	var levels := view.world_node.world.get_size().y
	while get_child_count() < levels:
		var added := Button.new()
		added.text = str(get_child_count())
		added.toggle_mode = true
		added.theme_type_variation = &"IconButton"
		added.focus_mode = FOCUS_NONE
		added.pressed.connect(view.set.bind(&"level", get_child_count()))
		add_child(added)
		move_child(added, 0)
	var hint := GameControls.with_keys(HINT)
	for button: Button in get_children():
		var level := button.text.to_int()
		button.visible = level < levels
		button.tooltip_text = hint % level
		button.set_pressed_no_signal(level == view.level)
