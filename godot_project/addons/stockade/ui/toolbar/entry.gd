extends RefCounted
## One thing that the toolbar offers: a kind of a tool, someone to hire, or a blueprint.

var tool: StockadeOrder.Tool
## Blank if the entry stands for the whole tool.
var kind := ""
var label := ""
## What it asks for or does. It may be blank.
var note := ""
## The caption that it is listed under.
var section := ""
var price := 0
## The tiles that it covers.
var size := Vector2i.ONE
var blueprint: StockadeBlueprint:
	set(value):
		blueprint = value
		_text_hash = 0 if value == null else value.text.hash()

var _text_hash := 0


func _init(its_tool: StockadeOrder.Tool, its_section: String, known: StockadeKind = null) -> void:
	tool = its_tool
	section = its_section
	if known == null:
		label = StockadeTools.get_label(tool)
		return
	kind = known.name
	label = known.label
	note = known.note
	section = section if known.group.is_empty() else known.group
	price = known.price
	size = known.size


## The same for any two entries that look alike.
func get_key() -> String:
	return "%d %s %d" % [tool, kind, _text_hash]
