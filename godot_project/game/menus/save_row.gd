extends Button
## A save's picture and a few lines of words. Its [SaveList] takes the clicks and lights it.


## A damaged save has what is wrong with it in place of the note.
func show_save(save: SaveFile, title: String, note: String) -> void:
	(%Title as Label).text = title
	var progress := Viewpoint.read_progress(save.info.note)
	note = "%s\n%s" % [progress.get_slice("\n", 0), note] if progress else note
	(%Note as Label).text = note if save.is_intact() else save.info.error_message
	if not save.is_intact():
		(%Note as Label).theme_type_variation = &"Trouble"
	tooltip_text = ("%s\n%s" % [save.info.title, save.info.error_message]).strip_edges()
	var image := Image.new()
	if not save.info.thumbnail.is_empty() and image.load_png_from_buffer(save.info.thumbnail) == OK:
		(%Picture as TextureRect).texture = ImageTexture.create_from_image(image)
