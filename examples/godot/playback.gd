extends Node
# With --play=FILE, presses the game's actions as a CSV from `footfall export` says, one row each physics
# frame, and quits after the last. Put it above the player in the scene, so that it runs first.

const OPTION: String = "--play="
# For each column, the action that a value above 0 presses, and the one that a value below 0 does.
const ACTIONS: Dictionary = {
	"input.jump": ["jump"],
	"input.move.x": ["move_right", "move_left"],
	"input.move.y": ["move_forward", "move_back"],
}

var _header: PoolStringArray
var _rows: Array = []
var _frame: int = 0


func _ready() -> void:
	set_physics_process(false)
	for argument in OS.get_cmdline_args():
		if argument.begins_with(OPTION):
			_read(argument.trim_prefix(OPTION))


func _physics_process(_delta: float) -> void:
	var row: PoolStringArray = _rows[_frame]
	for column in range(_header.size()):
		var strength: float = float(row[column])
		for action in ACTIONS.get(_header[column], []):
			_hold(action, strength)
			strength = -strength
	_frame += 1
	if _frame == _rows.size():
		set_physics_process(false)
		get_tree().quit()


func _read(path: String) -> void:
	var file: File = File.new()
	if file.open(path, File.READ) == OK:
		_header = file.get_csv_line()
		while file.get_position() < file.get_len():
			_rows.append(file.get_csv_line())
	if _rows.empty():
		printerr("cannot read any input from ", path)
		get_tree().quit(1)
	set_physics_process(not _rows.empty())


func _hold(action: String, strength: float) -> void:
	if strength <= 0.0:
		if Input.is_action_pressed(action):
			Input.action_release(action)
	# Pressing again on every frame would make a held button "just pressed" on every frame.
	elif not is_equal_approx(Input.get_action_strength(action), strength):
		Input.action_press(action, strength)
