## The main scene for Godot 4, which adds doors, chunks and fog. F toggles the fog.
extends "play.gd"

const Doors = preload("doors.gd")

var _doors: Doors = Doors.new()


func _ready() -> void:
	add_child(_doors)
	super()
	_doors.entered(get_node("Scene"), player.foot, player.elevation)
	get_node("Camera").position = player.foot


func _process(delta: float) -> void:
	super(delta)
	var level: Doors.Level = get_node("Scene")
	level.follow(player.foot, player.elevation, 0.0)
	var door: Dictionary = _doors.entered(level, player.foot, player.elevation)
	var arrival: Dictionary = {} if door.is_empty() else _doors.pass_through(level, door, self)
	if arrival.is_empty():
		return
	player.queue_free()
	_level = arrival["level"]
	_level.add_actors()
	player = _level.add_walker(_level.data["player"]["character"], arrival["foot"], arrival["elevation"])


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.keycode == KEY_F:
		var level: Doors.Level = get_node("Scene")
		level.data["sight"]["fog"] = not level.data["sight"]["fog"]
		level.fog.visible = level.data["sight"]["fog"]
