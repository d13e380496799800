class_name InspectorCard
extends PanelContainer
## What there is to say of the picked creature or room.

const MET := Color("8fdc9a")
const UNMET := Color("ff9d94")

var inspector: StockadeInspector

@onready var _meters: Meters = %NeedMeters


func _ready() -> void:
	inspector.picked.connect(refresh)
	inspector.view.world_node.ticked.connect(_on_ticked)
	# It may open under a cursor that has not moved.
	item_rect_changed.connect(get_viewport().update_mouse_cursor_state, CONNECT_DEFERRED)
	(%CloseCard as Button).pressed.connect(inspector.clear)
	inspector.picked.connect(func() -> void: (%Sheet as CardSheet).show_card(inspector.card))
	refresh()


func refresh() -> void:
	visible = inspector.has_pick()
	if inspector.person != null:
		_show_person(inspector.view.world_node.world.get_person(inspector.person.id))
	elif inspector.card != null:
		_write(inspector.card.name, "", "", "")
		_meters.show_values([], [])
		(%Checklist as Control).hide()
	elif inspector.room != null:
		_show_room(inspector.room)


func _show_person(person: StockadePerson) -> void:
	if person == null:
		return
	var standing := person.label
	if person.kind == StockadePerson.KIND_INMATE:
		var days := ceili(person.hours_left / 24.0)
		standing += ", %d days left" % days if days > 1 else ", out within a day"
		standing += ", ill" if person.is_ill else ""
	_write(person.name, standing, person.doing, person.trouble)
	_meters.show_values(person.need_labels, PackedInt64Array(person.needs.values()))
	(%Checklist as Control).hide()


func _show_room(room: StockadeRoom) -> void:
	var places := inspector.view.world_node.world.get_capacity_at(room.anchor)
	var extent := "%d tiles, room for %d" % [room.tiles, places]
	_write(
		room.label,
		extent,
		"In working order" if room.works else "",
		"" if room.works else "Not in use"
	)
	_meters.show_values([], [])
	var checklist: RichTextLabel = %Checklist
	var items := room.get_checklist()
	checklist.clear()
	checklist.visible = not items.is_empty()
	for item: String in items:
		checklist.push_color(MET if items[item] else UNMET)
		var line := "•  " + item.left(1).to_upper() + item.substr(1)
		checklist.add_text(line + ("\n" if items[item] else ": missing\n"))
		checklist.pop()


func _write(title: String, standing: String, doing: String, trouble: String) -> void:
	var texts: Array[String] = [title, standing, doing, trouble]
	for label: Label in [%CardTitle, %CardStanding, %CardDoing, %CardTrouble]:
		label.text = texts.pop_front()
		label.visible = not label.text.is_empty()


func _on_ticked(_tick: int) -> void:
	if inspector.person != null:
		refresh()
