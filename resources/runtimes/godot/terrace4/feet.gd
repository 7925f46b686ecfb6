## Make this a child of a character whose origin is at its foot. The character then follows the floor's height,
## collides with its own storey alone, finds ways up and down stairs, and passes through doors.
extends Node

signal storey_changed(storey: int)
## `level` is the one that the character is in now.
signal passed_door(level: Level)
## It has come to the end of the way that `go_to` found.
signal arrived

const Doors = preload("doors.gd")
const Height = preload("height.gd")
const Level = preload("level.gd")

## Only the player passes through doors, makes roofs fade and lifts the fog.
@export var is_player: bool = true
## Moves the character under the level's Sorted node, where it is drawn among the pieces.
@export var joins_sorted: bool = true
## Begins where Terrace's play mode does, and not where the character was put.
@export var begins_at_start: bool = false
## Pixels above the ground. To begin upstairs, give about the height of that floor.
@export var elevation: float = 0.0
## By a map's name, the path of a scene of your own that doors load in place of its export. It must inherit that.
@export var level_scenes: Dictionary = {}

var level: Level
var storey: int = 0
## The way to move in now, to follow `go_to`; zero when there is nowhere to go.
var direction: Vector2 = Vector2.ZERO

var _doors: Doors = Doors.new()
var _foot: Vector2
var _lifted: float = 0.0
# Empty, or the global "point" and the "storey" to get to.
var _goal: Dictionary = {}
var _points: PackedVector2Array = []
var _needs_way: bool = false

@onready var _body: Node2D = get_parent()


func _init() -> void:
	add_child(_doors, false, INTERNAL_MODE_BACK)
	NavigationServer2D.map_changed.connect(_on_map_changed)


func _physics_process(delta: float) -> void:
	if not (is_instance_valid(level) and level.is_inside_tree()) and not _join():
		return
	var moved: float = _follow_floor()
	_steer(moved)
	if not is_player:
		return
	level.follow(_foot, elevation, delta)
	var door: Dictionary = _doors.entered(level, _foot, elevation)
	if not door.is_empty():
		_pass_through.call_deferred(door)


## Finds a way to a thing, another character or a global point, which is on the present storey unless another is given.
## `direction` then follows it, and so does a NavigationAgent2D of the character's, if it has one.
func go_to(target: Variant, target_storey: int = -1) -> void:
	_goal = {"point": target if target is Vector2 else target.global_position, "storey": target_storey}
	if target is Node and target_storey < 0:
		_goal["elevation"] = target.get_meta("elevation", 0.0)
	_needs_way = true


func stop() -> void:
	_goal = {}
	_points.clear()
	direction = Vector2.ZERO


func _join() -> bool:
	level = null
	for each: Level in get_tree().get_nodes_in_group(Level.GROUP):
		if level == null or each.is_ancestor_of(self):
			level = each
	if level == null:
		return false
	if joins_sorted and not level.get_node("Sorted").is_ancestor_of(self):
		_body.reparent.call_deferred(level.get_node("Sorted"))
	var start: Dictionary = level.data["player"]
	if begins_at_start:
		_put(Vector2(start["foot"][0], start["foot"][1]), start["elevation"])
	else:
		_put(level.to_local(_body.global_position), elevation)
	return true


func _put(foot: Vector2, near_elevation: float) -> void:
	_foot = foot
	_body.global_position = level.to_global(foot)
	if level.chunks != null:
		level.chunks.keep_around(_body)
	_stand_at(level.ways.floor_at(foot, near_elevation, INF), true)
	_doors.entered(level, _foot, elevation)


# Returns how many pixels the character has walked.
func _follow_floor() -> float:
	var from: Vector2 = _foot
	_foot = level.to_local(_body.global_position)
	var cells: float = ((_foot - from) / level.grid.stride).length()
	# Further than this it has been put down, and has not walked.
	var steps: int = ceili(cells / 0.1) if cells < 2 else 1
	var height: float = elevation
	for step: int in steps:
		height = level.ways.floor_at(from.lerp(_foot, (step + 1.0) / steps), height, 0.0 if cells < 2 else INF)
	_stand_at(height, false)
	if cells >= 2:
		_needs_way = true
	return level.to_global(from).distance_to(_body.global_position) if cells < 2 else 0.0


func _stand_at(height: float, is_new_level: bool) -> void:
	elevation = height
	_body.set_meta("elevation", height)
	if roundf(height) != _lifted:
		Height.lift(_body, roundf(height) - _lifted)
		_lifted = roundf(height)
	var before: int = storey
	storey = level.storey_at(height)
	if storey == before and not is_new_level:
		return
	Height.move_layers(_body, Level.layer_of(before), Level.layer_of(storey))
	for agent: NavigationAgent2D in _agents():
		agent.set_navigation_map(level.navigation.map_of(storey))
	_needs_way = true
	if storey != before:
		storey_changed.emit(storey)


func _agents() -> Array[Node]:
	return _body.find_children("*", "NavigationAgent2D", false, false)


func _on_map_changed(_map: RID) -> void:
	_needs_way = true


func _find_way() -> void:
	_needs_way = false
	if _goal["storey"] < 0:
		_goal["storey"] = level.storey_at(_goal.get("elevation", elevation))
	var legs: Array[Dictionary] = level.navigation.find_way(
		_body.global_position, storey, _goal["point"], _goal["storey"]
	)
	_goal["is_last_leg"] = legs.size() == 1
	_points = PackedVector2Array() if legs.is_empty() else legs[0]["points"]
	for agent: NavigationAgent2D in [] if legs.is_empty() else _agents():
		agent.target_position = legs[0]["goal"]


func _steer(moved: float) -> void:
	if _goal.is_empty():
		return
	var reach: float = 2.0 if _needs_way else maxf(moved, 2.0)
	if _needs_way:
		_find_way()
	var had_way: bool = not _points.is_empty()
	while not _points.is_empty() and _points[0].distance_to(_body.global_position) <= reach:
		_points.remove_at(0)
	direction = Vector2.ZERO if _points.is_empty() else _body.global_position.direction_to(_points[0])
	if had_way and _points.is_empty() and _goal["is_last_leg"]:
		stop()
		arrived.emit()


func _pass_through(door: Dictionary) -> void:
	_doors.scenes = level_scenes
	var arrival: Dictionary = _doors.pass_through(level, door, _body)
	if arrival.is_empty():
		return
	stop()
	level = arrival["level"]
	_put(arrival["foot"], arrival["elevation"])
	for agent: NavigationAgent2D in _agents():
		agent.target_position = _body.global_position
	for camera: Camera2D in _body.find_children("*", "Camera2D", true, false):
		camera.reset_smoothing()
	passed_door.emit(level)
