"""`init --unity` chooses the player and its moves by trying them, and what it writes passes `accept`."""
import pytest
from unity import add_assets, game_object, guid, reference, runner, script  # noqa: F401

WALKER = """
public class Walker : MonoBehaviour {
  public float speed = 3, deafFor; public bool sideOn, needsRules; public LayerMask ground = -1; float rise;
  void Update() {
    if (Time.time < deafFor) return;
    var body = GetComponent<CharacterController>();
    if (needsRules) speed = Rules.Instance.speed;
    var way = sideOn ? Vector3.right * Input.GetAxisRaw("Horizontal")
        : Vector3.forward * Input.GetAxisRaw("Vertical");
    var stands = Physics.Raycast(transform.position + Vector3.up, Vector3.down, 1.2f, ground);
    if (body.isGrounded) rise = stands && Input.GetButtonDown("Jump") ? 5 : -1;
    if (Input.GetButtonDown("Fire1")) Debug.Log("no attack yet");
    rise -= 10 * Time.deltaTime;
    body.Move((way * speed + Vector3.up * rise) * Time.deltaTime);
  }
}"""
RULES = """
public class Rules : MonoBehaviour {
  public static Rules Instance; public float speed = 6; public GameObject player;
  void Awake() { Instance = this; DontDestroyOnLoad(gameObject); }
  public void StartGame() { if (player) Instantiate(player); }
}"""
BODY = ("CharacterController", "m_Center: {x: 0, y: 1, z: 0}")
ON_WATER_LAYER = "ground: {m_Bits: 16}"
UNRUNNABLE = "UnityEngine.Networking.UnityWebRequest.Get(null);"


def player(*values, name="Player", number=10, lines=(), more=()):
    return game_object(number, name, BODY, script("Walker", *values), *more, lines=lines)


def make_game(project, files, build=("Level",)):
    add_assets(project, {"Walker.cs": WALKER, "Rules.cs": RULES, **files})
    rows = "".join(f"  - {{enabled: 1, path: Assets/{name}.unity, guid: {guid(name + '.unity')}}}\n"
                   for name in build)
    project.write("game/ProjectSettings/EditorBuildSettings.asset",
                  f"%YAML 1.1\n--- !u!1045 &1\nEditorBuildSettings:\n  m_Scenes:\n{rows}")


def written(project):
    return {path.stem for path in (project.root / "scenarios").glob("[!_]*.toml")}


def measured(project, name):
    return project("run", f"scenarios/{name}.toml", "--json").json["measurements"]


def start(project, speed):
    """What `init` said, once its suite is accepted and has the player who jumps 5^2 / (2 * 10) m."""
    said = project("init", "--unity", "game", "--no-search").out
    project("accept")
    assert measured(project, "walk")["top_speed"] == pytest.approx(speed, abs=0.01)
    assert measured(project, "jump")["jump1.height"] == pytest.approx(1.25, abs=0.06)
    return said


def test_a_2d_player_may_change_how_it_is_flipped(project):
    slider = """public class Slider2D : MonoBehaviour { void Update() {
      var way = Input.GetAxisRaw("Horizontal");
      GetComponent<Rigidbody2D>().velocity = new Vector2(3 * way, GetComponent<Rigidbody2D>().velocity.y);
      // FLIP
    } }"""
    upright = ("Rigidbody2D", "m_Constraints: 4")
    body = game_object(10, "Player", upright, ("BoxCollider2D",), script("Slider2D"))
    make_game(project, {"Slider2D.cs": slider, "Level.unity": body})
    project("init", "--unity", "game", "--no-search")
    project("accept")
    flip = "if (way > 0) transform.localScale = new Vector3(-1, 1, 1);"
    add_assets(project, {"Slider2D.cs": slider.replace("// FLIP", flip)})
    project("check")
    add_assets(project, {"Slider2D.cs": slider.replace("3 * way", "4 * way")})
    project("check", status=1)


def test_it_passes_over_a_vendor_s_demo_a_title_scene_a_ball_and_an_inactive_object(project):
    ball = game_object(30, "PlayerBall", BODY, script("Ball"), at=(9, 0, 0), lines=["m_TagString: Player"])
    spare = player("speed: 9", name="Player (old)", number=20, lines=["m_IsActive: 0", "m_TagString: Player"])
    make_game(project, {
        "Ball.cs": """public class Ball : MonoBehaviour {
          void Update() { if (Input.GetKeyDown(KeyCode.R)) transform.position = transform.position; } }""",
        "Acme/Demo/Demo.unity": player("speed: 7", lines=["m_TagString: Player"]),
        "Title.unity": player("speed: 8", name="Mira"),
        "Level.unity": ball + spare + player(name="Mira"),
    }, build=["Title", "Level"])
    assert "`Mira` in Assets/Level.unity" in start(project, speed=3)


def test_it_passes_over_a_scene_with_no_floor_and_writes_only_the_moves_that_exist(project):
    def level(layer):
        floor = game_object(20, "Slab", ("BoxCollider",), at=(0, -0.5, 0), lines=[f"m_Layer: {layer}"])
        return player(ON_WATER_LAYER, "sideOn: 1") + floor
    make_game(project, {"Empty.unity": level(layer=0), "Level.unity": level(layer=4)},
              build=["Empty", "Level"])
    assert "Assets/Level.unity" in start(project, speed=3).splitlines()[0]
    assert "attack" not in written(project)
    assert measured(project, "walk")["end.x"] == pytest.approx(4.5, abs=0.06)


def test_it_starts_in_the_boot_scene_if_the_level_needs_its_managers(project):
    make_game(project, {"Boot.unity": game_object(10, "Rules", script("Rules")),
                        "Level.unity": player("needsRules: 1")}, build=["Boot", "Level"])
    assert "after Assets/Boot.unity" in start(project, speed=6)


def test_it_presses_start_for_a_spawned_player_and_waits_until_that_takes_input(project):
    make_game(project, {
        "Player.prefab": player("needsRules: 1", "deafFor: 1.2"),
        "Level.unity": game_object(10, "Rules", script("Rules", f"player: {reference('Player.prefab', 10)}")),
    })
    assert "after Rules.StartGame" in start(project, speed=6)


def test_it_skips_a_bystander_but_not_what_moves_the_player_and_names_each_obstacle(project):
    def unrunnable(name, more=""):
        return f"public class {name} : MonoBehaviour {{ void Start() {{ {UNRUNNABLE} {more} }} }}"
    scene = player() + "".join(game_object(number, name, script(name))
                               for number, name in [(20, "Scores"), (30, "Wind"), (40, "Moon")])
    make_game(project, {
        "Scores.cs": unrunnable("Scores"),
        "Wind.cs": unrunnable("Wind", "FindObjectOfType<CharacterController>().Move(Vector3.left);"),
        "Moon.cs": unrunnable("Moon", "Physics.gravity /= 6;"),
        "Level.unity": scene,
        "Acme/Demo/Demo.unity": player("speed: 7"),
    })
    stopped = project("init", "--unity", "game", "--no-search", status=2)
    assert "Wind.cs" in stopped.err and "Moon.cs" in stopped.err
    assert not written(project)
    fragment = (project.root / "scenarios/_unity.toml").read_text()
    assert '"Scores"' in fragment and "Wind" not in fragment and "Moon" not in fragment

    project.write("scenarios/_unity.toml", fragment.replace("skip = [", 'skip = ["Wind", "Moon",'))
    start(project, speed=3)
