class_name SaveDialog
extends Dialog
## Asks for a name to save under, and closes with it.

@onready var _name: LineEdit = %Name


func _ready() -> void:
	super()
	var list: SaveList = %List
	for save in SaveFolder.list():
		if save.kind == SaveFile.Kind.NAMED:
			list.add(save, save.get_name(), save.get_date())


func suggest(title: String) -> void:
	_name.text = title
	_name.select_all()
	_name.caret_column = title.length()
	_on_text_changed(title)


func _on_text_changed(text: String) -> void:
	(%Save as Button).disabled = text.strip_edges().is_empty()


func _on_selected(save: SaveFile) -> void:
	suggest(save.get_name())


func _save(_typed := "") -> void:
	if not _name.text.strip_edges().is_empty():
		close(_name.text.strip_edges())
