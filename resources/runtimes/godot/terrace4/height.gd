## A node always stands at ground level, where physics and sorting need it. Its height shows in other ways.


## Moves what is seen of a node up the screen.
static func lift(node: Node, pixels: float) -> void:
	for child: Node in node.get_children():
		var collides: bool = child is CollisionShape2D or child is CollisionPolygon2D or child is CollisionObject2D
		var stays: bool = collides or child is RayCast2D or child is ShapeCast2D
		if (child is Node2D or child is Control) and not stays:
			child.position.y -= pixels / (node.scale.y if node is Node2D and node.scale.y != 0 else 1.0)


## Moves a node, and all that is in it, from one storey's physics layer to another's.
static func move_layers(node: Node, from: int, to: int) -> void:
	for each: Node in [node] + node.find_children("*", "Node2D", true, false):
		for key: String in ["collision_layer", "collision_mask"]:
			if key in each and each.get(key) & from:
				each.set(key, each.get(key) & ~from | to)
