class_name HudColumn
extends ScrollContainer
## A stack of cards, which scrolls if the window is too low for them. Where there is no card, the
## mouse reaches the world.

@onready var _cards := get_child(0)


func _ready() -> void:
	# The wheel scrolls this column, which keeps it from the camera.
	for card: Control in _cards.get_children():
		card.mouse_force_pass_scroll_events = true


func _has_point(point: Vector2) -> bool:
	if not Rect2(Vector2.ZERO, size).has_point(point):
		return false
	for part: Control in _cards.get_children() + [get_v_scroll_bar()]:
		if part.visible and part.get_global_rect().has_point(global_position + point):
			return true
	return false
