extends "../game_case.gd"
## From bare land to a working prison for eight, with the mouse alone.

const MOST_CLICKS = 25

var clicks = 0
var keys = 0


func _count(event):
	clicks += int(event is InputEventMouseButton and event.pressed)
	keys += int(event is InputEventKey)


func _red_alerts():
	var red = world.get_alerts().filter(func(one): return one.urgency == one.URGENCY_DANGER)
	return red.map(func(one): return one.text)


func _check_that_it_works():
	var kinds = world.get_rooms().map(func(room): return room.kind if room.works else "faulty")
	kinds.sort()
	equal(kinds.slice(1, 9), range(8).map(func(_each): return "cell"))
	equal(kinds.slice(0, 1) + kinds.slice(9), ["canteen", "kitchen", "shower", "yard"])
	var red = _red_alerts()
	for hour in 43:
		world.step(300)
		red += _red_alerts()
	equal(red, [], "red alerts at any hour of two days")
	var report = world.get_reports()[-1]
	equal([world.get_census().inmates, world.get_census().escaped], [8, 0])
	equal([report.day, report.grade], [2, "A"], str(report.marks))


func test_a_working_prison_for_eight_takes_at_most_25_clicks_and_drags():
	await new_game("eight")
	get_window().window_input.connect(_count)
	await choose("Blueprints", "Two cells and corridor")
	await drag(20, 30, 29, 30)
	await click_button("Canteen and kitchen")
	await click_tile(41, 25)
	await click_button("Showers")
	await click_tile(46, 34)
	await choose("Rooms", "Yard")
	await drag(33, 36, 40, 32)
	await choose("Build", "Fence")
	await drag(17, 38, 52, 18)
	await click_button("Staff door")
	await click_tile(30, 38)
	await choose("Staff", "Guard")
	await click_button("Open intake")
	print("test input: a prison for eight took %d clicks and drags" % clicks)
	check(clicks <= MOST_CLICKS and keys == 0, "%d clicks and %d keys" % [clicks, keys])
	_check_that_it_works()


## It knows nothing but what the guide points at.
func test_doing_what_the_guide_points_at_gives_a_working_prison():
	await click_button("Guided start")
	var titles = await follow_guide("Well built")
	equal([titles.size(), hud("GuideTitle").text, _red_alerts()], [12, "Well built", []])
	_check_that_it_works()


func test_the_guide_says_what_went_wrong_and_goes_back_with_an_undo():
	await click_button("Guided start")
	await choose("Rooms", "Cell")
	await drag(19, 22, 21, 25)
	contains(hud("GuideSnag").text, "small")
	await key("ctrl+z")
	await drag(19, 22, 23, 26)
	contains(hud("GuideText").text, "Cell door")
	await key("ctrl+z")
	contains(hud("GuideTitle").text, "1 of 12")
	await drag(19, 22, 23, 26)
	equal(builder.plan, null, "no ghost lies over what has just been built")
	await choose("Build", "Staff door")
	await click_tile(21, 26)
	contains(hud("GuideSnag").text, "Inmates cannot open that")
	await choose("Build", "Cell door")
	await click_tile(21, 26)
	contains(hud("GuideTitle").text, "3 of 12")
