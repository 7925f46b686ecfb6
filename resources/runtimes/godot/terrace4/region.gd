## The ways of one storey in one chunk. They are baked in the game, for its own characters' size.
extends NavigationRegion2D

# Not a half, where many corners lie, and two regions could round one apart.
const ROUNDING: Vector2 = Vector2(0.47, 0.47)

@export var storey: int = 0
# These are in the level's navigation space, and the polygons reach a little beyond the area.
@export_storage var area: Rect2
@export_storage var floors: Array = []
@export_storage var walls: Array = []
# The prop that each wall belongs to, or 0.
@export_storage var owners: PackedInt32Array


## `absent` has the props that stand in nobody's way as its keys.
func bake(space: Transform2D, radius: float, absent: Dictionary) -> void:
	var source: NavigationMeshSourceGeometryData2D = NavigationMeshSourceGeometryData2D.new()
	for outline: PackedVector2Array in floors:
		source.add_traversable_outline(outline)
	for index: int in walls.size():
		if not absent.has(owners[index]):
			source.add_obstruction_outline(walls[index])
	var polygon: NavigationPolygon = NavigationPolygon.new()
	polygon.agent_radius = radius
	polygon.border_size = ceilf(2 * radius) + 1
	polygon.baking_rect = area.grow(polygon.border_size)
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	navigation_polygon = _on_whole_pixels(polygon, space)


# Godot joins polygons by the pixels that their corners lie on, so two corners on one pixel must be one corner.
func _on_whole_pixels(baked: NavigationPolygon, space: Transform2D) -> NavigationPolygon:
	var numbers: Dictionary = {}
	var renumbered: PackedInt32Array = []
	for vertex: Vector2 in space * baked.get_vertices():
		renumbered.append(numbers.get_or_add((vertex + ROUNDING).floor(), numbers.size()))
	var welded: NavigationPolygon = NavigationPolygon.new()
	var vertices: PackedVector2Array = numbers.keys()
	welded.set_vertices(vertices)
	for index: int in baked.get_polygon_count():
		var corners: PackedInt32Array = []
		for corner: int in baked.get_polygon(index):
			if not corners.has(renumbered[corner]):
				corners.append(renumbered[corner])
		for part: PackedInt32Array in _convex_parts(corners, vertices):
			welded.add_polygon(part)
	return welded


# Rounding can dent a polygon, and Godot would then take a part of it for lying outside.
func _convex_parts(corners: PackedInt32Array, vertices: PackedVector2Array) -> Array[PackedInt32Array]:
	if corners.size() < 3:
		return []
	var points: PackedVector2Array = Array(corners).map(func(corner: int) -> Vector2: return vertices[corner])
	var turns: Dictionary = {}
	for index: int in points.size():
		turns[signi(int((points[index - 1] - points[index - 2]).cross(points[index] - points[index - 1])))] = true
	var triangles: PackedInt32Array = []
	if 1 in turns and -1 in turns:
		triangles = Geometry2D.triangulate_polygon(points)
	var parts: Array[PackedInt32Array] = []
	for first: int in range(0, triangles.size(), 3):
		parts.append([corners[triangles[first]], corners[triangles[first + 1]], corners[triangles[first + 2]]])
	if parts.is_empty():
		parts.append(corners)
	return parts
