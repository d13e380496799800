class_name ListPanel
extends HudPanel
## Inmates, staff or rooms.

@export var subject := 0


func reset() -> void:
	if name == &"Staff":
		(%Roster as Roster).reset(world)


func recount() -> void:
	(%Roster as Roster).refresh()
