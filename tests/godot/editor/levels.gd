extends "../hands.gd"
## The real editor, in a project that holds only the addon's zip.

const INSTANCED = """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://addons/stockade/build_mode.tscn" id="1"]
[node name="Main" type="Node3D"]
[node name="BuildMode" parent="." instance=ExtResource("1")]
"""
const ALONE = """[gd_scene format=3]
[ext_resource type="Script" path="res://addons/stockade/world_node.gd" id="1"]
[ext_resource type="StockadeLevel" path="res://%s.tres" id="2"]
[node name="Main" type="Node3D"]
[node name="World" type="Node" parent="."]
script = ExtResource("1")
size = Vector2i(16, 16)
catalog_path = "res://%s.toml"
starting_level = ExtResource("2")
[node name="Old" type="GridMap" parent="."]
"""
const CATALOG = '[walls.glass]\nlabel = "Glass"\ncolor = "#aaddff"\n'
const PLAY = """extends SceneTree
func _initialize():
	var scene = load("res://%s.tscn").instantiate()
	var node = scene.find_child("World")
	node.order_applied.connect(func(_plan): print("an order was applied"))
	root.add_child(scene)
	await process_frame
	await process_frame
	for room in node.world.get_rooms():
		print("room ", [room.kind, room.tiles, node.world.can_undo()])
	for object in node.world.get_objects():
		print("object ", [object.kind, object.facing, object.data])
	quit()
"""
const PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="%s"
"""

var node


func set_up():
	await until(func(): return not EditorInterface.get_resource_filesystem().is_scanning())
	await frames(10)
	focus()


func open(title, text, selected):
	write("res://%s.tscn" % title, text)
	EditorInterface.get_resource_filesystem().update_file("res://%s.tscn" % title)
	await switch_to(title, selected)


## A scene with no view, whose level and catalog are files.
func open_alone(title, lines):
	var level = StockadeLevel.new()
	level.text = lines
	ResourceSaver.save(level, "res://%s.tres" % title)
	write("res://%s.toml" % title, CATALOG)
	await open(title, ALONE % [title, title], "World")


func switch_to(title, selected):
	EditorInterface.open_scene_from_path("res://%s.tscn" % title)
	await frames(5)
	var scene = EditorInterface.get_edited_scene_root()
	node = scene.find_child("World")
	EditorInterface.set_main_screen_editor("3D")
	EditorInterface.edit_node(scene.find_child(selected))
	await frames(5)
	await click_button("Show All")
	await get_tree().create_timer(0.5).timeout


func button(label, _within = null):
	return super(label, get_tree().root)


func click_in_dialog(label):
	var found = button(label)
	await move(Vector2(found.get_window().position) + found.get_global_rect().get_center())
	await click()


func on_screen(point):
	var viewport = EditorInterface.get_editor_viewport_3d()
	var place = viewport.get_camera_3d().unproject_position(Vector3(point.x, 0.1, point.y))
	return viewport.get_parent().global_position + place


func save():
	await key("ctrl+s")
	await until(func(): return not is_unsaved(), "the save")
	await frames(5)


func is_unsaved():
	var tabs = get_tree().root.find_children("*", "EditorSceneTabs", true, false)[0]
	var bar = tabs.find_children("*", "TabBar", true, false)[0]
	return bar.get_tab_title(bar.current_tab).ends_with("(*)")


## What another Godot prints when it is run on this project.
func run_godot(arguments):
	var output = []
	var project = ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	equal(OS.execute(OS.get_executable_path(), project + arguments, output, true), 0)
	check("ERROR" not in output[0], output[0])
	return output[0]


func test_a_room_built_with_the_mouse_is_there_in_play():
	await open("room", INSTANCED, "BuildMode")
	await click_button("Wall")
	await start_drag(28, 30, 35, 36)
	var label = (
		EditorInterface
		. get_editor_viewport_3d()
		. find_children("*", "StockadeCursorLabel", true, false)[0]
	)
	contains(label.get_text(), "Build 26 walls (8 × 7)")
	check(not is_unsaved(), "a ghost changes nothing")
	await release()
	check(is_unsaved(), "a drag marks the scene")
	await key("3")
	await click_tile(31, 36)
	await key("6")
	await click_tile(31, 33)
	await key("9")
	await key("r")
	await click_tile(31, 33)
	await key("ctrl+z")
	await key("ctrl+z")
	equal([rooms_of(node.world), node.world.get_tile(Vector3i(31, 0, 36)).door], [[], "door"])
	await key("ctrl+shift+z")
	await key("ctrl+shift+z")

	await click_button("Data")
	await click_tile(31, 33)
	xdotool(Array("key braceleft quotedbl a quotedbl colon 2 braceright".split(" ")))
	await frames(5)
	await click_in_dialog("OK")
	await key("Prior")
	equal([node.get_node("../View").level, node.world.get_tick()], [1, 0])
	await save()
	check("\nlevel =" not in FileAccess.get_file_as_string("res://room.tscn"), "only to look")

	var played = run_godot(["--script", write("user://play.gd", PLAY % "room")])
	contains(played, 'room ["cell", 30, false]')
	contains(played, 'object ["bed", %d, { "a": 2 }]' % StockadeOrder.FACING_WEST)
	check("an order was applied" not in played, played)


func test_a_level_that_does_not_fit_is_kept_until_its_catalog_is_put_right():
	var lines = "\n[level 0]\nwall 2,2..9,2 glass\n"
	await open_alone("unfit", lines)
	await click_button("Wall")
	write("res://unfit.toml", CATALOG.replace("walls.glass", "walls.pane"))
	await until(func(): return "no wall `glass`" in node.get_fault(), "the fault")
	contains(node._get_configuration_warnings()[0], "no wall `glass`")
	await drag(3, 4, 6, 4)
	equal(node.starting_level.text, lines)
	write("res://unfit.toml", CATALOG.replace("color", "colour"))
	await until(func(): return "unfit.toml: line 3" in node.get_fault(), "the catalog's line")

	var unfit = node
	await open("other", INSTANCED, "BuildMode")
	write("res://unfit.toml", CATALOG)
	await get_tree().create_timer(0.6).timeout
	await switch_to("unfit", "World")
	equal([node, node.get_fault()], [unfit, ""])


func test_a_grid_map_is_converted_and_saved_in_the_levels_own_file():
	await open_alone("converted", "")
	var map = node.get_node("../Old")
	map.mesh_library = MeshLibrary.new()
	map.mesh_library.create_item(0)
	map.mesh_library.set_item_name(0, "GlassWall")
	for x in 4:
		map.set_cell_item(Vector3i(x, 0, 3), 0)
	await click_button("Convert…")
	await click_in_dialog("Convert")
	equal(node.world.get_tile(Vector3i(3, 0, 3)).wall, "glass")
	await save()
	contains(FileAccess.get_file_as_string("res://converted.tres"), "\nwall 0,3..3,3 glass\n")
	node.size = Vector2i(24, 20)
	await frames()
	equal(node.world.get_size(), Vector3i(24, 4, 20))


func test_an_export_holds_the_catalogs_and_nothing_of_the_editor():
	write("res://kinds.toml", CATALOG)
	write("res://private.toml", 'password = "no catalog"')
	write("res://export_presets.cfg", PRESET % Engine.get_architecture_name())
	var pack = ProjectSettings.globalize_path("user://game.zip")
	run_godot(["--export-pack", "Linux", pack])
	var reader = ZIPReader.new()
	equal(reader.open(pack), OK)
	var files = Array(reader.get_files())
	check("kinds.toml" in files and "private.toml" not in files, str(files))
	equal(files.filter(func(file): return "stockade/editor/" in file), [])


func test_the_editor_stops_drawing_while_nothing_changes():
	await open("idle", INSTANCED, "BuildMode")
	await get_tree().create_timer(1.5).timeout
	var drawn = Engine.get_frames_drawn()
	await frames(30)
	check(Engine.get_frames_drawn() - drawn < 10, "%d frames" % (Engine.get_frames_drawn() - drawn))
