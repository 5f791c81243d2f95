extends Node
# For Godot 4. Written from its manual, and not run in it.
# With --play=FILE, presses the game's actions as footfall's CSV says, one row each physics tick, and quits
# after the last. With --tuning=FILE, sets the body's variables. Put it above the body, so that it runs first.

# For each column, the action that a value above 0 presses, and the one that a value below 0 does.
const ACTIONS: Dictionary = {
	"input.jump": ["jump"],
	"input.move.x": ["move_right", "move_left"],
	"input.move.y": ["move_forward", "move_back"],
}

@export var body_path: NodePath

var _header: PackedStringArray
var _rows: Array = []
var _frame: int = 0
var _status: int = 0
# From 4.3 on, a press counts as "just pressed" only on the tick after the one that made it.
var _presses_lag: bool = Engine.get_version_info().hex >= 0x040300


func _ready() -> void:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--play="):
			_read(argument.trim_prefix("--play="))
		elif argument.begins_with("--tuning="):
			_tune(argument.trim_prefix("--tuning="))
	set_physics_process(not _rows.is_empty())
	if _presses_lag:
		_press(0)


func _physics_process(_delta: float) -> void:
	if _presses_lag:
		# Deferred, so that no node sees the next row during this tick.
		_press.call_deferred(_frame + 1)
	else:
		_press(_frame)
	_frame += 1
	if _frame == _rows.size():
		set_physics_process(false)
		get_tree().quit(_status)


func _read(path: String) -> void:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file != null:
		_header = file.get_csv_line()
		while file.get_position() < file.get_length():
			_rows.append(file.get_csv_line())
	if _rows.is_empty():
		_fail("cannot read any input from " + path)
	elif _rows.size() > 1:
		Engine.physics_ticks_per_second = roundi(1.0 / float(_rows[1][_header.find("time")]))


func _tune(path: String) -> void:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		_fail("cannot read the tuning from " + path)
		return
	var tuning: Dictionary = JSON.parse_string(file.get_as_text())
	var body: Node = get_node(body_path)
	for key in tuning:
		var variable: NodePath = NodePath(key.replace(".", ":"))
		if body.get_indexed(variable) == null:
			_fail("%s has no variable %s" % [body.name, key])
		body.set_indexed(variable, tuning[key])


func _press(frame: int) -> void:
	if frame >= _rows.size():
		return
	for column in range(_header.size()):
		var strength: float = float(_rows[frame][column])
		if strength != 0.0 and _header[column].begins_with("input.") and not ACTIONS.has(_header[column]):
			_fail("ACTIONS in playback.gd has no " + _header[column])
		for action in ACTIONS.get(_header[column], []):
			_hold(action, strength)
			strength = -strength


func _hold(action: String, strength: float) -> void:
	if strength <= 0.0:
		if Input.is_action_pressed(action):
			Input.action_release(action)
	# Pressing again on every frame would make a held button "just pressed" on every frame.
	elif not is_equal_approx(Input.get_action_strength(action), strength):
		Input.action_press(action, strength)


func _fail(message: String) -> void:
	printerr(message)
	_status = 1
	get_tree().quit(_status)
