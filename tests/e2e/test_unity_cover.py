"""`cover` on a game's own scripts."""
import tomllib

import pytest
from unity import add_assets, game_object, instance, runner, script, unity_scenario  # noqa: F401

RUNNER = """
public class Runner : MonoBehaviour {
    public float speed = 4, jumpSpeed = 6, coyoteTime = 0.1f, volume = 0.5f, unused = 3, roofSpeed = 2;
    public AudioSource steps;
    float rise, leftGround; object held;
    void Update() {
        var body = GetComponent<CharacterController>();
        if (body.isGrounded) { leftGround = 0; rise = -1; } else leftGround += Time.deltaTime;
        if (Input.GetButtonDown("Jump") && leftGround < coyoteTime) { rise = jumpSpeed; leftGround = 9; }
        rise -= 20 * Time.deltaTime;
        var pace = transform.position.y > 500 ? roofSpeed : speed;
        if (steps != null) steps.volume = volume;
        if (held is string text && text.Length > 0) pace = 0;
        // NEW MOVE
        body.Move(new Vector3(0, rise, Input.GetAxisRaw("Vertical") * pace) * Time.deltaTime);
    }
}"""


def add_idle_suite(project, *components, **keys):
    """A fragment that names the player, and one scenario in which it only stands."""
    project.add("_game", unity_scenario(*components, folder="../game", **keys).split("\n", 1)[1])
    project.add("stand", 'include = ["_game.toml"]\nduration = 30')


def test_a_games_suite_writes_itself_and_grows_with_the_game(project):
    add_assets(project, {"Runner.cs": RUNNER})
    add_idle_suite(project, "CharacterController", "Runner")
    before = project("cover", "--json", "--lcov", "lcov.info").json
    missed = [name.removeprefix("Runner.") for name in before["tuning"]["missed"]]
    assert missed == ["speed", "jumpSpeed", "coyoteTime", "roofSpeed"]
    assert (before["tuning"]["left_out"], before["branches"]["left_out"]) == (2, 2)
    assert 'Assets/Runner.cs:9: `Input.GetButtonDown("Jump")` is true' in before["branches"]["missed"]
    assert "BRDA:9,0,0,0\nBRDA:9,0,1,1\nBRDA:9,0,2,0\n" in (project.root / "lcov.info").read_text()

    after = project("cover", "-o", "scenarios/found", "--json").json
    assert after["tuning"]["missed"] == after["tuning"]["no_effect"] == ["Runner.roofSpeed"]
    assert "scenarios/found/coyote_time.toml" in after["written"] and len(after["written"]) <= 5
    project("accept")
    for seconds in (0.08, 0.12):
        project("check", "--set", f"player.tuning.Runner.coyoteTime={seconds}", status=1)

    sprint = "if (Input.GetKey(KeyCode.X)) pace *= 3;"
    add_assets(project, {"Runner.cs": RUNNER.replace("// NEW MOVE", sprint)})
    [added] = project("cover", "-o", "scenarios/found", "--json").json["written"]
    assert set(tomllib.loads((project.root / added).read_text())["input"]) == {"move", "key_x"}


CLIMBER = """
public class Climber : MonoBehaviour {
    public float climbSpeed = 2, swimSpeed = 3;
    Pose currentState = new Standing();
    bool isAtLadder, isInWater;
    void OnTriggerEnter(Collider other) {
        if (other.GetComponent<Ladder>()) isAtLadder = true;
        if (other.gameObject.layer == 4) isInWater = true;
    }
    void Update() {
        var way = isAtLadder ? Vector3.up * climbSpeed : Vector3.forward * (isInWater ? swimSpeed : 4);
        GetComponent<CharacterController>().Move(way * Input.GetAxisRaw("Vertical") * Time.deltaTime);
    }
}
public class Pose { } public class Upright : Pose { } public class Standing : Upright { }"""


def test_the_search_plays_beside_each_kind_of_thing_that_the_player_reacts_to(project):
    trigger = ("BoxCollider", "m_IsTrigger: 1", "m_Size: {x: 1, y: 4, z: 1}")
    add_assets(project, {
        "Climber.cs": CLIMBER, "Ladder.cs": "public class Ladder : MonoBehaviour { }",
        "Ladder.prefab": game_object(1, "Ladder", trigger, script("Ladder")),
        "Main.unity": game_object(1, "Player", ("CharacterController",), script("Climber"))
        + game_object(10, "Pond", trigger, at=(50, 0, 0), lines=["m_Layer: 4"])
        + game_object(20, "Doormat", ("BoxCollider",), at=(60, 0, 0), lines=["m_Layer: 5"])
        + instance(30, "Ladder.prefab", (2, "m_LocalPosition.x", 70))})
    add_idle_suite(project)
    found = project("cover", "-o", "scenarios/found", "--runs", "400", "--json").json
    assert found["tuning"]["covered"] == ["Climber.climbSpeed", "Climber.swimSpeed"]
    assert (found["states"]["covered"], found["states"]["missed"]) == (["Standing"], [])
    written = "".join((project.root / file).read_text() for file in found["written"])
    assert 'path = "Assets/Ladder.prefab"' in written and 'layer = "Water"' in written
    assert "doormat" not in written


