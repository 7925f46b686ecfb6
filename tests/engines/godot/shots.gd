extends "rig.gd"

var view = SubViewport.new()
var camera = Camera2D.new()
var main
var taken = 0


func begin(questions):
	RenderingServer.set_default_clear_color(Color.BLACK)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	# Time stands still, so that animations stay on their first frames.
	Engine.time_scale = 0
	root.add_child(view)
	var walks = questions[0].split(" ").size() > 4
	main = load("res://main.tscn" if walks else "res://scene.tscn").instantiate()
	camera.anchor_mode = Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT
	view.add_child(camera)
	view.add_child(main)
	main.set_process(false)
	for actor in main.get_node("Scene").actors if walks else []:
		actor.hide()
	for index in questions.size():
		questions[index] = "shot " + questions[index]


func ask_shot(x, y, width, height, foot_x = null, foot_y = null, _elevation = null):
	if foot_x != null:
		walk_to(main.player, Vector2(foot_x, foot_y), main.get_node("Scene").grid.stride)
		main.get_node("Scene").fade_covers(main.player.foot, main.player.elevation, 1.0)
	view.size = Vector2i(width, height)
	camera.position = Vector2(x, y)
	camera.force_update_scroll()
	for frame in 3:
		await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png("res://shot%d.png" % taken)
	taken += 1


func walk_to(player, foot, stride):
	for step in 2000:
		if player.foot.distance_to(foot) > 2:
			player.steer((foot - player.foot) / stride, 0.01)
	if player.foot.distance_to(foot) <= 2:
		player.foot = foot
	player.degrees = 90
