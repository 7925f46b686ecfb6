## Covers what is not in sight: a picture with a texel for each cell, stretched smoothly over the view.
extends Sprite2D

const Exploration = preload("exploration.gd")
const Sight = preload("sight.gd")
const Walkways = preload("walkways.gd")
# Along a side of the picture. Further out, a texel stands for several cells.
const MOST_TEXELS: int = 128
# The picture moves by this many texels, and reaches as far beyond the view.
const BLOCK: int = 4

var sight: Sight
## It begins with what the map says is known.
var explored: Exploration = Exploration.new()
## The bundle's "sight": "radius", "eyeHeight", "fogColour" and "fogDensity" can be changed here.
var settings: Dictionary

var _ways: Walkways
var _in_sight: Exploration = Exploration.new()
var _last_look: Array = []
var _painted: Array = []
var _highest_floor: float = 0.0
# From axial coordinates to scene pixels.
var _lattice: Transform2D


func _init(ways: Walkways, data: Dictionary) -> void:
	name = "Fog"
	centered = false
	texture_filter = TEXTURE_FILTER_LINEAR
	_ways = ways
	settings = data["sight"]
	sight = Sight.new(ways, data["grid"])
	explored.merge(data["explored"])
	var centres: Array = [Vector2.RIGHT, Vector2.DOWN, Vector2.ZERO].map(ways.grid.from_axial)
	centres = centres.map(ways.grid.cell_to_pixel)
	_lattice = Transform2D(centres[0] - centres[2], centres[1] - centres[2], centres[2])


func _process(_delta: float) -> void:
	if not visible:
		return
	var view: Rect2 = _lattice.affine_inverse() * get_parent().view()
	var cells: int = ceili(maxf(view.size.x, view.size.y) / MOST_TEXELS)
	var corner: Vector2i = (Vector2i((view.position / cells / BLOCK).floor()) - Vector2i.ONE) * BLOCK
	var size: Vector2i = Vector2i((view.size / cells).ceil()) + Vector2i.ONE * 3 * BLOCK
	var wanted: Array = [corner, size, cells, explored.count, settings.hash(), _last_look]
	if wanted != _painted:
		_painted = wanted
		_paint(corner, size, cells)


## Looks from these cells. It costs nothing unless they, or the settings, have changed.
func look(viewers: Array[Vector2]) -> void:
	var wanted: Array = [settings["radius"], settings["eyeHeight"], viewers.duplicate()]
	if wanted == _last_look:
		return
	_last_look = wanted
	_in_sight = Exploration.new()
	for viewer: Vector2 in viewers:
		var seen: Array[Vector2] = sight.visible_from(viewer, settings["radius"], settings["eyeHeight"])
		_in_sight.mark(seen)
		explored.mark(seen)
		for cell: Vector2 in seen:
			_highest_floor = maxf(_highest_floor, _ways.cell_fact("floor", cell))


## 0 for unexplored, 0.5 for remembered, and 1 for in sight.
func state_at(cell: Vector2) -> float:
	return 1.0 if _in_sight.contains(cell) else 0.5 if explored.contains(cell) else 0.0


func _paint(corner: Vector2i, size: Vector2i, cells: int) -> void:
	var colour: Color = Color.html(settings["fogColour"].right(6))
	var picture: Image = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	for y: int in size.y:
		for x: int in size.x:
			colour.a = (1 - state_at(_seen_at(Vector2((corner + Vector2i(x, y)) * cells)))) * settings["fogDensity"]
			picture.set_pixel(x, y, colour)
	texture = ImageTexture.create_from_image(picture)
	transform = _lattice * Transform2D(0, Vector2.ONE * cells, 0, (Vector2(corner) - Vector2(0.5, 0.5)) * cells)


# A raised cell is drawn over those behind it.
func _seen_at(axial: Vector2) -> Vector2:
	var height: float = _highest_floor
	while height > 0:
		var cell: Vector2 = _ways.grid.pixel_to_cell(_lattice * axial + Vector2(0, height))
		if _ways.cell_fact("floor", cell) >= height:
			return cell
		height -= maxf(8, _highest_floor / 4)
	return _ways.grid.from_axial(axial)
