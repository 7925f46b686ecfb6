## Finds the things of a level, ties each to its pieces, and fills in the fields that lead to other nodes.

const Height = preload("height.gd")
const Thing = preload("thing.gd")

## The ids of those that are hidden or gone, as keys.
var absent: Dictionary = {}

var _level: Node2D
var _markers: Dictionary = {}
var _stand_ins: Dictionary = {}


func _init(level: Node2D) -> void:
	_level = level


func by_id(id: int) -> Node2D:
	var node: Variant = _stand_ins.get(id, _markers.get(id))
	return node if is_instance_valid(node) and not node.is_queued_for_deletion() else null


## Those whose metadata has this value.
func all_with(key: String, value: String) -> Array[Node2D]:
	var found: Array[Node2D] = []
	for id: int in _markers:
		var node: Node2D = by_id(id)
		if node != null and node.get_meta(key, "") == value:
			found.append(node)
	return found


## Takes new children of Sorted, Props, Shapes and Collision.
func take(nodes: Array[Node]) -> void:
	for node: Node in nodes:
		if node is Thing and not node.has_meta("stands_in"):
			_markers[node.get_meta("id")] = node
			node._terrace_toggled.connect(_note.bind(node.get_meta("id")))
	for node: Node in nodes + _layer_sprites():
		if node.has_meta("stands_in"):
			_take_stand_in(node)
		elif not node is Thing:
			for part: Node in node.get_children() if node.has_meta("group") else [node]:
				_tie(part)
	for node: Node in nodes:
		if node is Thing:
			node._terrace_show()
		var links: Dictionary = node.get_meta("links", {})
		for variable: String in links:
			_fill(node, variable, links[variable])


## For a chunk whose nodes are about to be freed, though its things are not gone.
func forget(nodes: Array) -> void:
	for node: Variant in nodes:
		if is_instance_valid(node) and node is Thing:
			_markers.erase(node.get_meta("id"))
			node._terrace_toggled.disconnect(_note.bind(node.get_meta("id")))
			node._terrace_parts = []


func _layer_sprites() -> Array[Node]:
	var sprites: Array[Node] = []
	for layer: Node in _level.get_node("Ground").get_children() + _level.get_node("Overlays").get_children():
		if layer.get_meta("kind", "") == "props":
			sprites.append_array(layer.get_children())
	return sprites


func _tie(part: Node) -> void:
	var marker: Variant = _markers.get(part.get_meta("prop", 0))
	if is_instance_valid(marker) and not marker._terrace_parts.has(part):
		marker._terrace_parts.append(part)


func _take_stand_in(node: Node) -> void:
	var elevation: float = node.get_meta("elevation", 0.0)
	Height.lift(node, elevation)
	Height.move_layers(node, 1, _level.layer_of(_level.storey_at(elevation)))
	var marker: Thing = _markers.get(node.get_meta("id", 0))
	if marker == null or not node is Node2D:
		return
	_stand_ins[node.get_meta("id")] = node
	marker._terrace_follow(node)
	# A scene that has a body of its own decides for itself what it blocks.
	if node is PhysicsBody2D or not node.find_children("*", "PhysicsBody2D", true, false).is_empty():
		for body: StaticBody2D in marker.find_children("*", "StaticBody2D", false, false):
			body.collision_layer = 0


func _note(is_there: bool, id: int) -> void:
	if is_there:
		absent.erase(id)
	else:
		absent[id] = true
	if is_instance_valid(_level) and _level.is_inside_tree():
		_level.navigation.reopen(id)


func _fill(node: Node, variable: String, field_name: String) -> void:
	if not variable in node:
		return
	var field: Dictionary = node.get_meta("fields")[field_name]
	var value: Variant = _value_of(field, node, field_name)
	match typeof(node.get(variable)):
		TYPE_ARRAY:
			node.get(variable).assign(value if value is Array else [value])
		TYPE_INT:
			node.set(variable, field["value"] if field["kind"] == "reference" else 0)
		TYPE_NODE_PATH:
			var can_be_reached: bool = value is Node and _level.is_ancestor_of(value) and _level.is_ancestor_of(node)
			node.set(variable, node.get_path_to(value) if can_be_reached else NodePath())
		_:
			node.set(variable, value)


func _value_of(field: Dictionary, node: Node, field_name: String = "") -> Variant:
	var value: Variant = field["value"]
	match field["kind"]:
		"reference":
			value = null if field.has("map") else _level.thing(value)
		"route":
			value = null if value.is_empty() else _path_of(value, _markers.get(node.get_meta("id", 0), node), field_name)
		"cell":
			value = Vector2i(-1, -1) if value == null else Vector2i(value[0], value[1])
		"colour":
			# Terrace puts the alpha first.
			value = Color.from_string(value.right(6) + value.substr(1, value.length() - 7), Color.TRANSPARENT)
		"list":
			value = value.map(_value_of.bind(node))
		"nested":
			value = {}
			for member: String in field["value"]:
				value[member] = _value_of(field["value"][member], node)
	return value


func _path_of(cells: Array, holder: Node2D, field_name: String) -> Path2D:
	for child: Node in holder.get_children():
		if child.has_meta("field") and child.get_meta("field") == field_name:
			return child
	var path: Path2D = Path2D.new()
	path.curve = Curve2D.new()
	for cell: Array in cells:
		path.curve.add_point(_level.grid.cell_to_pixel(Vector2(cell[0], cell[1])) - holder.position)
	holder.add_child(path)
	return path
