extends Node
## The game's blueprints: it opens their dialog, and picks up one that is dropped on the window.

@export var builder: StockadeBuildController
@export var menus: Menus
@export var hud: Hud


func open() -> void:
	var dialog := menus.open(preload("library_dialog.tscn")) as LibraryDialog
	dialog.begin(builder)


func pick_up(path: String) -> void:
	var world := builder.view.world_node.world
	var blueprint := world.load_blueprint(path) if hud.visible else null
	if blueprint != null:
		menus.close_all()
		builder.blueprint = blueprint
	else:
		var why := world.get_error_message() if hud.visible else "start or load a prison first"
		menus.tell("Could not open the blueprint", "%s: %s" % [path.get_file(), why])
