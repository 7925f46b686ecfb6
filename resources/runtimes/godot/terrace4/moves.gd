## Terrains, ranges and paths from cell to cell on the ground storey. It knows only the chunks that are loaded.

const Walkways = preload("walkways.gd")

var _ways: Walkways
var _terrains: Array


## `terrains` is the bundle's.
func _init(ways: Walkways, terrains: Array) -> void:
	_ways = ways
	_terrains = terrains


## Its "name", and its "cost", "blocked" and "height" where it has them; empty for none.
func terrain_at(cell: Vector2) -> Dictionary:
	var number: int = int(_ways.cell_fact("terrain", cell))
	return _terrains[number - 1] if number > 0 else {}


## The neighbours that a road or a river of this name leads to, or that lie beyond such a border.
func neighbours_across(cell: Vector2, terrain_name: String) -> Array[Vector2]:
	var edges: Dictionary = _ways.chunk_of(cell).get("edges", {})
	var sides: int = 0
	for index: String in edges:
		if _terrains[int(index)]["name"] == terrain_name:
			sides |= int(edges[index][Walkways.index_of(cell)])
	var around: Array = _ways.grid.neighbours(cell)
	var found: Array[Vector2] = []
	for side: int in around.size():
		if sides >> side & 1:
			found.append(around[side])
	return found


## The cost of a step to each neighbour; -1 where it can't be made.
func step_costs(cell: Vector2) -> Array:
	var exits: Array = _ways.by_side("exits", cell)
	return _ways.grid.neighbours(cell).map(_cost_of) if exits.is_empty() else exits


## The cost of each cell that can be reached for at most `budget`, the cheapest first.
func range_from(start: Vector2, budget: float) -> Dictionary:
	var reached: Dictionary = _search(start, budget, Vector2.INF)
	for cell: Vector2 in reached:
		reached[cell] = reached[cell][0]
	return reached


## The cheapest way, with both of its ends; empty if there is none within `budget`.
func path(start: Vector2, goal: Vector2, budget: float = INF) -> Array[Vector2]:
	var reached: Dictionary = _search(start, budget, goal)
	var way: Array[Vector2] = []
	var cell: Vector2 = goal
	while reached.has(cell):
		way.append(cell)
		cell = reached[cell][2]
	way.reverse()
	return way


func _cost_of(cell: Vector2) -> float:
	if _ways.cell_fact("open", cell) == 0:
		return -1.0
	return _ways.cell_fact("cost", cell) if _ways.chunk_of(cell).has("cost") else 1.0


# By cell: its cost, itself, and the cell before it.
func _search(start: Vector2, budget: float, goal: Vector2) -> Dictionary:
	var is_dearer: Callable = func(a: Array, b: Array) -> bool: return a[0] > b[0]
	var reached: Dictionary = {}
	var waiting: Array = [[0.0, start + Vector2.ZERO, Vector2.INF]]
	while not waiting.is_empty() and not reached.has(goal):
		var here: Array = waiting.pop_back()
		if reached.has(here[1]):
			continue
		reached[here[1]] = here
		var costs: Array = step_costs(here[1])
		var around: Array = _ways.grid.neighbours(here[1])
		for side: int in around.size():
			var step: Array = [here[0] + costs[side], around[side] + Vector2.ZERO, here[1]]
			if costs[side] >= 0 and step[0] <= budget + 1e-9 and not reached.has(step[1]):
				waiting.insert(waiting.bsearch_custom(step, is_dearer), step)
	return reached
