## Says when a walker has stepped into a door, and brings in the level behind it. Levels that were left are kept as
## they were, for when the walker comes back.
extends Node

const Grid = preload("grid.gd")
const Level = preload("level.gd")

## By a map's name, the path of a scene of your own to load in place of its export.
var scenes: Dictionary = {}

var _inside: Array = []
var _left: Dictionary = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for level: Variant in _left.values():
			if is_instance_valid(level) and not level.is_inside_tree():
				level.free()


## The bundle's entry for the door that was just entered; empty if none was.
func entered(level: Level, foot: Vector2, elevation: float) -> Dictionary:
	var before: Array = _inside
	_inside = level.data["doors"].filter(_holds.bind(foot, elevation))
	for door: Dictionary in _inside:
		if not before.has(door) and not level.things.absent.has(door["prop"]):
			return door
	return {}


## Puts the level that a door leads to in the place of `level`, and moves `traveller` into it. Gives that "level",
## and the "foot" and "elevation" to come out at; nothing if the level can't be loaded.
func pass_through(level: Level, door: Dictionary, traveller: Node) -> Dictionary:
	var next: Level = level
	if door.get("map", level.data["name"]) != level.data["name"]:
		next = _level_called(door["map"], level)
		if next == null:
			return {}
		_swap(level, next, traveller)
	var arrival: Dictionary = _arrival_in(next, door["target"])
	var foot: Vector2 = Grid.pair(arrival["foot"])
	if next.chunks != null:
		next.chunks.load_around(foot)
	entered(next, foot, arrival["elevation"])
	return {"level": next, "foot": foot, "elevation": float(arrival["elevation"])}


func _holds(door: Dictionary, foot: Vector2, elevation: float) -> bool:
	if elevation < door["elevations"][0] or elevation > door["elevations"][1]:
		return false
	return Geometry2D.is_point_in_polygon(foot, PackedVector2Array(door["points"].map(Grid.pair)))


func _level_called(map: String, beside: Level) -> Level:
	if is_instance_valid(_left.get(map)):
		return _left[map]
	var exported: String = beside.folder().path_join(beside.data["mapsAt"] + map).path_join("scene.tscn")
	var path: String = scenes.get(map, exported.simplify_path())
	var root: Node = load(path).instantiate() if ResourceLoader.exists(path) else null
	if root is Level:
		root.agent_radius = root.agent_radius if root.agent_radius > 0 else beside.agent_radius
		root.shows_actors = root.shows_actors or beside.shows_actors
		return root
	if root != null:
		root.free()
	push_warning('A door leads to "%s", but %s is no exported level.' % [map, path])
	return null


func _swap(level: Level, next: Level, traveller: Node) -> void:
	var tree: SceneTree = level.get_tree()
	var was_current: bool = tree.current_scene == level
	var parent: Node = level.get_parent()
	var place: int = level.get_index()
	var was_carried: bool = level.is_ancestor_of(traveller)
	var traveller_owner: Node = traveller.owner
	if was_carried:
		traveller.owner = null
		traveller.get_parent().remove_child(traveller)
	parent.remove_child(level)
	level.owner = null
	_left.erase(_left.find_key(next))
	_left[level.data["name"]] = level
	next.name = level.name
	next.transform = level.transform
	if was_carried:
		next.get_node("Sorted").add_child(traveller)
	parent.add_child(next)
	parent.move_child(next, place)
	if traveller_owner != null and traveller_owner.is_ancestor_of(traveller):
		traveller.owner = traveller_owner
	if was_current:
		tree.current_scene = next


func _arrival_in(level: Level, target: int) -> Dictionary:
	for door: Dictionary in level.data["doors"]:
		if door["prop"] == target:
			return door["arrival"]
	var node: Node2D = level.thing(target)
	if node == null:
		return level.data["player"]
	return {"foot": [node.position.x, node.position.y], "elevation": node.get_meta("elevation", 0.0)}
