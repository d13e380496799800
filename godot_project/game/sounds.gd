class_name GameSounds
extends AudioStreamPlayer
## Every sound of the game. Each is synthesised when it is first needed.

const RATE := 22050
## A sound is notes, one after another. A note is its first and last pitch in hertz, its seconds,
## and its share of noise.
const SOUNDS: Dictionary[StringName, Array] = {
	&"build": [[330, 330, 0.09, 0.0]],
	&"refusal": [[110, 110, 0.18, 0.0]],
	&"demolish": [[150, 70, 0.22, 0.6]],
	&"plant": [[300, 520, 0.08, 0.1]],
	&"chop": [[240, 120, 0.11, 0.5]],
	&"timber": [[240, 120, 0.11, 0.5], [190, 130, 0.45, 0.15], [80, 45, 0.4, 0.6]],
	&"pop": [[500, 1100, 0.1, 0.1]],
	&"knock": [[190, 170, 0.11, 0.15], [190, 170, 0.14, 0.15]],
	&"rustle": [[1400, 900, 0.12, 1.0], [1200, 700, 0.2, 1.0]],
	&"rain": [[2200, 1500, 0.12, 0.9], [1700, 2300, 0.14, 0.9], [2000, 1200, 0.4, 0.9]],
	&"buzz": [[150, 190, 0.16, 0.2], [190, 140, 0.25, 0.2]],
	&"splash": [[700, 250, 0.3, 0.75]],
	&"chime": [[1320, 1320, 0.09, 0.0], [1760, 1760, 0.3, 0.0]],
	&"chirp": [[1900, 2700, 0.07, 0.0], [2100, 3000, 0.07, 0.0], [2800, 1900, 0.1, 0.0]],
	&"hello": [[330, 360, 0.1, 0.0], [440, 410, 0.16, 0.0]],
	&"caught":
	[[523, 523, 0.11, 0.0], [659, 659, 0.11, 0.0], [784, 784, 0.11, 0.0], [1047, 1047, 0.4, 0.0]],
	&"lost": [[330, 311, 0.2, 0.0], [262, 196, 0.4, 0.0]],
	&"alarm":
	[[880, 880, 0.16, 0.0], [660, 660, 0.16, 0.0], [880, 880, 0.16, 0.0], [660, 660, 0.3, 0.0]],
	&"boing": [[180, 480, 0.1, 0.0], [480, 300, 0.16, 0.0]],
}
const OF_TOOLS: Dictionary[StockadeOrder.Tool, StringName] = {
	StockadeOrder.TOOL_DEMOLISH: &"demolish",
	StockadeOrder.TOOL_FLOWERS: &"plant",
	StockadeOrder.TOOL_TREE: &"plant",
	StockadeOrder.TOOL_VILLAGER: &"hello",
}
const OF_THINGS: Dictionary[StockadeThing.Kind, StringName] = {
	StockadeThing.KIND_TREE: &"chop",
	StockadeThing.KIND_FLOWER: &"pop",
	StockadeThing.KIND_HOUSE: &"knock",
	StockadeThing.KIND_FIELD: &"rustle",
	StockadeThing.KIND_CLOUD: &"rain",
	StockadeThing.KIND_BEE: &"buzz",
	StockadeThing.KIND_FISH: &"splash",
	StockadeThing.KIND_FIREFLY: &"chime",
	StockadeThing.KIND_BUTTERFLY: &"rustle",
	StockadeThing.KIND_BIRD: &"chirp",
}

## The name of the sound that was played last.
var latest := &""

var _waves: Dictionary[StringName, AudioStreamWAV] = {}


func play_for(plan: StockadePlan) -> void:
	var reaction := plan.get_reaction()
	if reaction != null:
		play_named(
			(
				&"timber" if reaction.mesh != null else OF_THINGS.get(reaction.kind, &"hello")
				as StringName
			)
		)
	elif plan.get_change_count() == 0 and plan.get_bounds().has_area():
		play_named(&"refusal")
	else:
		play_named(OF_TOOLS.get(plan.get_tool(), &"build") as StringName)


func play_named(sound: StringName) -> void:
	if sound not in _waves:
		_waves[sound] = _synthesise(SOUNDS[sound])
	latest = sound
	stream = _waves[sound]
	play()


static func _synthesise(notes: Array) -> AudioStreamWAV:
	var samples := StreamPeerBuffer.new()
	var phase := 0.0
	var hiss := 0.0
	for note: Array in notes:
		var count := roundi((note[2] as float) * RATE)
		for index in count:
			var done := float(index) / count
			var turn := TAU * lerpf(note[0] as float, note[1] as float, done) / RATE
			phase += turn
			# Noise is smoothed, so that it has the note's pitch too.
			hiss = lerpf(hiss, randf_range(-1.0, 1.0), minf(2.0 * turn, 1.0))
			var tone := sin(phase) + 0.4 * sin(2.7 * phase)
			var loudness := minf(index * 500.0 / RATE, 1.0) * pow(1.0 - done, 2.5)
			samples.put_16(roundi(9000.0 * loudness * lerpf(tone, 2.0 * hiss, note[3] as float)))
	var wave := AudioStreamWAV.new()
	wave.format = AudioStreamWAV.FORMAT_16_BITS
	wave.mix_rate = RATE
	wave.data = samples.data_array
	return wave
