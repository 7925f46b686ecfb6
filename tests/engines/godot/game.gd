# A game of somebody else's: its hero knows Godot's physics and navigation, and has Terrace's feet.
extends "rig.gd"

var hero = CharacterBody2D.new()
var agent = NavigationAgent2D.new()
var picture = Sprite2D.new()
var feet = load("res://levels/terrace/feet.gd").new()


func begin(_questions):
	var shape = CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	shape.shape.radius = 3
	agent.path_desired_distance = 2
	agent.target_desired_distance = 2
	hero.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	hero.wall_min_slide_angle = 0
	feet.begins_at_start = true
	for part in [shape, agent, picture, feet, Camera2D.new()]:
		hero.add_child(part)
	var level = load("res://levels/town/scene.tscn").instantiate()
	level.agent_radius = 4
	root.add_child(level)
	root.add_child(hero)
	await frames(20)


# Walks straight towards a point of the ground, for two seconds.
func ask_push(x, y):
	var goal = feet.level.grid.ground_to_pixel(Vector2(x, y))
	for frame in 120:
		await _move(hero.position.direction_to(goal) if hero.position.distance_to(goal) > 2 else Vector2.ZERO)
	return _place()


# Walks to a named thing, by the feet's direction or by the agent.
func ask_visit(thing_name, guide):
	var level = feet.level
	var thing = level.find_thing(thing_name)
	feet.go_to(thing)
	await frames(5)
	for frame in 1500:
		if feet.level != level or feet.direction == Vector2.ZERO:
			break
		await _move(feet.direction if guide == "feet" else hero.position.direction_to(agent.get_next_path_position()))
	await frames(20)
	return _place()


func ask_get(thing_name, variable):
	var value = feet.level.find_thing(thing_name).get(variable)
	if value is Path2D:
		return feet.level.grid.pixel_to_ground(value.to_global(value.curve.get_point_position(1)))
	return value.get_meta("name") if value is Node else str(value)


func ask_set(thing_name, variable, value):
	feet.level.find_thing(thing_name).set(variable, value)
	await frames(10)
	return _pieces_shown()


func ask_free(thing_name):
	feet.level.find_thing(thing_name).queue_free()
	await frames(10)
	return _pieces_shown()


func ask_pieces():
	return _pieces_shown()


func ask_path(thing_name):
	return feet.level.get_path_to(feet.level.find_thing(thing_name))


func _pieces_shown():
	return feet.level.get_node("Sorted").get_children().filter(func(node): return node is Sprite2D and node.visible).size()


func _move(direction):
	await physics_frame
	hero.velocity = direction * 70
	hero.move_and_slide()


func _place():
	return [feet.level.data["name"], feet.level.grid.pixel_to_ground(hero.position), -picture.position.y, feet.storey]
