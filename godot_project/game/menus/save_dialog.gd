class_name SaveDialog
extends Dialog
## Asks for a name to save under, and closes with it.

@onready var _name: LineEdit = %Name


func suggest(title: String) -> void:
	_name.text = title
	_name.select_all()
	_name.caret_column = title.length()
	_on_text_changed(title)


func _on_text_changed(text: String) -> void:
	(%Save as Button).disabled = text.strip_edges().is_empty()


func _on_item_selected(index: int) -> void:
	suggest(SaveList.name_of((%List as SaveList).saves[index]))


func _save(_typed := "") -> void:
	if not _name.text.strip_edges().is_empty():
		close(_name.text.strip_edges())
