## Says which cells are seen from a cell, exactly as the editor does.

const Walkways = preload("walkways.gd")
# A cell is where, for each of these weights, |weight . (point - middle)| is below 1.
const HEX_BANDS: Array[Vector2i] = [Vector2i(1, -1), Vector2i(1, 2), Vector2i(2, 1)]
const SQUARE_BANDS: Array[Vector2i] = [Vector2i(2, 0), Vector2i(0, 2)]
const HAIR: float = 1e-7

var _ways: Walkways
var _map: Dictionary
var _lines: Dictionary = {}
# Around the eye of the last look, by axial offset.
var _fences: Dictionary = {}


## `map` is the bundle's "grid".
func _init(ways: Walkways, map: Dictionary) -> void:
	_ways = ways
	_map = map


## In no particular order; none from off the map.
func visible_from(cell: Vector2, radius: int, eye_height: float) -> Array[Vector2]:
	if not _is_on_map(cell):
		return []
	var reach: int = radius if _map["endless"] else mini(radius, _map["columns"] + _map["rows"])
	var centre: Vector2 = _ways.grid.to_axial(cell)
	var tops: Dictionary = {}
	var eyes: Dictionary = {}
	_fences.clear()
	for r: int in range(-reach - 2, reach + 3):
		for q: int in range(-reach - 2, reach + 3):
			var each: Vector2 = _ways.grid.from_axial(centre + Vector2(q, r))
			if _is_on_map(each):
				if not _ways.by_side("fences", each).is_empty():
					_fences[Vector2i(q, r)] = _ways.by_side("fences", each)
				tops[Vector2i(q, r)] = _ways.cell_fact("top", each)
				eyes[Vector2i(q, r)] = _ways.cell_fact("ground", each) + eye_height

	var seen: Array[Vector2] = [cell]
	for offset: Vector2i in eyes:
		if offset == Vector2i.ZERO or not _is_within(offset, reach):
			continue
		# A line is always followed from its lesser end, so both ends get the very same answer.
		var from: Vector2i = Vector2i.ZERO if offset > Vector2i.ZERO else offset
		var along: Vector2i = offset if offset > Vector2i.ZERO else -offset
		if _line_to(along).any(_is_clear.bind(from, along, eyes[from], eyes[from + along], tops)):
			seen.append(_ways.grid.from_axial(centre + Vector2(offset)))
	return seen


func _is_on_map(cell: Vector2) -> bool:
	return _map["endless"] or Rect2(0, 0, _map["columns"], _map["rows"]).has_point(cell)


func _is_within(offset: Vector2i, radius: int) -> bool:
	if _ways.grid.is_hex:
		return maxi(maxi(absi(offset.x), absi(offset.y)), absi(offset.x + offset.y)) <= radius
	return offset.length_squared() <= radius * (radius + 1)


func _is_clear(side: Array, from: Vector2i, along: Vector2i, from_eye: float, to_eye: float, tops: Dictionary) -> bool:
	for crossing: Array in side:
		var share: float = crossing[1] if to_eye > from_eye else crossing[2]
		if tops.get(from + crossing[0], -INF) > from_eye + share * (to_eye - from_eye):
			return false
	var ways_out: Array = _ways.grid.SIX_SIDES if _ways.grid.is_hex else _ways.grid.FOUR_SIDES
	var last: Array = [Vector2i.ZERO, 0.0, 0.5 if side.is_empty() else side[0][1]]
	for next: Array in [] if _fences.is_empty() else side + [[along]]:
		var edge: int = ways_out.find(Vector2(next[0] - last[0]))
		var top: float = _fences[from + last[0]][edge] if edge >= 0 and _fences.has(from + last[0]) else -1.0
		if top != -1 and top > from_eye + last[2] * (to_eye - from_eye):
			return false
		last = next
	return true


# The cells between the origin and an offset, each with the shares of the line at which it is entered and left: for the
# line slid a hair to one side, and to the other.
func _line_to(end: Vector2i) -> Array:
	if _lines.has(end):
		return _lines[end]
	var length: int = maxi(absi(end.x), absi(end.y))
	var sides: Array = [[], []]
	for step: int in length + 1:
		var share: float = float(step) / length
		var middle: Vector2i = Vector2i(floori(end.x * share + 0.5), floori(end.y * share + 0.5))
		for off: int in range(-2, 3):
			var cell: Vector2i = middle + (Vector2i(0, off) if absi(end.x) == length else Vector2i(off, 0))
			if cell != Vector2i.ZERO and cell != end:
				sides[0].append_array(_crossing_of(cell, end, HAIR))
				sides[1].append_array(_crossing_of(cell, end, -HAIR))
	for side: Array in sides:
		side.sort_custom(func(a: Array, b: Array) -> bool: return a[1] < b[1])
	_lines[end] = sides
	return sides


func _crossing_of(cell: Vector2i, end: Vector2i, slide: float) -> Array:
	var is_hex: bool = _ways.grid.is_hex
	var aside: Vector2i = Vector2i(end.x + 2 * end.y, -2 * end.x - end.y) if is_hex else Vector2i(end.y, -end.x)
	var enters: float = 0.0
	var leaves: float = 1.0
	for band: Vector2i in HEX_BANDS if is_hex else SQUARE_BANDS:
		var first: float = band.x * (aside.x * slide - cell.x) + band.y * (aside.y * slide - cell.y)
		var change: float = band.x * end.x + band.y * end.y
		if change == 0 and absf(first) >= 1:
			return []
		if change != 0:
			enters = maxf(enters, minf((-1 - first) / change, (1 - first) / change))
			leaves = minf(leaves, maxf((-1 - first) / change, (1 - first) / change))
	return [[cell, enters, leaves]] if enters < leaves else []
