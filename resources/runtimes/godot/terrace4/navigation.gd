## Bakes the regions of a level, and finds ways from storey to storey. The ground is on the world's own navigation
## map. Each storey above has a map of its own, since it lies over the same pixels.
extends Node

const Region = preload("region.gd")
# More regions than this are baked over several frames, from the view outwards.
const MOST_AT_ONCE: int = 32
const MICROSECONDS_A_FRAME: int = 4000
const MOST_QUERIES: int = 200

var _level: Node2D
var _space: Transform2D
var _upper_maps: Array[RID] = []
var _waiting: Array = []


func _init(level: Node2D) -> void:
	_level = level
	var axes: Array = level.data["navigationSpace"].map(level.Grid.pair)
	_space = Transform2D(axes[0], axes[1], axes[2])
	for _storey: float in level.data["storeys"]:
		_upper_maps.append(NavigationServer2D.map_create())
		NavigationServer2D.map_set_cell_size(_upper_maps[-1], 1.0)
		NavigationServer2D.map_set_active(_upper_maps[-1], true)


func _ready() -> void:
	take(_level.get_node("Navigation").get_children())


func _process(_delta: float) -> void:
	var end: int = Time.get_ticks_usec() + MICROSECONDS_A_FRAME
	while not _waiting.is_empty() and Time.get_ticks_usec() < end:
		_bake(_waiting.pop_back())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for map: RID in _upper_maps:
			NavigationServer2D.free_rid(map)


func map_of(storey: int) -> RID:
	return _level.get_world_2d().navigation_map if storey == 0 else _upper_maps[storey - 1]


## Takes the regions among these nodes.
func take(nodes: Array[Node]) -> void:
	var regions: Array[Node] = nodes.filter(func(node: Node) -> bool: return node is Region)
	var centre: Vector2 = _space.affine_inverse() * _level.view().get_center()
	var away: Callable = func(region: Region) -> float: return region.area.get_center().distance_to(centre)
	regions.sort_custom(func(a: Region, b: Region) -> bool: return away.call(a) > away.call(b))
	for region: Region in regions:
		# Matching loose edges takes a time that grows with the square of their number, and these meet exactly.
		region.use_edge_connections = regions.size() <= MOST_AT_ONCE and _level.chunks == null
		if region.storey > 0:
			region.set_navigation_map(map_of(region.storey))
	_waiting.append_array(regions)
	while regions.size() <= MOST_AT_ONCE and _level.chunks == null and not _waiting.is_empty():
		_bake(_waiting.pop_back())


## Bakes again round a prop that has gone or come back.
func reopen(prop: int) -> void:
	for region: Node in _level.get_node("Navigation").get_children():
		if region is Region and region.owners.has(prop) and not _waiting.has(region):
			_waiting.append(region)


## The way between two global points, or to as near the second as there is one. It is a leg for each storey on it,
## with the "storey", the "points" and the "goal" of that leg, which lies a little way into the next storey.
func find_way(from: Vector2, from_storey: int, to: Vector2, to_storey: int) -> Array[Dictionary]:
	var tolerance: float = _level.global_transform.basis_xform(_level.grid.stride).length()
	# A step is asked of the server only when it has become the most promising.
	var open: Array[Dictionary] = _steps_from(from, from_storey, [], 0.0, to, to_storey)
	var reached: Dictionary = {}
	var best: Array[Dictionary] = []
	var best_miss: float = INF
	var queries: int = 0
	while not open.is_empty() and queries < MOST_QUERIES and best_miss > tolerance / 4:
		open.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["hope"] > b["hope"])
		var step: Dictionary = open.pop_back()
		if reached.has(step["key"]) or not is_ready(step["storey"]):
			continue
		queries += 1
		var points: PackedVector2Array = NavigationServer2D.map_get_path(
			map_of(step["storey"]), step["from"], step["near"], true
		)
		var miss: float = INF if points.is_empty() else points[-1].distance_to(step["near"])
		var legs: Array[Dictionary] = step["legs"].duplicate()
		if step["key"] == null and miss < best_miss - tolerance / 4:
			legs.append({"storey": step["storey"], "points": points, "goal": to})
			best = legs
			best_miss = miss
		elif step["key"] != null and miss <= tolerance / 2:
			reached[step["key"]] = true
			points.append(step["far"])
			legs.append({"storey": step["storey"], "points": points, "goal": step["far"]})
			var cost: float = step["cost"] + _length_of(points)
			open.append_array(_steps_from(step["far"], step["next"], legs, cost, to, to_storey))
	return best


## Whether a storey's map can be asked for ways yet.
func is_ready(storey: int) -> bool:
	return NavigationServer2D.map_get_iteration_id(map_of(storey)) != 0


func _steps_from(
	from: Vector2, storey: int, legs: Array[Dictionary], cost: float, to: Vector2, to_storey: int
) -> Array[Dictionary]:
	var start: Dictionary = {"from": from, "storey": storey, "legs": legs, "cost": cost}
	var steps: Array[Dictionary] = []
	if storey == to_storey:
		steps.append(start.merged({"key": null, "near": to, "hope": cost + from.distance_to(to)}))
	for crossing: Dictionary in _level.data["crossings"]:
		var side: int = crossing["storeys"].find(storey)
		if side < 0:
			continue
		var near: Vector2 = _level.to_global(_level.Grid.pair(crossing["feet"][side]))
		var far: Vector2 = _level.to_global(_level.Grid.pair(crossing["feet"][1 - side]))
		var next: int = crossing["storeys"][1 - side]
		var hope: float = cost + from.distance_to(near) + near.distance_to(far) + far.distance_to(to)
		steps.append(start.merged({"key": [far, next], "near": near, "far": far, "next": next, "hope": hope}))
	return steps


func _length_of(points: PackedVector2Array) -> float:
	var length: float = 0.0
	for index: int in range(1, points.size()):
		length += points[index].distance_to(points[index - 1])
	return length


func _bake(region: Variant) -> void:
	if is_instance_valid(region):
		var step: Vector2 = _level.grid.step
		var cell: float = 2 * step.x * step.y / step.length() if _level.grid.is_diamond else minf(step.x, step.y)
		region.bake(_space, _level.agent_radius if _level.agent_radius > 0 else cell / 5, _level.things.absent)
