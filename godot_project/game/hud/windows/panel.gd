class_name HudPanel
extends VBoxContainer
## The content of one window. [HudWindows] shows it under its node's name.

var world: StockadeWorld
var jump: HudJump
var settings: GameSettings


## Called for each new world.
func reset() -> void:
	pass


## Called as it is shown.
func open() -> void:
	pass


## Called in each frame while it is open.
func refresh() -> void:
	pass


## Called as it opens, after an order, and about twice a second while it is open.
func recount() -> void:
	pass


## Called with the height that it may take.
func fit(_height: float) -> void:
	pass
