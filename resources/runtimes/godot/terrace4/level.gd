## The root of an exported level: its things, its storeys, the ways between them, and its fog.
extends "scene.gd"

const Chunks = preload("chunks.gd")
const Fog = preload("fog.gd")
const Moves = preload("moves.gd")
const Navigation = preload("navigation.gd")
const Things = preload("things.gd")
const GROUP: StringName = &"terrace_levels"

## How many pixels ways keep from walls: about the radius of your characters' shapes. 0 is a fifth of a cell.
@export_range(0, 256) var agent_radius: float = 0.0
## Adds the actors of the map, walking their routes.
@export var shows_actors: bool = false

var things: Things
var navigation: Navigation
var moves: Moves
## Null unless the level was exported in chunks.
var chunks: Chunks
## Made when it is first asked for.
var fog: Fog:
	get:
		if fog == null:
			fog = Fog.new(ways, data)
			add_child(fog)
		return fog


func _enter_tree() -> void:
	if ways != null:
		return
	super()
	add_to_group(GROUP)
	navigation = Navigation.new(self)
	things = Things.new(self)
	moves = Moves.new(ways, data.get("terrains", []))
	if data.has("chunks"):
		chunks = Chunks.new(self)
	var nodes: Array[Node] = []
	for holder: String in Chunks.HOLDERS:
		nodes.append_array(get_node(holder).get_children())
	things.take(nodes)


func _ready() -> void:
	super()
	add_child(navigation, false, INTERNAL_MODE_BACK)
	if chunks != null:
		add_child(chunks, false, INTERNAL_MODE_BACK)
	if shows_actors:
		add_actors()


## The node of a prop or a shape, or the game's own scene that stands in for it; null if it is gone.
func thing(id: int) -> Node2D:
	if chunks != null:
		chunks.fetch("id", id)
	return things.by_id(id)


## The first thing with this name in Terrace; null if there is none.
func find_thing(thing_name: String) -> Node2D:
	var found: Array[Node2D] = _things_with("name", thing_name)
	return null if found.is_empty() else found[0]


func things_of(type: String) -> Array[Node2D]:
	return _things_with("class", type)


## 0 is the ground's.
func storey_at(elevation: float) -> int:
	return data["storeys"].bsearch(elevation, false)


## The bit of the physics layer on which a storey collides.
static func layer_of(storey: int) -> int:
	return 1 if storey == 0 else 1 << (15 + storey)


## The folder that the level's files lie in.
func folder() -> String:
	return get_meta("tile_set").resource_path.get_base_dir()


## Fades the roofs over the player, moves the layers with parallax and lifts the fog. The player's feet call it.
func follow(foot: Vector2, elevation: float, seconds: float) -> void:
	fade_covers(foot, elevation, seconds)
	apply_parallax(view().get_center())
	if not data["sight"]["fog"]:
		return
	var viewer: String = data["sight"]["viewer"]
	var cells: Array[Vector2] = [grid.pixel_to_cell(get_local_mouse_position() if viewer == "mouse" else foot)]
	for index: int in actors.size() if viewer == "party" else 0:
		if patrols[index].actor.has("party") and is_instance_valid(actors[index]):
			cells.append(grid.pixel_to_cell(actors[index].foot))
	fog.look(cells)


## The scene pixels that are on screen.
func view() -> Rect2:
	return get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()


## For the nodes of a chunk that has been loaded.
func take_in(nodes: Array[Node]) -> void:
	for cover: int in _cover_sprites:
		_cover_sprites[cover] = _cover_sprites[cover].filter(is_instance_valid)
	for animation: int in _users.size():
		_users[animation] = _users[animation].filter(func(user: Array) -> bool: return is_instance_valid(user[0]))
	for node: Node in nodes:
		_find_changing(node)
		if node.has_meta("cover") and node is Sprite2D:
			node.self_modulate.a = covers.opacity_of(node.get_meta("cover"))
	things.take(nodes)


func _things_with(key: String, value: String) -> Array[Node2D]:
	if chunks != null:
		chunks.fetch(key, value)
	return things.all_with(key, value)