WALL_JUMPER = """
public class Kicker : MonoBehaviour {
    public float kickSpeed = 3;
    Vector3 velocity;
    bool isOnWall;
    void OnControllerColliderHit(ControllerColliderHit hit) {
        isOnWall |= hit.collider.CompareTag("JumpWall");
    }
    void Update() {
        var body = GetComponent<CharacterController>();
        if (body.isGrounded) velocity = new Vector3(0, -1, Input.GetAxisRaw("Vertical") * 4);
        if (Input.GetButtonDown("Jump") && body.isGrounded) velocity.y = 8;
        else if (Input.GetButtonDown("Jump") && isOnWall) velocity.z = -kickSpeed;
        velocity.y -= 20 * Time.deltaTime;
        isOnWall = false;
        body.Move(velocity * Time.deltaTime);
    }
}"""


def test_the_search_jumps_off_a_wall_that_has_the_games_own_tag(project):
    add_assets(project, {"Kicker.cs": WALL_JUMPER})
    add_idle_suite(project, "CharacterController", "Kicker")
    found = project("cover", "-o", "scenarios/found", "--json").json
    assert found["tuning"]["covered"] == ["Kicker.kickSpeed"]
    assert 'tag = "JumpWall"' in (project.root / "scenarios/found/kick_speed.toml").read_text()


DASHER = """
public class Dasher : MonoBehaviour {
    public Progress progress;
    public float speed = 4, dashSpeed = 12;
    public bool canSteer, isMirrored;
    void Update() {
        var pace = progress.hasDash && Input.GetKey(KeyCode.X) ? dashSpeed : speed;
        if (isMirrored) pace = -pace;
        GetComponent<CharacterController>().Move(
            new Vector3(0, -1, Input.GetAxisRaw("Vertical") * pace) * Time.deltaTime);
    }
}"""


def test_the_search_unlocks_a_move_that_the_player_earns_later(project):
    progress = "public class Progress : ScriptableObject { public bool hasDash; }"
    add_assets(project, {"Dasher.cs": DASHER, "Progress.cs": progress})
    add_idle_suite(project, "CharacterController", "Dasher")
    found = project("cover", "-o", "scenarios/found", "--runs", "800", "--json").json
    assert {"Dasher.dashSpeed", "Dasher.progress.hasDash"} <= set(found["tuning"]["covered"])
    written = "".join((project.root / file).read_text() for file in found["written"])
    assert "hasDash" in written and "isMirrored =" not in written and "canSteer" not in written
    project("accept")
    project("check", "--set", "player.tuning.Dasher.dashSpeed=13", status=1)
    add_assets(project, {"Progress.cs": progress.replace("hasDash", "hasDash = true")})
    project("check", status=1)


def test_a_plug_ins_class_that_is_named_like_a_method_is_not_the_players_code(project):
    task = """namespace Tasks {
        public class Move { public void Run(Transform it) { if (it.position.y > 0) it.Translate(1, 0, 0); } }
    }"""
    add_assets(project, {"Runner.cs": RUNNER, "Move.cs": task})
    project.add("stand", unity_scenario("CharacterController", "Runner", folder="../game"))
    branches = project("cover", "--json").json["branches"]
    assert {branch.split(":")[0] for branch in branches["missed"]} == {"Assets/Runner.cs"}


WALKER = """
public class Walker : MonoBehaviour {
    public float stride = 2, speed = 3.5f, swimSpeed = 1;
    void OnValidate() { speed = 2 * stride; }
    void Update() {
        var pace = transform.position.y < -50 ? swimSpeed : speed;
        GetComponent<CharacterController>().Move(new Vector3(0, -1, pace) * Time.deltaTime);
    }
}"""


def test_a_stale_value_that_on_validate_would_mend_does_not_make_all_tuning_seem_guarded(project):
    add_assets(project, {"Walker.cs": WALKER})
    file = project.add("walk", unity_scenario("CharacterController", "Walker", folder="../game"))
    tuning = project("cover", "--json").json["tuning"]
    assert (tuning["covered"], tuning["missed"]) == (["Walker.stride", "Walker.speed"], ["Walker.swimSpeed"])
    for change, speed in {"swimSpeed=2": 3.5, "stride=3": 6, "speed=5": 5}.items():
        measured = project("run", file, "--json", "--set", f"player.tuning.Walker.{change}").json
        assert measured["measurements"]["top_speed"] == pytest.approx(speed, abs=1e-3)


