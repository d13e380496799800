extends Node
## Opens the fight with a fish that has been hooked, and the journal of those caught.

@export var world_node: StockadeWorldNode
@export var menus: Menus
@export var sounds: GameSounds
@export var hud: Hud


func open_journal() -> void:
	var journal := menus.open(preload("journal_dialog.tscn")) as JournalDialog
	journal.show_catches(world_node.world)


func _on_order_applied(plan: StockadePlan) -> void:
	var reaction := plan.get_reaction()
	if reaction != null and reaction.kind == StockadeThing.KIND_FISH:
		var fishing := menus.open(preload("fishing_dialog.tscn")) as FishingDialog
		fishing.begin(world_node)
		var is_caught: bool = await fishing.ended
		sounds.play_named(&"caught" if is_caught else &"lost")
		hud.steevie.show_feeling(is_caught)
