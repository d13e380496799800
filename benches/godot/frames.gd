extends "row.gd"
## The base of a row that times whole frames of the game.

## Microseconds of the main thread's work, in all frames since this was last set to 0.
var spent = 0

var _started = 0


func _init():
	process_priority = -1000


func _process(_delta):
	_started = Time.get_ticks_usec()
	# Deferred twice, so that it follows all else that the frame defers.
	(func(): _end_frame.call_deferred()).call_deferred()


func _end_frame():
	spent += Time.get_ticks_usec() - _started


## Shows the world that the game has been given, paused, and waits for its meshes.
func play(game, zoom):
	game._play("")
	game.get_node("%World").world.paused = true
	game.get_node("%Camera").zoom = zoom
	game.get_node("%Camera").settle()
	await get_tree().process_frame
	while game.get_node("%View").get_waiting_meshes() > 0:
		await get_tree().process_frame
	await get_tree().process_frame
