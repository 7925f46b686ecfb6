extends "rig.gd"

var scene


func _initialize():
	scene = load_scene("res://scene.tscn")
	root.add_child(scene)


func _idle(_delta):
	quit()
	var file = File.new()
	file.open("res://answers.txt", File.WRITE)
	for line in questions():
		var words = line.split(" ")
		file.store_line(answer(words[0], Vector2(float(words[1]), float(words[2])), float(words[-1])))
	file.close()


func answer(question, pair, last):
	var pairs = []
	match question:
		"centre":
			pairs = [scene.grid.cell_to_pixel(pair)]
		"cell":
			pairs = [scene.grid.pixel_to_cell(pair)]
		"neighbours":
			pairs = scene.grid.neighbours(pair)
		"depth":
			return str(scene.ways.depth_at(pair))
		"step":
			var level = scene.ways.step_to(pair, last)
			return "none" if level == scene.ways.BLOCKED else str(level)
		"covers":
			return "faded " + PoolStringArray(scene.covers.over(pair, last)).join(" ")
		"actor":
			scene.add_actors()
			var pose = scene.patrols[int(pair.x)].pose_at(last)
			return "%s %s %s" % [pose["foot"].x, pose["foot"].y, pose["elevation"]]
		"name":
			var digits = ""
			for byte in scene.get_node("Props").get_child(0).get_meta("name").to_utf8():
				digits += "%02x" % byte
			return digits
	var text = ""
	for each in pairs:
		text += "%s %s " % [each.x, each.y]
	return text
