extends "../row.gd"
## A frame of 240×67 characters, composed and handed to Godot.

const AREA = Rect2i(5, 30, 240, 67)
const PASSES = 51


class Peer:
	extends Node2D
	var lines = []
	var times = []

	func _draw():
		var font = ThemeDB.fallback_font
		var item = get_canvas_item()
		var started = Time.get_ticks_usec()
		for y in lines.size():
			var line = lines[y]
			for x in line.size():
				font.draw_char(item, Vector2(x * 5, y * 10), line[x], 10, Color.WHEAT)
		times.append(Time.get_ticks_usec() - started)


func run():
	# Drawing the peer's characters in software would run beside our next pass.
	RenderingServer.render_loop_enabled = false
	for input in ["prison-256", "empty-256", "random-256"]:
		var overlay = StockadeAsciiOverlay.new()
		overlay.view = view_of(input)
		add_child(overlay)
		overlay.compose(AREA, 0)
		var peer = Peer.new()
		for line in overlay.view.drawing.get_ascii_text().split("\n", false):
			peer.lines.append(line.to_utf32_buffer().to_int32_array())
		verify(peer.lines.size() == 67 and peer.lines[66].size() == 240, input)
		add_child(peer)
		await get_tree().process_frame

		var ours = []
		peer.times.clear()
		for number in PASSES:
			ours.append(await median(1, overlay.compose.bind(AREA, 0)))
			peer.queue_redraw()
			await get_tree().process_frame
		verify(peer.times.size() == PASSES, "the peer's passes")
		report("ascii/%s/stockade" % input, middle(ours))
		report("ascii/%s/draw_char" % input, middle(peer.times) * 1000.0)
		peer.free()
