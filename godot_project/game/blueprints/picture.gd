class_name BlueprintPicture
extends TextureRect
## A blueprint as it would stand, built in a little world of its own.

const Stage := preload("res://addons/stockade/ui/stage.gd")

var _stage := Stage.new()

@onready var view := _stage.view


func _ready() -> void:
	_stage.msaa_3d = get_viewport().msaa_3d
	add_child(_stage)
	texture = _stage.get_texture()
	resized.connect(_fit)
	get_viewport().size_changed.connect(_fit)


## Shows it with the kinds and looks of [param source], or nothing for null.
func show_blueprint(source: StockadeView, blueprint: StockadeBlueprint) -> void:
	visible = blueprint != null
	if visible:
		_stage.show_blueprint(source, blueprint)


# A SubViewportContainer would ignore the interface's scale, and blur on a large screen.
func _fit() -> void:
	_stage.size = Vector2i(size * get_viewport().get_final_transform().get_scale()).maxi(2)
