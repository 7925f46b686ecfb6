## A prop or a shape. Hiding or freeing it does the same to its pieces and its collision.
extends Node2D

## Whether it stands in anybody's way has changed.
signal _terrace_toggled(is_there: bool)

# What belongs to it but lies elsewhere in the level.
var _terrace_parts: Array = []
var _terrace_is_there: bool = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED:
		_terrace_show()
	elif what == NOTIFICATION_PREDELETE:
		for part: Variant in _terrace_parts:
			if is_instance_valid(part):
				part.queue_free()
		_terrace_toggled.emit(false)


func _terrace_show() -> void:
	if _terrace_is_there == visible:
		return
	_terrace_is_there = visible
	for part: Variant in _terrace_parts + find_children("*", "Node2D", true, false):
		if not is_instance_valid(part):
			continue
		if part is CollisionPolygon2D or part is CollisionShape2D:
			part.set_deferred("disabled", not visible)
		elif not is_ancestor_of(part):
			part.visible = visible
	_terrace_toggled.emit(visible)


# For a thing that the game's own scene stands in for.
func _terrace_follow(stand_in: Node2D) -> void:
	var leave: Callable = func() -> void:
		if stand_in.is_queued_for_deletion():
			queue_free()
	stand_in.visibility_changed.connect(func() -> void: visible = stand_in.visible)
	stand_in.tree_exiting.connect(leave)
