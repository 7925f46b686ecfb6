extends "rig.gd"

var view = Viewport.new()


func _initialize():
	VisualServer.set_default_clear_color(Color.black)
	view.usage = Viewport.USAGE_2D
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(view)
	call_deferred("take_shots")


func take_shots():
	var lines = questions()
	var walks = lines[0].split(" ").size() > 4
	var main = load_scene("res://main.tscn" if walks else "res://scene.tscn")
	view.add_child(main)
	main.propagate_call("set_process", [false])
	for index in range(lines.size()):
		var numbers = lines[index].split_floats(" ")
		if walks:
			main.get_node("Camera").current = false
			walk_to(main.player, Vector2(numbers[4], numbers[5]), main.get_node("Scene").grid.stride)
			main.get_node("Scene").fade_covers(main.player.foot, main.player.elevation, 1.0)
		view.size = Vector2(numbers[2], numbers[3])
		view.canvas_transform = Transform2D(0, -Vector2(numbers[0], numbers[1]))
		yield(VisualServer, "frame_post_draw")
		yield(VisualServer, "frame_post_draw")
		view.get_texture().get_data().save_png("res://shot%d.png" % index)
	quit()


func walk_to(player, foot, stride):
	for _step in range(2000):
		if player.foot.distance_to(foot) > 2:
			player.steer((foot - player.foot) / stride, 0.01)
	if player.foot.distance_to(foot) <= 2:
		player.foot = foot
	player.degrees = 90
	player._process(0)
