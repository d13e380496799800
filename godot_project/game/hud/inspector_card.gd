class_name InspectorCard
extends PanelContainer
## What there is to say of the picked creature, room or furniture.

const MET := Color("8fdc9a")
const UNMET := Color("ff9d94")
## So many sources of a room's quality are named, and as many ways to raise it.
const MOST_NAMED := 4
## These are not said of the prison's people.
const WILDLIFE_FACTS := ["Species", "Rarity"]

var inspector: StockadeInspector

@onready var _meters: Meters = %NeedMeters


func _ready() -> void:
	inspector.picked.connect(refresh)
	inspector.view.world_node.ticked.connect(_on_ticked)
	# It may open under a cursor that has not moved.
	item_rect_changed.connect(get_viewport().update_mouse_cursor_state, CONNECT_DEFERRED)
	(%CloseCard as Button).pressed.connect(inspector.clear)
	inspector.picked.connect(_show_sheet)
	refresh()


func refresh() -> void:
	visible = inspector.has_pick()
	_show_quality(inspector.room)
	var piece := inspector.furniture
	var is_in_room := piece != null and inspector.room != null
	_say(%CardFurniture as Label, "%s: %s" % [piece.label, piece.note] if is_in_room else "")
	if inspector.person != null:
		_show_person(inspector.view.world_node.world.get_person(inspector.person.id))
	elif inspector.room != null:
		_show_room(inspector.room)
	elif visible:
		var title := inspector.card.name if piece == null else piece.label
		_write(title, "", "" if piece == null else piece.note, "")
		_meters.show_values([], [])
		(%Checklist as Control).hide()


func _show_sheet() -> void:
	var omitted := [] if inspector.person == null else WILDLIFE_FACTS
	(%Sheet as CardSheet).show_card(inspector.card, omitted)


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


func _show_quality(room: StockadeRoom) -> void:
	(%Quality as Control).visible = room != null and room.works
	if room == null or not room.works:
		return
	(%QualityTitle as Label).text = "Quality %d of 10" % room.quality
	(%QualityBar as ProgressBar).value = room.quality
	_say(%Merits as Label, _list("From", room.get_merits()))
	_say(%Improvements as Label, _list("Raise it with", room.get_improvements()))


func _list(lead: String, points: Dictionary) -> String:
	var parts := PackedStringArray()
	for words: String in points.keys().slice(0, MOST_NAMED):
		parts.append("%s\u00a0%+d" % [words, points[words]])
	var rest := ", …" if points.size() > MOST_NAMED else ""
	return "" if parts.is_empty() else "%s: %s%s" % [lead, ", ".join(parts), rest]


func _say(label: Label, text: String) -> void:
	label.text = text
	label.visible = not text.is_empty()


func _write(title: String, standing: String, doing: String, trouble: String) -> void:
	var texts: Array[String] = [title, standing, doing, trouble]
	for label: Label in [%CardTitle, %CardStanding, %CardDoing, %CardTrouble]:
		_say(label, texts.pop_front() as String)


func _on_ticked(_tick: int) -> void:
	if inspector.person != null:
		refresh()
