# Says how far each roof and upper floor has faded.

const Grid = preload("grid.gd")
const Walkways = preload("walkways.gd")

var _data: Dictionary
var _grid: Grid
var _list: Array
# From 0 to 1 for each cover.
var _fades: Array = []
# Pairs of a cover and one of its areas, by the cell of the ground that they touch.
var _areas: Dictionary = {}


func _init(data: Dictionary, grid: Grid) -> void:
	_data = data
	_grid = grid
	_list = data.get("covers", [])
	for cover in range(_list.size()):
		_fades.append(0.0)
		for area in _list[cover]["areas"]:
			var box: Rect2 = Walkways.box_of(area).grow(Walkways.SEAM)
			for cell in Walkways.cells_of(box):
				_areas[cell] = _areas.get(cell, []) + [[cover, box]]


# The covers that fade for a walker: of each building that it is in, all that are above it.
func over(foot: Vector2, elevation: float) -> Array:
	var buildings: Array = []
	for cover in _at(foot):
		if _is_above(cover, elevation):
			buildings.append(_list[cover]["building"])
	var faded: Array = []
	for cover in range(_list.size()):
		if buildings.has(_list[cover]["building"]) and _is_above(cover, elevation):
			faded.append(cover)
	return faded


# Fades the covers over a walker a little further, and brings the others back. Returns those that changed.
func advance(foot: Vector2, elevation: float, seconds: float) -> Array:
	var faded: Array = over(foot, elevation)
	var changed: Array = []
	for cover in range(_list.size()):
		var change: float = seconds / _data["coverFade"]["seconds"]
		var fade: float = clamp(_fades[cover] + (change if faded.has(cover) else -change), 0.0, 1.0)
		if fade != _fades[cover]:
			_fades[cover] = fade
			changed.append(cover)
	return changed


# The share of their opacity that a cover's pieces have now.
func opacity_of(cover: int) -> float:
	return 1.0 - _fades[cover] * (1.0 - _data["coverFade"]["opacity"])


# The same for a walker, which fades with the floor that it stands on.
func opacity_at(foot: Vector2, elevation: float) -> float:
	var opacity: float = 1.0
	for cover in _at(foot):
		if not _is_above(cover, elevation):
			opacity = min(opacity, opacity_of(cover))
	return opacity


func _at(foot: Vector2) -> Array:
	var ground: Vector2 = _grid.pixel_to_ground(foot)
	var covers: Array = []
	for entry in _areas.get(ground.floor() + Vector2.ZERO, []):
		if entry[1].has_point(ground):
			covers.append(entry[0])
	return covers


func _is_above(cover: int, elevation: float) -> bool:
	return _list[cover]["bottom"] >= elevation + _data["walk"]["height"] / 2.0
