extends KinematicBody
# The game's own character, which knows nothing of footfall.

const SPEED: float = 4.0
const JUMP_SPEED: float = 6.0
const GRAVITY: float = 15.0
const SNAP_DISTANCE: float = 0.1

var state: String = "Idle"
var velocity: Vector3 = Vector3.ZERO


func _physics_process(delta: float) -> void:
	velocity.x = SPEED * (Input.get_action_strength("move_right") - Input.get_action_strength("move_left"))
	velocity.z = SPEED * (Input.get_action_strength("move_back") - Input.get_action_strength("move_forward"))
	velocity.y -= GRAVITY * delta
	# Without the snap, is_on_floor() flickers during a run.
	var snap: Vector3 = Vector3.DOWN * SNAP_DISTANCE
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = JUMP_SPEED
		snap = Vector3.ZERO
	velocity = move_and_slide_with_snap(velocity, snap, Vector3.UP)

	if is_on_floor():
		state = "Run" if Vector2(velocity.x, velocity.z).length() > 0.1 else "Idle"
	else:
		state = "Jump" if velocity.y > 0.0 else "Fall"
