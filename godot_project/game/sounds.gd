class_name GameSounds
extends AudioStreamPlayer
## A knock for building and a low note for a refusal, both synthesised.

const RATE := 22050

var _knock := _synthesise(330.0, 0.09)
var _refusal := _synthesise(110.0, 0.18)


func play_for(plan: StockadePlan) -> void:
	var is_refused := plan.get_change_count() == 0 and plan.get_bounds().has_area()
	stream = _refusal if is_refused else _knock
	play()


static func _synthesise(pitch: float, seconds: float) -> AudioStreamWAV:
	var samples := StreamPeerBuffer.new()
	for index in roundi(seconds * RATE):
		var time := float(index) / RATE
		var phase := TAU * pitch * time
		var loudness := minf(time * 500.0, 1.0) * pow(1.0 - time / seconds, 3.0)
		samples.put_16(roundi(9000.0 * loudness * (sin(phase) + 0.4 * sin(2.7 * phase))))
	var wave := AudioStreamWAV.new()
	wave.format = AudioStreamWAV.FORMAT_16_BITS
	wave.mix_rate = RATE
	wave.data = samples.data_array
	return wave
