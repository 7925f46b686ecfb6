# The main scene: the arrow keys, or a held mouse button, walk the player, and the camera follows.
extends Node2D

const Level = preload("scene.gd")
const Walker = preload("walker.gd")

var player: Walker
var _level: Level


func _ready() -> void:
	_level = get_node("Scene")
	_level.add_actors()
	var start: Dictionary = _level.data["player"]
	player = _level.add_walker(start["character"], Vector2(start["foot"][0], start["foot"][1]), start["elevation"])


func _process(delta: float) -> void:
	var seen_at: Vector2 = player.foot - Vector2(0, player.elevation)
	var direction: Vector2 = Vector2(
		Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left"),
		Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	)
	if Input.get_mouse_button_mask() & 1 and get_global_mouse_position().distance_to(seen_at) > 4:
		direction = (get_global_mouse_position() - seen_at) / _level.grid.stride
	if direction != Vector2.ZERO:
		player.steer(direction, min(delta, 0.1))
	player.play("idle" if direction == Vector2.ZERO else "walk")
	_level.fade_covers(player.foot, player.elevation, delta)
	var view_centre: Vector2 = (player.foot - Vector2(0, player.elevation)).round()
	get_node("Camera").set("position", view_centre)
	_level.apply_parallax(view_centre)
