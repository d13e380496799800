@tool
@icon("res://addons/stockade/icons/kind_style.svg")
class_name StockadeKindStyle
extends Resource
## A game's own look for one kind of the catalog. See [StockadeStyle].

## The tool that builds the kind. For a room, choose Paint.
@export var tool := StockadeOrder.TOOL_WALL:
	set(value):
		tool = value
		emit_changed()
## The kind's name in the catalog. Stairs have no kinds, and need none.
@export var kind := "":
	set(value):
		kind = value
		emit_changed()
## Its colour in 3D and in ASCII. Left transparent, the catalog's is used.
@export var color := Color.TRANSPARENT:
	set(value):
		color = value
		emit_changed()
## Drawn instead of the shared material, and lit by the game's own lights.
@export var material: Material:
	set(value):
		material = value
		emit_changed()
## Drawn on each tile instead of the built-in shape. Its origin goes at the middle of the tile's
## base, or of a piece of furniture's, and its +Z the way that a door or furniture faces.
## A tile is 1 m and a level 3 m.
@export var mesh: Mesh:
	set(value):
		mesh = value
		emit_changed()
