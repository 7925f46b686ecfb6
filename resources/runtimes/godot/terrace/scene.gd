# The root of an exported scene. It plays the animations, and offers the grid and the walkers' rules.
extends Node2D

const Covers = preload("covers.gd")
const Grid = preload("grid.gd")
const Patrol = preload("patrol.gd")
const Walker = preload("walker.gd")
const Walkways = preload("walkways.gd")

# The bundle without its sprites.
var data: Dictionary
var ways: Walkways
var grid: Grid
var covers: Covers
# After add_actors(), for each of the bundle's actors: its Walker, and its Patrol.
var actors: Array = []
var patrols: Array = []

var _milliseconds: float = 0
# For each animation: the frame that shows, and the sprites and [tile set, id] pairs that show it.
var _shown: Array = []
var _users: Array = []
# The flat layers that have parallax, each with the position that it was exported at.
var _sliding: Dictionary = {}
# By cover, its sprites.
var _cover_sprites: Dictionary = {}


func _enter_tree() -> void:
	if ways != null:
		return
	data = get_meta("terrace")
	ways = Walkways.new(data)
	grid = ways.grid
	covers = Covers.new(data, grid)
	for _animation in data["animations"]:
		_shown.append(0)
		_users.append([])


func _ready() -> void:
	_find_changing(self)
	for layer in get_node("Ground").get_children() + get_node("Overlays").get_children():
		if layer.has_meta("parallax"):
			_sliding[layer] = layer.position


# Moves the ground and overlay layers that have parallax, for a view whose middle is at this scene pixel.
func apply_parallax(view_centre: Vector2) -> void:
	var origin: Array = data.get("parallaxOrigin", [0, 0])
	for layer in _sliding:
		var factor: Array = layer.get_meta("parallax")
		var lag: Vector2 = Vector2(1 - factor[0], 1 - factor[1])
		layer.position = _sliding[layer] + (lag * (view_centre - Vector2(origin[0], origin[1]))).round()


# Fades the roofs and upper floors over a walker, and brings the others back. Call it in each frame.
func fade_covers(foot: Vector2, elevation: float, seconds: float) -> void:
	for cover in covers.advance(foot, elevation, seconds):
		for sprite in _cover_sprites.get(cover, []):
			if is_instance_valid(sprite):
				sprite.self_modulate.a = covers.opacity_of(cover)
	for actor in actors:
		if is_instance_valid(actor):
			actor.modulate.a = covers.opacity_at(actor.foot, actor.elevation)


# Adds one of the bundle's characters, sorted among the pieces.
func add_walker(character: int, foot: Vector2, elevation: float) -> Walker:
	var walker: Walker = Walker.new()
	walker.set_up(ways, data["characters"][character], get_meta("textures"))
	walker.foot = foot
	walker.elevation = elevation
	walker.speed = data["walk"]["speed"]
	get_node("Sorted").add_child(walker)
	return walker


# Adds the bundle's actors, once. They play their clips and walk their routes.
func add_actors() -> void:
	for index in range(actors.size(), data["actors"].size()):
		var actor: Dictionary = data["actors"][index]
		var walker: Walker = add_walker(int(actor["character"]), Vector2.ZERO, 0.0)
		walker.play(actor["clip"])
		actors.append(walker)
		patrols.append(Patrol.new(actor, grid.stride))
	_place_actors()


func _process(delta: float) -> void:
	# Loading makes the first frames long; they must not skip ahead.
	_milliseconds += min(delta, 0.025 if _milliseconds < 100 else 0.25) * 1000
	_place_actors()
	for animation in range(_shown.size()):
		var frames: Array = data["animations"][animation]
		var index: int = _frame_index(frames)
		if index != _shown[animation]:
			_shown[animation] = index
			for user in _users[animation]:
				if is_instance_valid(user[0]):
					_show_frame(user, frames[index])


func _place_actors() -> void:
	for index in range(actors.size()):
		if is_instance_valid(actors[index]):
			var pose: Dictionary = patrols[index].pose_at(_milliseconds / 1000)
			for key in pose:
				actors[index].set(key, pose[key])


func _find_changing(node: Node) -> void:
	if node.has_meta("cover") and node.get("region_enabled"):
		var cover: int = int(node.get_meta("cover"))
		if not _cover_sprites.has(cover):
			_cover_sprites[cover] = []
		_cover_sprites[cover].append(node)
	if node.has_meta("animation") and node.get("region_enabled"):
		_users[int(node.get_meta("animation"))].append([node])
	if node.has_meta("animated_tiles"):
		for entry in node.get_meta("animated_tiles"):
			_users[int(entry[1])].append([node.get("tile_set"), int(entry[0])])
	for child in node.get_children():
		_find_changing(child)


func _frame_index(frames: Array) -> int:
	var length: float = 0
	for frame in frames:
		length += frame["milliseconds"]
	var left: float = fmod(_milliseconds, length)
	var index: int = 0
	while index < frames.size() - 1 and left >= frames[index]["milliseconds"]:
		left -= frames[index]["milliseconds"]
		index += 1
	return index


func _show_frame(user: Array, frame: Dictionary) -> void:
	var texture: Resource = get_meta("textures")[frame["image"]]
	var box: Rect2 = Rect2(frame["frame"][0], frame["frame"][1], frame["frame"][2], frame["frame"][3])
	if user.size() == 1:
		user[0].set("texture", texture)
		user[0].set("region_rect", box)
	else:
		user[0].tile_set_texture(user[1], texture)
		user[0].tile_set_region(user[1], box)
