extends KinematicBody
# The game's own character, which knows nothing of footfall.

const SPEED: float = 4.0
const GRAVITY: float = 15.0
const SNAP_DISTANCE: float = 0.1

export var jump_speed: float = 6.0
# Seconds after leaving a ledge in which a jump still works.
export var coyote_time: float = 0.11

var state: String = "Idle"
var velocity: Vector3 = Vector3.ZERO

var _coyote_left: float = 0.0


func _physics_process(delta: float) -> void:
	velocity.x = SPEED * (Input.get_action_strength("move_right") - Input.get_action_strength("move_left"))
	velocity.z = SPEED * (Input.get_action_strength("move_back") - Input.get_action_strength("move_forward"))
	velocity.y -= GRAVITY * delta
	# Without the snap, is_on_floor() flickers during a run.
	var snap: Vector3 = Vector3.DOWN * SNAP_DISTANCE
	_coyote_left = coyote_time if is_on_floor() else _coyote_left - delta
	if (is_on_floor() or _coyote_left > 0.0) and Input.is_action_just_pressed("jump"):
		velocity.y = jump_speed
		_coyote_left = 0.0
		snap = Vector3.ZERO
	velocity = move_and_slide_with_snap(velocity, snap, Vector3.UP)

	if is_on_floor():
		state = "Run" if Vector2(velocity.x, velocity.z).length() > 0.1 else "Idle"
	else:
		state = "Jump" if velocity.y > 0.0 else "Fall"
