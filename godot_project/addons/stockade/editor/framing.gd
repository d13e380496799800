@tool
extends RefCounted
## Points the editor's camera at what is built.


static func show_all(view: StockadeView) -> void:
	var camera := view.editor_camera
	var built := view.world_node.world.get_built_rect()
	var area := Rect2(built.grow(4) if built.has_area() else view.get_map_rect())
	var middle := Vector3(area.get_center().x, view.get_plane_height(), area.get_center().y)
	var distance := 0.8 * area.size.length()
	_zoom_to(camera, distance)
	# The editor keeps an orthogonal camera half its depth from what it turns about.
	if camera.projection == Camera3D.PROJECTION_ORTHOGONAL:
		distance = (camera.far - camera.near) / 2.0
	var eye := middle + Vector3(0.0, 0.85, 0.5).normalized() * distance
	camera.look_at_from_position(view.to_global(eye), view.to_global(middle))


# The editor follows a camera that is moved, but would orbit and zoom about a point as near as
# before. Only a gesture sets that distance: first to its least, which is known, and then out.
static func _zoom_to(camera: Camera3D, distance: float) -> void:
	for surface in camera.get_viewport().get_parent().get_parent().get_children():
		if surface.get_class() == "Control":
			for factor: float in [1e9, 4.0 * camera.near / distance]:
				var pinch := InputEventMagnifyGesture.new()
				pinch.factor = factor
				(surface as Control).gui_input.emit(pinch)
