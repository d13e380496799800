class_name SaveList
extends ItemList
## The saves, each with its picture, name and date. A damaged one is listed with what is wrong.

## Whether to leave out quick saves, autosaves and files from elsewhere.
@export var only_named := false

var saves: Array[StockadeSaveInfo] = []


func _ready() -> void:
	refresh()


func refresh() -> void:
	clear()
	saves = SaveStore.list()
	if only_named:
		saves = saves.filter(SaveStore.is_named)
	var offset: int = Time.get_time_zone_from_system().bias * 60
	for info in saves:
		var note := info.error_message
		if note.is_empty() and info.saved_at > 0:
			note = Time.get_datetime_string_from_unix_time(info.saved_at + offset, true).left(16)
		add_item("%s  ·  %s" % [name_of(info), note] if note else name_of(info), _picture(info))
		if not info.error_message.is_empty():
			set_item_custom_fg_color(item_count - 1, Color("ff9d94"))


## The selected save, or null.
func get_selected() -> StockadeSaveInfo:
	return saves[get_selected_items()[0]] if is_anything_selected() else null


static func name_of(info: StockadeSaveInfo) -> String:
	return info.title if info.title else info.path.get_file()


static func _picture(info: StockadeSaveInfo) -> Texture2D:
	var image := Image.new()
	if info.thumbnail.is_empty() or image.load_png_from_buffer(info.thumbnail) != OK:
		image = Image.create_empty(16, 9, false, Image.FORMAT_RGB8)
	return ImageTexture.create_from_image(image)
