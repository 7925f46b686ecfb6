# Says where walkers can go, and at what depth they are drawn.

const Grid = preload("grid.gd")
const BLOCKED: float = -1e9
# Cells. No gap opens between two floors that meet.
const SEAM: float = 0.001

var grid: Grid
var _data: Dictionary
var _chunks: Dictionary = {}
# By the cell of the ground that they touch.
var _solids: Dictionary = {}


func _init(data: Dictionary) -> void:
	_data = data
	grid = Grid.new(data["grid"])
	add(data)


# Takes in the "cells" and "solids" of a bundle, or of a chunk of one.
func add(part: Dictionary) -> void:
	for chunk in part["cells"]:
		_chunks[Grid.pair(chunk["chunk"])] = chunk
	for solid in part["solids"]:
		for cell in cells_of(box_of(solid).grow(_data["walk"]["clearance"])):
			_solids[cell] = _solids.get(cell, []) + [solid]


func remove(part: Dictionary) -> void:
	for chunk in part["cells"]:
		_chunks.erase(Grid.pair(chunk["chunk"]))
	for solid in part["solids"]:
		for cell in cells_of(box_of(solid).grow(_data["walk"]["clearance"])):
			_solids[cell].erase(solid)
			if _solids[cell].size() == 0:
				_solids.erase(cell)


# The y to give a node under "Sorted" whose foot is here, at ground level.
func depth_at(foot: Vector2) -> float:
	var rule: Dictionary = _data["actorDepth"]
	return rule["perPixelX"] * foot.x + rule["perPixelY"] * foot.y + rule["base"]


# `fact` is "open", "floor", "ground", "top", "terrain" or "cost".
func cell_fact(fact: String, cell: Vector2) -> float:
	var chunk: Dictionary = chunk_of(cell)
	return float(chunk[fact][index_of(cell)]) if chunk.has(fact) else 0.0


# `fact` is "exits" or "fences": a number for each neighbour, or empty.
func by_side(fact: String, cell: Vector2) -> Array:
	return chunk_of(cell).get(fact, {}).get(str(index_of(cell)), [])


# The entry of the bundle's "cells" that holds a cell; empty if none is loaded.
func chunk_of(cell: Vector2) -> Dictionary:
	return _chunks.get((cell / 32).floor() + Vector2.ZERO, {})


static func index_of(cell: Vector2) -> int:
	return (int(cell.y) & 31) * 32 + (int(cell.x) & 31)


# The floor that a walker at `elevation` steps to here, or BLOCKED.
func step_to(foot: Vector2, elevation: float) -> float:
	var walk: Dictionary = _data["walk"]
	var step_height: float = walk["stepHeight"]
	var ground: Vector2 = grid.pixel_to_ground(foot)
	var near: Array = _solids.get(ground.floor() + Vector2.ZERO, [])
	var slope: Dictionary = _slope_at(near, ground, elevation)
	var give: float = slope["give"]
	var reach: float = step_height + give
	var level: float = cell_fact("floor", grid.pixel_to_cell(foot))
	var open: bool = cell_fact("open", grid.pixel_to_cell(foot)) != 0 and level <= elevation + reach
	for solid in near:
		var top: float = _top_at(solid, ground)
		var is_in_reach: bool = top >= level and top <= elevation + reach
		if solid.has("walkable") and is_in_reach and box_of(solid).grow(SEAM).has_point(ground):
			level = top
			open = true
	if not open or level < elevation - reach:
		level = slope["top"]
	for solid in near:
		var passable: float = level + give + step_height / (1.0 if solid.has("walkable") or give > 0 else 2.0)
		var is_in_the_way: bool = _top_at(solid, ground) > passable and solid["bottom"] < level + walk["height"]
		if is_in_the_way and box_of(solid).grow(walk["clearance"]).has_point(ground):
			return BLOCKED
	return level


# The floor under a body that physics has moved here from `elevation`, whatever is in its way. Where none is within a
# step, it is the nearest within a walker's height or `leap` pixels, or else `elevation` itself.
func floor_at(foot: Vector2, elevation: float, leap: float = 0.0) -> float:
	var ground: Vector2 = grid.pixel_to_ground(foot)
	var near: Array = _solids.get(ground.floor() + Vector2.ZERO, [])
	var slope: Dictionary = _slope_at(near, ground, elevation)
	var floors: Array = [cell_fact("floor", grid.pixel_to_cell(foot)), slope["top"]]
	for solid in near:
		if solid.has("walkable") and box_of(solid).grow(SEAM).has_point(ground):
			floors.append(_top_at(solid, ground))
	var highest: float = BLOCKED
	var nearest: float = BLOCKED
	for level in floors:
		if abs(level - elevation) <= _data["walk"]["stepHeight"] + slope["give"]:
			highest = max(highest, level)
		if abs(level - elevation) < abs(nearest - elevation):
			nearest = level
	if highest != BLOCKED:
		return highest
	return nearest if abs(nearest - elevation) <= max(leap, _data["walk"]["height"]) else elevation


# The top of the walkable wedges under a walker, or BLOCKED, and the pixels that they add to its step.
func _slope_at(near: Array, ground: Vector2, elevation: float) -> Dictionary:
	var clearance: float = _data["walk"]["clearance"]
	var slope: Dictionary = {"top": BLOCKED, "give": 0.0}
	for solid in near:
		if not solid.has("walkable") or not solid.has("rises"):
			continue
		var axis: int = _axis_of(solid)
		var outside: Vector2 = (ground - Grid.pair(solid["ground"])).abs() - Grid.pair(solid["footprint"]) / 2
		var give: float = (solid["top"] - solid["bottom"]) * clearance / max(solid["footprint"][axis], clearance)
		var top: float = _top_at(solid, ground)
		var is_over: bool = outside[axis] <= clearance and outside[1 - axis] <= SEAM
		if is_over and abs(top - elevation) <= _data["walk"]["stepHeight"] + give:
			slope = {"top": max(slope["top"], top), "give": max(slope["give"], give)}
	return slope


# Beside the footprint, the height of its nearest edge.
func _top_at(solid: Dictionary, ground: Vector2) -> float:
	if not solid.has("rises"):
		return float(solid["top"])
	var axis: int = _axis_of(solid)
	var length: float = solid["footprint"][axis]
	var along: float = (ground[axis] - solid["ground"][axis]) / length if length > 0 else 0.0
	var share: float = clamp(0.5 + (along if solid["rises"].begins_with("+") else -along), 0.0, 1.0)
	return solid["bottom"] + (solid["top"] - solid["bottom"]) * share


func _axis_of(wedge: Dictionary) -> int:
	return 0 if wedge["rises"].ends_with("x") else 1


# The ground under a solid, or an area of a cover.
static func box_of(solid: Dictionary) -> Rect2:
	var footprint: Vector2 = Grid.pair(solid["footprint"])
	return Rect2(Grid.pair(solid["ground"]) - footprint / 2, footprint)


# The whole cells of the ground that a box touches.
static func cells_of(box: Rect2) -> Array:
	var cells: Array = []
	for y in range(int(floor(box.position.y)), int(floor(box.end.y)) + 1):
		for x in range(int(floor(box.position.x)), int(floor(box.end.x)) + 1):
			cells.append(Vector2(x, y))
	return cells
