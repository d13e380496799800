@tool
@icon("res://addons/stockade/icons/reactions.svg")
class_name StockadeReactions
extends Node3D
## Shows how things answer a touch: their words, flying petals and chips, and a tree that falls.

const Specks := preload("specks.gd")
const Warnings := preload("../view/warnings.gd")
const FALLING_SHADER := preload("falling_tree.gdshader")
const FALL_SECONDS := 1.3
const PETALS := 12
const CHIP := Color("e0b878")
const WATER := Color("9fd4f5")
## What else flies out of each kind: count, colour, character, speed outward and upward, and fall.
const BURSTS: Dictionary[StockadeThing.Kind, Array] = {
	StockadeThing.KIND_TREE: [6, CHIP, "'", 2.0, 3.0, 9.0],
	StockadeThing.KIND_HOUSE: [5, Color("e8e8ee"), "°", 0.3, 1.6, 0.0],
	StockadeThing.KIND_FIELD: [8, Color("f0c848"), ",", 1.0, 2.5, 6.0],
	StockadeThing.KIND_CLOUD: [28, WATER, "¦", 1.6, -3.0, 9.0],
	StockadeThing.KIND_BEE: [5, Color("ff5c8a"), "♡", 0.8, 1.4, 0.0],
	StockadeThing.KIND_FISH: [10, WATER, "°", 1.2, 3.0, 9.0],
	StockadeThing.KIND_FIREFLY: [10, Color("d9f562"), "*", 1.5, 0.3, 0.0],
	StockadeThing.KIND_BUTTERFLY: [5, Color("fff2c0"), "·", 0.7, 0.2, 1.0],
	StockadeThing.KIND_BIRD: [4, Color("f4f4f8"), "~", 0.8, 0.5, 1.5],
}
## How far above its foot each kind is struck and speaks, where that is not at the foot itself.
const HEIGHTS: Dictionary[StockadeThing.Kind, float] = {
	StockadeThing.KIND_TREE: 0.9,
	StockadeThing.KIND_FLOWER: 0.3,
	StockadeThing.KIND_HOUSE: 1.8,
	StockadeThing.KIND_VILLAGER: 1.2,
	StockadeThing.KIND_PERSON: 1.2,
}

## The view in which things react.
@export var view: StockadeView:
	set(value):
		view = value
		update_configuration_warnings()
## Keeps particles close and slow, and lets a tree fade where it stands.
@export var reduced_motion := false

## All that flies, and the words.
var specks := Specks.new()


func _init() -> void:
	var layer := CanvasLayer.new()
	layer.layer = 0
	layer.add_child(specks)
	add_child(layer, false, INTERNAL_MODE_FRONT)


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	assert(view != null, "StockadeReactions needs its View set in the inspector")
	specks.view = view
	view.world_node.order_applied.connect(_on_order_applied)
	view.reset.connect(specks.clear)


func _get_configuration_warnings() -> PackedStringArray:
	return Warnings.if_unset(view, "View")


func _on_order_applied(plan: StockadePlan) -> void:
	var reaction := plan.get_reaction()
	if reaction == null:
		return
	var place := Vector3(reaction.cell) * Vector3(1.0, StockadeDrawing.get_level_height(), 1.0)
	place += Vector3(0.5, 0.0, 0.5)
	if view.hovered != null and view.hovered.kind == reaction.kind:
		place = view.hovered.position
	place.y += HEIGHTS.get(reaction.kind, 0.0) as float
	if reaction.kind == StockadeThing.KIND_FLOWER:
		_burst(place, [PETALS, reaction.color, "*", 2.4, 3.4, 5.0])
	elif reaction.kind in BURSTS:
		_burst(place, BURSTS[reaction.kind])
	var rise := 0.0 if reduced_motion else 26.0
	if not reaction.words.is_empty():
		specks.say(place, reaction.words, rise)
	if reaction.mesh != null:
		_fell(reaction, place)
		if not view.world_node.world.get_villages().is_empty():
			specks.say(place + Vector3(0.0, 1.2, -1.2), "+1 wood", rise, CHIP)


func _burst(place: Vector3, burst: Array) -> void:
	var count: int = burst[0]
	var calm := 0.3 if reduced_motion else 1.0
	for index in count:
		var outward := Vector2.from_angle(TAU * (index + randf() * 0.6) / count)
		outward *= (burst[3] as float) * randf_range(0.55, 1.0)
		var velocity := Vector3(outward.x, (burst[4] as float) * randf_range(0.7, 1.1), outward.y)
		var fall: float = burst[5]
		specks.throw(place, velocity * calm, fall * calm, burst[1] as Color, burst[2] as String)


func _fell(reaction: StockadeReaction, place: Vector3) -> void:
	var tilt := 0.0 if reduced_motion else 1.45
	if not view.show_shapes:
		specks.topple(place, reaction.glyph, reaction.color, tilt, FALL_SECONDS)
		return
	var material := ShaderMaterial.new()
	material.shader = FALLING_SHADER
	view.get_people().share_moment(material)
	var tree := MeshInstance3D.new()
	tree.mesh = reaction.mesh
	tree.material_override = material
	tree.position = Vector3(-0.5, 0.0, -0.5)
	var stump := Node3D.new()
	stump.add_child(tree)
	add_child(stump)
	stump.global_transform = view.global_transform.translated_local(Vector3(place.x, 0.0, place.z))
	var fade := func(share: float) -> void: material.set_shader_parameter(&"opacity", share)
	var fall := stump.create_tween().set_parallel().set_ease(Tween.EASE_IN)
	fall.tween_property(stump, "rotation:z", -tilt, 0.7 * FALL_SECONDS).set_trans(Tween.TRANS_QUAD)
	fall.tween_method(fade, 1.0, 0.0, FALL_SECONDS).set_trans(Tween.TRANS_QUART)
	fall.chain().tween_callback(stump.queue_free)