VICTIM = """
public class Victim : MonoBehaviour {
    public float knockback = 3;
    bool isHurt;
    public void Hurt() { isHurt = true; }
    void Update() {
        var pace = isHurt ? -knockback : Input.GetAxisRaw("Vertical");
        GetComponent<CharacterController>().Move(new Vector3(0, -1, pace) * Time.deltaTime);
    }
}"""
SPIKES = """
public class Spikes : MonoBehaviour {
    void OnTriggerEnter(Collider other) => other.GetComponent<Victim>().Hurt();
}"""


def test_the_search_fetches_a_scripted_trigger_that_is_no_prefab(project):
    trigger = ("BoxCollider", "m_IsTrigger: 1", "m_Size: {x: 1, y: 1, z: 1}")
    add_assets(project, {
        "Victim.cs": VICTIM, "Spikes.cs": SPIKES,
        "Main.unity": game_object(1, "Player", ("CharacterController",), script("Victim"))
        + game_object(10, "Spike Pit", trigger, script("Spikes"), at=(50, 9, 0))})
    add_idle_suite(project)
    found = project("cover", "-o", "scenarios/found", "--runs", "200", "--json").json
    assert found["tuning"]["covered"] == ["Victim.knockback"]
    project("accept")
    project("check", "--set", "player.tuning.Victim.knockback=3.1", status=1)


STEERED = """
public class Steered : MonoBehaviour {
    void Update() {
        var heading = 0f;
        heading += Camera.main.transform.eulerAngles.y;
        var way = Quaternion.Euler(0, heading, 0) * new Vector3(0, -1, Input.GetAxisRaw("Vertical"));
        GetComponent<CharacterController>().Move(way * Time.deltaTime);
    }
}"""


def test_the_search_turns_a_camera_that_the_scenarios_aim(project):
    add_assets(project, {"Steered.cs": STEERED})
    aim = "input.camera_yaw = [{ at = 0, value = 0 }]"
    add_idle_suite(project, "CharacterController", "Steered", top=aim)
    project("cover", "-o", "scenarios/found", "--runs", "300")
    project("accept")
    add_assets(project, {"Steered.cs": STEERED.replace("+=", "-=")})
    project("check", status=1)


DOUBLE_JUMPER = """
public class Hopper : MonoBehaviour {
    public float coyoteTime = 0.15f;
    float rise, leftGround;
    bool hasSecondJump;
    void Update() {
        var body = GetComponent<CharacterController>();
        leftGround += Time.deltaTime;
        if (body.isGrounded) { leftGround = 0; rise = -1; hasSecondJump = true; }
        var isPressed = Input.GetButtonDown("Jump");
        if (isPressed && leftGround < coyoteTime) { rise = 6; leftGround = 9; }
        else if (isPressed && hasSecondJump) { rise = 6; hasSecondJump = false; }
        rise -= 20 * Time.deltaTime;
        body.Move(new Vector3(0, rise, Input.GetAxisRaw("Vertical") * 4) * Time.deltaTime);
    }
}"""


def test_a_window_that_shows_only_at_the_next_press_is_guarded(project):
    add_assets(project, {"Hopper.cs": DOUBLE_JUMPER})
    add_idle_suite(project, "CharacterController", "Hopper")
    project("cover", "-o", "scenarios/found")
    project("accept")
    for seconds in (0.13, 0.17):
        project("check", "--set", f"player.tuning.Hopper.coyoteTime={seconds}", status=1)


@pytest.mark.parametrize("tolerance, covered", [
    ("position = 0.19", ["Walker.stride", "Walker.speed"]), ("position = 0.21", []), ('ignore = ["z"]', [])])
def test_a_change_is_covered_only_if_it_leaves_the_tolerance(project, tolerance, covered):
    # A tenth more or less than 4 m/s makes 0.2 m in half a second.
    add_assets(project, {"Walker.cs": WALKER.replace("3.5f", "4")})
    top = f"tolerance = {{ velocity = 9, {tolerance} }}"
    project.add("walk", unity_scenario("CharacterController", "Walker", folder="../game", top=top))
    assert project("cover", "--json").json["tuning"]["covered"] == covered


BOUNCER = """
public class Bouncer : MonoBehaviour {
    float rise;
    void Update() {
        var body = GetComponent<CharacterController>();
        if (Input.GetKeyDown(KeyCode.E)) print("hello");
        if (Input.GetButtonDown("Jump") && Time.frameCount > 999) rise = 1;
        rise = Time.frameCount == 12 ? 6 : rise - 20 * Time.deltaTime;
        body.Move(new Vector3(0, rise, 0) * Time.deltaTime);
    }
}"""


def test_a_press_that_only_happens_to_come_with_a_bounce_covers_no_control(project):
    add_assets(project, {"Bouncer.cs": BOUNCER})
    project.add("bounce", unity_scenario("CharacterController", "Bouncer", folder="../game",
                                         top="input.e = [10]", player="position = [0, 5, 0]"))
    assert project("cover", "--json").json["controls"]["covered"] == []
