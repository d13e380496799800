extends RefCounted
## The hospital as someone would write it without the addon: a state machine for each person, run
## every tick, and AStarGrid2D for paths. It is spared some work: everyone keeps to their own wing,
## staff to one post, and queues stand on one tile.

enum State { WALKING, QUEUEING, BUSY, ON_DUTY }

const ENTRANCE := Vector2i(22, 29)
const SOFA := Vector2i(33, 11)
const SERVICE := Vector2i(22, 12)
const HOUR := 300
const PATIENCE := 3 * HOUR
const CURES: Array[String] = ["dosing", "dosing", "scanning", "recovering"]
## For each activity: its ticks, its fee, who attends it, and the patient's and staff's tiles.
const STATIONS := {
	"checking_in": [15, 0, "nurse", [[Vector2i(20, 23), Vector2i(20, 21)]]],
	"diagnosis":
	[
		70,
		20,
		"doctor",
		[[Vector2i(11, 11), Vector2i(12, 11)], [Vector2i(17, 11), Vector2i(18, 11)]]
	],
	"dosing": [30, 40, "nurse", [[Vector2i(12, 24), Vector2i(10, 24)]]],
	"scanning": [100, 150, "doctor", [[Vector2i(23, 12), Vector2i(24, 12)]]],
	"recovering": [600, 90, "", [[Vector2i(29, 27)], [Vector2i(31, 27)], [Vector2i(33, 27)]]],
}
const WAGES := {"nurse": 15, "doctor": 40, "janitor": 10}

var cured := 0
var lost := 0
var money := 0

var _grid: AStarGrid2D
var _wings: Array[Wing] = []
var _people: Array[Person] = []
var _arrivals := 0
var _tick := 0
var _dice := RandomNumberGenerator.new()


func _init(grid: AStarGrid2D, corners: Array, patients: int) -> void:
	_grid = grid
	_dice.seed = 1
	for corner: Vector2i in corners:
		var wing := Wing.new()
		wing.corner = corner
		_wings.append(wing)
		for activity: String in STATIONS:
			wing.stations[activity] = []
			for tiles: Array in STATIONS[activity][3]:
				_add_station(wing, activity, tiles)
		wing.janitor = _add("janitor", wing)
		_walk(wing.janitor, "sweeping", corner + ENTRANCE)
	for patient in patients:
		_admit(_add("patient", null))


func step() -> void:
	_tick += 1
	for person in _people:
		match person.state:
			State.WALKING:
				if person.walk():
					_arrive(person)
			State.QUEUEING:
				_wait(person)
			State.BUSY:
				if _tick >= person.until:
					_finish(person)
			State.ON_DUTY:
				if _tick >= person.until and person.station.user == null:
					person.station.is_attended = false
					_walk(person, "resting", person.wing.corner + SOFA)
	if _tick % HOUR == 0:
		for person in _people:
			money -= WAGES.get(person.kind, 0)
		for wing in _wings:
			if wing.stations.scanning[0].condition <= 4:
				_walk(wing.janitor, "repairing", wing.corner + SERVICE)


## People and wings refer to each other, so they are not freed until this is called.
func close() -> void:
	for person in _people:
		person.wing = null
		person.station = null


func _add_station(wing: Wing, activity: String, tiles: Array) -> void:
	var station := Station.new()
	station.tile = wing.corner + tiles[0]
	station.is_attended = tiles.size() == 1
	wing.stations[activity].append(station)
	if tiles.size() > 1:
		station.post = wing.corner + tiles[1]
		var staff := _add(STATIONS[activity][2], wing)
		staff.station = station
		_walk(staff, "attending", station.post)


func _add(kind: String, wing: Wing) -> Person:
	var person := Person.new()
	person.kind = kind
	person.wing = wing
	person.speed = 0.45 if kind == "patient" else 0.6
	if wing != null:
		person.position = wing.corner + ENTRANCE
	_people.append(person)
	return person


func _admit(patient: Person) -> void:
	patient.wing = _wings[_arrivals % _wings.size()]
	patient.position = patient.wing.corner + ENTRANCE
	_arrivals += 1
	_seek(patient, "checking_in")


func _seek(patient: Person, activity: String) -> void:
	patient.station = null
	for station: Station in patient.wing.stations[activity]:
		if patient.station == null or station.chosen < patient.station.chosen:
			patient.station = station
	patient.station.chosen += 1
	patient.until = _tick + PATIENCE
	_walk(patient, activity, patient.station.tile)


func _walk(person: Person, activity: String, goal: Vector2i) -> void:
	person.activity = activity
	person.state = State.WALKING
	person.path = _grid.get_point_path(Vector2i(person.position.round()), goal)
	person.next = 0


func _leave(patient: Person) -> void:
	var tile := Vector2i(patient.position.round())
	var last := _grid.region.size - Vector2i.ONE
	var exit := Vector2i(0, tile.y)
	for other in [Vector2i(last.x, tile.y), Vector2i(tile.x, 0), Vector2i(tile.x, last.y)]:
		if tile.distance_squared_to(other) < tile.distance_squared_to(exit):
			exit = other
	_walk(patient, "leaving", exit)


func _arrive(person: Person) -> void:
	match person.activity:
		"leaving":
			_admit(person)
		"attending":
			person.state = State.ON_DUTY
			person.station.is_attended = true
			person.until = _tick + (12 if person.kind == "nurse" else 1000) * HOUR
		"resting", "repairing", "sweeping":
			person.state = State.BUSY
			person.until = _tick + (60 if person.activity == "sweeping" else 100)
		_:
			person.state = State.QUEUEING
			person.station.queue.append(person)


func _wait(patient: Person) -> void:
	var station := patient.station
	var is_ready := station.user == null and station.is_attended and station.condition > 0
	if is_ready and station.queue[0] == patient:
		station.user = station.queue.pop_front()
		station.condition -= int(patient.activity == "scanning")
		patient.state = State.BUSY
		patient.until = _tick + STATIONS[patient.activity][0]
	elif _tick >= patient.until:
		station.queue.erase(patient)
		station.chosen -= 1
		lost += 1
		_leave(patient)


func _finish(person: Person) -> void:
	if person.kind == "nurse":
		_walk(person, "attending", person.station.post)
	elif person.kind == "janitor":
		if person.activity == "repairing":
			person.wing.stations.scanning[0].condition = 8
		var here := Vector2i(person.position.round())
		var tile := here + Vector2i(_dice.randi_range(-1, 1), _dice.randi_range(-1, 1))
		_walk(person, "sweeping", tile if _is_open(tile) else here)
	else:
		person.station.user = null
		person.station.chosen -= 1
		money += STATIONS[person.activity][1]
		if person.activity == "checking_in":
			_seek(person, "diagnosis")
		elif person.activity == "diagnosis":
			_seek(person, CURES[_dice.randi() % CURES.size()])
		else:
			cured += 1
			_leave(person)


func _is_open(tile: Vector2i) -> bool:
	return _grid.is_in_boundsv(tile) and not _grid.is_point_solid(tile)


class Wing:
	var corner: Vector2i
	var stations: Dictionary[String, Array] = {}
	var janitor: Person


class Station:
	var tile: Vector2i
	var post: Vector2i
	var is_attended := false
	var condition := 8
	var chosen := 0
	var user: Person
	var queue: Array[Person] = []


class Person:
	extends "plain_walker.gd"
	var kind: String
	var activity: String
	var state: State
	var until := 0
	var wing: Wing
	var station: Station
