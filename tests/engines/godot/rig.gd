extends SceneTree


func _initialize():
	var answers = FileAccess.open("res://answers.txt", FileAccess.WRITE)
	var questions = FileAccess.get_file_as_string("res://questions.txt").split("\n", false)
	await process_frame
	await begin(questions)
	for line in questions:
		var words = line.split(" ")
		var said = await callv("ask_" + words[0], Array(words.slice(1)).map(_word_or_number))
		answers.store_line(" ".join(_flat(said)))
	answers.close()
	quit()


func begin(_questions):
	await process_frame


func frames(count):
	for frame in count:
		# Navigation is built on another thread, in real time.
		OS.delay_msec(10)
		await physics_frame
		await process_frame


func _word_or_number(word):
	return float(word) if word.is_valid_float() else word


func _flat(value):
	if value is Vector2:
		return [value.x, value.y]
	return value.reduce(func(all, each): return all + _flat(each), []) if value is Array else [value]
