@icon("res://addons/stockade/icons/scene_view.svg")
class_name StockadeSceneView
extends ColorRect
## Fills its rectangle with a [StockadeScene].

const Projector := preload("projector.gd")

## How many rows of characters it has. The columns follow from its shape.
@export_range(1, 200) var rows := 48
## How fast it plays. At 0 it stands still.
@export_range(0.0, 4.0) var speed := 1.0

## What it shows: rain alone, until that is told to show more.
var scene: StockadeScene:
	get:
		return _projector.scene

var _projector := Projector.new(preload("scene.gdshader"))


func _init() -> void:
	material = _projector.material


func _process(delta: float) -> void:
	if is_visible_in_tree():
		_projector.play(delta * speed, size, rows)
