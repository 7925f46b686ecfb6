## Loads the chunks of a level round the camera and round characters, and lets the others go. With no camera it loads
## them all. A chunk's nodes join those of the level. A chunk with things that a game may have changed is only taken
## out of the tree, so they are found as they were left.
extends Node

const HOLDERS: Array[String] = ["Sorted", "Props", "Shapes", "Collision", "Barriers", "Navigation"]
const BYTES_OF_CELL: int = 12

## How many pixels beyond the view chunks are loaded, one in a frame. They go at twice that distance.
var margin: float = 384.0

var _level: Node2D
var _list: Array
var _bounds: Array[Rect2] = []
var _layers: Dictionary = {}
# By place in the list: the "nodes" with their "holders", the "tiles" and the "data".
var _parts: Dictionary = {}
var _shown: Dictionary = {}
var _kept_around: Array = []
# The places of the pieces under Sorted in the whole level's order, rising, and the node at each.
var _places: PackedInt32Array = []
var _pieces: Dictionary = {}
var _settled_for: Array[Rect2] = []


func _init(level: Node2D) -> void:
	_level = level
	_list = level.data["chunks"]
	for chunk: Dictionary in _list:
		_bounds.append(Rect2(chunk["bounds"][0], chunk["bounds"][1], chunk["bounds"][2], chunk["bounds"][3]))
	for layer: Node in level.get_node("Ground").get_children() + level.get_node("Overlays").get_children():
		if layer is TileMapLayer:
			_layers[layer.get_meta("id", 0)] = layer


func _ready() -> void:
	# By then the game's camera is in the tree too.
	_process.call_deferred(0.0)


func _process(_delta: float) -> void:
	var areas: Array[Rect2] = _needed_areas()
	if areas == _settled_for:
		return
	var coming: int = -1
	for index: int in _list.size():
		var away: float = _distance(_bounds[index], areas)
		if _shown.has(index) and away > 2 * margin:
			_hide(index)
		elif not _shown.has(index) and away <= 0:
			_show(index)
		elif not _shown.has(index) and away <= margin:
			coming = index
	if coming >= 0:
		_show(coming)
	else:
		_settled_for = areas


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for index: int in _parts:
			for node: Variant in [] if _shown.has(index) else _parts[index]["nodes"]:
				if is_instance_valid(node) and node.get_parent() == null:
					node.free()


## From now on, what lies round this node stays loaded.
func keep_around(node: Node2D) -> void:
	_kept_around = _kept_around.filter(is_instance_valid)
	if not _kept_around.has(node):
		_kept_around.append(node)
	load_around(_level.to_local(node.global_position))


func load_around(pixel: Vector2) -> void:
	for index: int in _list.size():
		if not _shown.has(index) and _bounds[index].intersects(_area_round(pixel)):
			_show(index)


## Makes the nodes of the listed things whose "id", "name" or "class" has this value, though they may be far away.
func fetch(key: String, value: Variant) -> void:
	for index: int in _list.size():
		for thing: Dictionary in _list[index]["things"]:
			if not _parts.has(index) and thing.get(key) == value:
				_load(index)


func _area_round(pixel: Vector2) -> Rect2:
	return Rect2(pixel, Vector2.ZERO).grow(2 * _level.grid.stride.x)


func _needed_areas() -> Array[Rect2]:
	if get_viewport().get_camera_2d() == null:
		return [Rect2(-1e9, -1e9, 2e9, 2e9)]
	var areas: Array[Rect2] = [_level.view()]
	for layer: TileMapLayer in _layers.values():
		if layer.has_meta("parallax"):
			areas.append(Rect2(areas[0].position - layer.position, areas[0].size))
	for node: Variant in _kept_around:
		if is_instance_valid(node) and node.is_inside_tree():
			areas.append(_area_round(_level.to_local(node.global_position)))
	# In coarse steps, so that most frames find nothing new.
	for index: int in areas.size():
		areas[index] = Rect2(areas[index].position.snappedf(64), areas[index].size.snappedf(64)).grow(64)
	return areas


