@tool
extends EditorPlugin
## Without the extension every script fails to parse, so this says why and what to do.

const Boot := preload("res://game/boot.gd")


func _enter_tree() -> void:
	if Boot.is_built():
		return
	push_warning(Boot.HOW_TO_BUILD)
	var notice := AcceptDialog.new()
	notice.title = "Stockade"
	notice.dialog_text = Boot.HOW_TO_BUILD
	notice.exclusive = false
	add_child(notice)
	notice.popup_centered.call_deferred()
