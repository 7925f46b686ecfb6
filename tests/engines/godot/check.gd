extends SceneTree


func _initialize():
	for folder in ["res://", "res://terrace"]:
		for file in DirAccess.get_files_at(folder):
			if file.ends_with(".gd"):
				load(folder.path_join(file))
	quit()
