class_name JournalDialog
extends Dialog
## The fish that have been caught, the latest first, and the card of the chosen one.

## Older catches are listed as the list is scrolled to its end.
const PAGE := 200

var _world: StockadeWorld

@onready var _list: ItemList = %List


func show_catches(world: StockadeWorld) -> void:
	_world = world
	var count := world.get_catch_count()
	(%Title as Label).text = "Fish journal" + (": %d caught" % count if count > 0 else "")
	(%Empty as Control).visible = count == 0
	(%Pages as Control).visible = count > 0
	_list_more()
	if count > 0:
		_list.select(0)
		_show_catch(0)
	_list.get_v_scroll_bar().value_changed.connect(_on_scrolled)


func _list_more() -> void:
	for row in range(_list.item_count, mini(_list.item_count + PAGE, _world.get_catch_count())):
		var card := _card_in(row)
		_list.add_item("%s, %s" % [card.facts["Species"], card.facts["Length"]])
		_list.set_item_custom_fg_color(row, CardSheet.COLORS[card.rarity])


func _card_in(row: int) -> StockadeCard:
	return _world.get_catch(_world.get_catch_count() - 1 - row)


func _show_catch(row: int) -> void:
	var card := _card_in(row)
	(%FishName as Label).text = card.name
	(%Caught as Label).text = "Caught on " + card.caught
	(%Sheet as CardSheet).show_card(card)


func _on_scrolled(value: float) -> void:
	var bar := _list.get_v_scroll_bar()
	if value + 2.0 * bar.page >= bar.max_value:
		_list_more()
