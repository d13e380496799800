@tool
@icon("res://addons/stockade/icons/style.svg")
class_name StockadeStyle
extends Resource
## A game's own colours, materials, meshes and scenes for a [StockadeView].

## The kinds that do not look as the catalog says.
@export var kinds: Array[StockadeKindStyle] = []:
	set(value):
		kinds = value
		emit_changed()


## The entry for a kind, or null.
func find(tool: StockadeOrder.Tool, kind: String) -> StockadeKindStyle:
	for entry in kinds:
		if entry != null and entry.tool == tool and (entry.kind == kind or kind.is_empty()):
			return entry
	return null


## Tells a drawing of every entry, and returns a sentence for each that it cannot follow.
func apply_to(drawing: StockadeDrawing) -> PackedStringArray:
	var faults := PackedStringArray()
	for entry in kinds:
		if entry == null:
			continue
		if not entry.changed.is_connected(emit_changed):
			entry.changed.connect(emit_changed)
		var is_first := find(entry.tool, entry.kind) == entry or entry.kind.is_empty()
		var fault := entry.apply_to(drawing) if is_first else '"%s" is listed twice' % entry.kind
		if not fault.is_empty():
			faults.append(fault)
	return faults
