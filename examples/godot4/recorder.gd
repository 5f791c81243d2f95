extends Node
# For Godot 4. Written from its manual, and not run in it.
# With --record=FILE, writes a row for footfall each physics tick. The body needs a `state` variable.
# Put it below the body in the scene, so that it sees the tick's result.

const OPTION: String = "--record="

@export var body_path: NodePath

var _file: FileAccess
var _time: float = 0.0

@onready var _body: CharacterBody3D = get_node(body_path)


func _ready() -> void:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with(OPTION):
			_open(argument.trim_prefix(OPTION))
	set_physics_process(_file != null)


func _physics_process(delta: float) -> void:
	var feet: Vector3 = _body.global_position
	var state: String = str(_body.get("state"))
	_file.store_line("%.6f,%s,%.6f,%.6f,%.6f,%s" % [_time, state, feet.x, feet.y, feet.z, _body.is_on_floor()])
	_time += delta


func _exit_tree() -> void:
	if _file != null:
		_file.close()


func _open(path: String) -> void:
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file == null:
		printerr("cannot write ", path)
		get_tree().quit(1)
		return
	_file.store_line("time,state,x,y,z,grounded")