func _distance(box: Rect2, areas: Array[Rect2]) -> float:
	var least: float = INF
	for area: Rect2 in areas:
		var gaps: Vector2 = (box.position - area.end).max(area.position - box.end)
		least = minf(least, maxf(gaps.x, gaps.y))
	return least


func _load(index: int) -> void:
	var root: Node = load(_level.folder().path_join(_list[index]["file"])).instantiate()
	var nodes: Array[Node] = []
	var holders: Array[String] = []
	for holder: String in HOLDERS:
		var children: Array[Node] = root.get_node(holder).get_children()
		for child: int in range(children.size() - 1, -1, -1):
			children[child].owner = null
			root.get_node(holder).remove_child(children[child])
			holders.append(holder)
		nodes.append_array(children)
	_parts[index] = {
		"nodes": [] + nodes, "holders": holders, "tiles": root.get_meta("tiles"), "data": root.get_meta("terrace")
	}
	root.free()
	_level.take_in(nodes)
	_level.navigation.take(nodes)
	_parts[index]["ids"] = nodes.map(func(node: Node) -> int: return node.get_meta("id", 0))


func _show(index: int) -> void:
	if not _parts.has(index):
		_load(index)
	_shown[index] = true
	var part: Dictionary = _parts[index]
	_level.ways.add(part["data"])
	_paint(part["tiles"], true)
	for place: int in part["nodes"].size():
		var node: Variant = part["nodes"][place]
		if not is_instance_valid(node) or node.get_parent() != null:
			continue
		_level.get_node(part["holders"][place]).add_child(node)
		if part["holders"][place] == "Sorted" and not node.has_meta("stands_in"):
			_put_in_order(node)


# Pieces of one depth are drawn in the order of the tree.
func _put_in_order(piece: Node) -> void:
	var place: int = piece.get_meta("index", 0)
	var next: int = _places.bsearch(place)
	_places.insert(next, place)
	_pieces[place] = piece
	for later: int in range(next + 1, _places.size()):
		var other: Variant = _pieces[_places[later]]
		if is_instance_valid(other) and other.get_parent() == piece.get_parent():
			piece.get_parent().move_child(piece, other.get_index())
			return


func _hide(index: int) -> void:
	var part: Dictionary = _parts[index]
	_shown.erase(index)
	_level.ways.remove(part["data"])
	_paint(part["tiles"], false)
	var is_absent: Callable = func(id: int) -> bool: return id in _level.things.absent
	var is_kept: bool = not _list[index]["things"].is_empty() or part["ids"].any(is_absent)
	var gone: Array = []
	for place: int in part["nodes"].size():
		var node: Variant = part["nodes"][place]
		if not is_instance_valid(node):
			continue
		is_kept = is_kept or node.has_meta("stands_in")
		if node.get_parent() != _level.get_node(part["holders"][place]):
			# The game has taken it.
			part["nodes"][place] = null
		elif not (node.has_meta("stands_in") and _is_in_shown_chunk(node)):
			node.get_parent().remove_child(node)
			gone.append(node)
	for place: int in _pieces.keys():
		if not is_instance_valid(_pieces[place]) or _pieces[place].get_parent() == null:
			_pieces.erase(place)
			_places.remove_at(_places.bsearch(place))
	if not is_kept:
		_level.things.forget(gone)
		for node: Node in gone:
			node.free()
		_parts.erase(index)


# One of the game's own things that has walked off to there stays.
func _is_in_shown_chunk(node: Node) -> bool:
	return node is Node2D and _shown.keys().any(func(index: int) -> bool: return _bounds[index].has_point(node.position))


func _paint(tiles: Dictionary, paints: bool) -> void:
	for id: int in tiles:
		var layer: TileMapLayer = _layers[id]
		var bytes: PackedByteArray = tiles[id]
		for at: int in range(2, bytes.size(), BYTES_OF_CELL):
			var cell: Vector2i = Vector2i(bytes.decode_s16(at), bytes.decode_s16(at + 2))
			var source: int = bytes.decode_u16(at + 4) if paints else -1
			layer.set_cell(cell, source, Vector2i(bytes.decode_u16(at + 6), bytes.decode_u16(at + 8)))
