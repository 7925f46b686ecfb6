extends "rig.gd"

var scene


func begin(_questions):
	scene = load("res://scene.tscn").instantiate()
	root.add_child(scene)
	await frames(40)


func ask_centre(x, y):
	# The tile maps must agree, but for the part of a pixel by which a layer is moved.
	var centre = scene.grid.cell_to_pixel(Vector2(x, y))
	for layer in scene.find_children("*", "TileMapLayer"):
		if (layer.position + layer.map_to_local(Vector2i(x, y))).distance_to(centre) > 1:
			return layer.name
	return centre


func ask_cell(x, y):
	return scene.grid.pixel_to_cell(Vector2(x, y))


func ask_neighbours(x, y):
	return scene.grid.neighbours(Vector2(x, y))


func ask_range(x, y, budget):
	var costs = scene.moves.range_from(Vector2(x, y), budget)
	var cells = costs.keys()
	cells.sort_custom(func(a, b): return Vector2(a.y, a.x) < Vector2(b.y, b.x))
	return cells.map(func(cell): return [cell, costs[cell]])


func ask_path(x, y, goal_x, goal_y):
	var way = scene.moves.path(Vector2(x, y), Vector2(goal_x, goal_y))
	var cost = 0
	for step in way.size() - 1:
		cost += scene.moves.step_costs(way[step])[scene.grid.neighbours(way[step]).find(way[step + 1])]
	return [] if way.is_empty() else [way[0].x, way[-1].x, cost]


func ask_roads(x, y):
	return scene.moves.neighbours_across(Vector2(x, y), "Road")


func ask_depth(x, y):
	return scene.ways.depth_at(Vector2(x, y))


func ask_step(x, y, elevation):
	var level = scene.ways.step_to(Vector2(x, y), elevation)
	return "none" if level == scene.ways.BLOCKED else level


func ask_floor(x, y, elevation):
	return scene.ways.floor_at(Vector2(x, y), elevation)


func ask_door(x, y, elevation):
	var doors = load("res://terrace/doors.gd").new()
	var target = doors.entered(scene, Vector2(x, y), elevation).get("target", 0)
	doors.free()
	return target


func ask_name(_x, _y):
	return scene.get_node("Props").get_child(0).get_meta("name").to_utf8_buffer().hex_encode()


func ask_sight(x, y, radius, eye):
	var cells = scene.fog.sight.visible_from(Vector2(x, y), radius, eye)
	scene.fog.explored.mark(cells)
	cells.sort_custom(func(a, b): return Vector2(a.y, a.x) < Vector2(b.y, b.x))
	return cells


func ask_masks():
	var masks = scene.fog.explored.masks()
	var lists = masks.keys().map(func(key): return Array(key.substr(6).split_floats("_")) + _bytes(masks[key]))
	lists.sort_custom(func(a, b): return Vector2(a[1], a[0]) < Vector2(b[1], b[0]))
	return lists


# Whether physics finds a body at a pixel, and whether navigation has ground there.
func ask_solid(x, y):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = Vector2(x, y)
	query.collision_mask = 1
	var nearest = NavigationServer2D.map_get_closest_point(root.world_2d.navigation_map, query.position)
	var hits = root.world_2d.direct_space_state.intersect_point(query)
	return [0 if hits.is_empty() else 1, 1 if nearest.distance_to(query.position) < 0.1 else 0]


# How far from its goal the way between two pixels ends.
func ask_way(x, y, to_x, to_y):
	var way = NavigationServer2D.map_get_path(root.world_2d.navigation_map, Vector2(x, y), Vector2(to_x, to_y), true)
	return way[-1].distance_to(Vector2(to_x, to_y))


func _bytes(mask):
	return Array(Marshalls.base64_to_raw(mask))
