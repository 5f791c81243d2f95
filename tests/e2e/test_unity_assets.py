"""Scenes, prefabs, models and animators mean what they do in Unity."""
import re
import struct

import pytest
from support import DATA
from unity import (add_assets, document, game_object, instance, reference, runner, script,  # noqa: F401
                   unity_scenario)

PROBE = """
public class Probe : MonoBehaviour {
    [Serializable] public class Gear { public float ratio = 1; }
    public enum Gait { Walk, Trot }
    [UnityEngine.Serialization.FormerlySerializedAs("old")] public float renamed;
    [field: SerializeField] public float Backed { get; private set; }
    public int[] packed;
    public Gear[] gears;
    public Gait gait;
    [SerializeReference] public object shape;
    public UnityEngine.Events.UnityEvent started;
    public float sum, heard, derived;
    public void Hear(float amount) => heard += amount;
    void OnValidate() => derived = 2 * renamed;
    void Start() { started.Invoke(); sum = packed[1] + gears[1].ratio + ((Gear)shape).ratio + (int)gait; }
}"""
PROBE_FIELDS = ["old: 2", "<Backed>k__BackingField: 3", "packed: 0100000020000000", "gears: [{ratio: 4}]",
                "shape: {rid: 7}",
                "references: {RefIds: [{rid: 7, type: {class: Probe/Gear}, data: {ratio: 100}}]}",
                "started: {m_PersistentCalls: {m_Calls: [{m_Target: {fileID: 12}, "
                "m_MethodName: Hear, m_Mode: 4, "
                "m_Arguments: {m_FloatArgument: 9}, m_CallState: 2}]}}"]


def last_row(project, *components, **keys):
    return project.rows(unity_scenario(*components, **keys))[-1]


def test_saved_fields_come_through_a_variant_and_an_instance(project):
    add_assets(project, {
        "Probe.cs": PROBE,
        "Base.prefab": game_object(10, "Base", script("Probe", *PROBE_FIELDS)),
        "Variant.prefab": instance(64, "Base.prefab", (12, "gears.Array.size", 2), (12, "old", 5)),
        "Main.unity": instance(256, "Variant.prefab", (64 + 10, "m_Name", "Player"),
                               (64 + 12, "gears.Array.data[1].ratio", 0.5))})
    channels = {name.lower(): f"Probe.{name}" for name in ("renamed", "Backed", "sum", "heard", "derived")}
    row = last_row(project, channels=channels)
    assert [float(row[name]) for name in channels] == [5, 3, 32 + 0.5 + 100, 9, 0]
    row = last_row(project, channels=channels,
                   player='tuning = { Probe.renamed = 6, Probe.gait = "Trot", Probe.gears.2.ratio = 2 }')
    assert (float(row["derived"]), float(row["sum"])) == (12, 32 + 2 + 100 + 1)


def test_binary_files_give_their_bytes_or_stop_the_run(project):
    reads = ("class Reads : MonoBehaviour { float speed; void Start() => "
             'speed = BitConverter.ToSingle(Resources.Load<TextAsset>("speed").bytes, 0); }')
    add_assets(project, {"Reads.cs": reads, "Resources/speed.bytes": struct.pack("<f", 5)})
    assert last_row(project, "Reads", channels={"pace": "Reads.speed"})["pace"] == "5"

    project.write("game/ProjectSettings/TimeManager.asset", bytes(4096))
    refused = project("run", project.write("one.toml", unity_scenario("Reads")), status=2).err
    assert "TimeManager.asset" in refused and "Force Text" in refused
    assert last_row(project, "Reads", channels={"pace": "Reads.speed"}, skip=["binary files"])["pace"] == "5"


LOADS_LATE = """
class Loads : MonoBehaviour {
    void Update() {
        if (Time.frameCount == 20) Instantiate(Resources.Load<GameObject>("Wind"));
    }
}"""
BLOWS = """
class Blows : MonoBehaviour {
    public float force;
    void Update() => GameObject.Find("Player").transform.Translate(force, 0, 0);
}"""


def test_a_failure_names_each_file_that_the_run_used_however_late(project):
    def add_wind(force, meta=""):
        add_assets(project, {"Loads.cs": LOADS_LATE, "Blows.cs": (BLOWS, meta),
                             "Main.unity": game_object(10, "Player", script("Loads")),
                             "Resources/Wind.prefab": game_object(10, "Wind", script("Blows", force))})
    add_wind("force: 0.1")
    project.add("wind", unity_scenario(folder="../game"))
    project("accept")
    add_wind("force: 0.2", "MonoImporter:\n  executionOrder: 5\n")
    project.write("game/Assets/csc.rsp", "-define:GALE")
    told = project("check", status=1).out
    for name in ("Resources/Wind.prefab", "Blows.cs.meta", "csc.rsp"):
        assert name in told


ORDERED = {
    "Doubles.cs": "class Doubles : MonoBehaviour { void Start() => transform.position *= 2; }",
    "Adds.cs": "class Adds : MonoBehaviour { void Start() => transform.position += Vector3.right; }",
}


def test_order_decides_what_unity_leaves_open_and_can_be_swept(project):
    add_assets(project, ORDERED)
    project.write("one.toml", unity_scenario("Doubles", "Adds"))
    swept = project("sweep", "one.toml", "--vary", "unity.order=Doubles,Adds", "--watch", "end.x").out
    found = re.findall(r"([\d.]+) m +for unity.order=(\w+)", swept)
    assert found == [("1.000", "Doubles"), ("2.000", "Adds")]
    add_assets(project, {"Doubles.cs": (ORDERED["Doubles.cs"], "MonoImporter:\n  executionOrder: 5\n")})
    assert float(last_row(project, "Doubles", "Adds", order="Doubles")["x"]) == 2


def test_other_objects_run_unless_skipped_and_actors_are_traced(project):
    add_assets(project, {
        "Falls.cs": "class Falls : MonoBehaviour { "
                    "void Update() => transform.Translate(Physics.gravity / 9.81f); }",
        "Heavy.cs": "class Heavy : MonoBehaviour { void Awake() => Physics.gravity *= 3; }",
        "Main.unity": game_object(10, "Player", script("Falls"), at=(5, 0, 0))
        + game_object(20, "Rules", script("Heavy"))
        + game_object(30, "Orc", script("Falls"), at=(7, 0, 0))})
    assert float(last_row(project, duration=2)["y"]) == pytest.approx(-6)
    row = last_row(project, duration=2, skip=["Rules"], actors={"orc": "Orc"})
    assert (float(row["y"]), float(row["orc.x"]), float(row["orc.y"])) == (-2, 2, -2)


def test_the_scenario_s_level_takes_the_layer_of_the_scene_s_ground(project):
    add_assets(project, {
        "Looks.cs": "class Looks : MonoBehaviour { int layer; void Update() { "
                    "Physics.Raycast(Vector3.up, Vector3.down, out var hit); "
                    "layer = hit.transform.gameObject.layer; } }",
        "Main.unity": game_object(10, "Player", script("Looks"), at=(0, 9, 0))
        + game_object(20, "Floor", ("BoxCollider", "m_Enabled: 1"), at=(0, 5, 0), lines=["m_Layer: 7"])})
    box = 'world.boxes = [{ center = [0, -0.5, 0], size = [1, 1.1, 1], layer = "Water" }]'
    layers = [last_row(project, channels={"layer": "Looks.layer"}, top=top)["layer"] for top in ("", box)]
    assert layers == ["7", "4"]


def test_editor_code_and_other_assemblies_are_kept_apart(project):
    twin = "class Twin { public const float Size = %d; }"
    add_assets(project, {
        "Uses.cs": "using UnityEditor; class Uses : MonoBehaviour { void Start() {\n"
                   "#if UNITY_EDITOR\nBroken(\n#endif\n"
                   "transform.position = Vector3.right * (Twin.Size + Shared.Size); } }" + twin % 1,
        "Editor/Twin.cs": twin % 20, "Pack/Pack.asmdef": '{"name": "Pack"}',
        "Pack/Shared.cs": "public class Shared { public const float Size = Twin.Size; }" + twin % 300})
    assert float(last_row(project, "Uses")["x"]) == 301


SWINGS = """
class Swings : MonoBehaviour {
    int ended = -1, struck = -1;
    void Strike(int amount) => struck = amount * 1000 + Time.frameCount - 1;
    void Update() {
        if (ended < 0 && GetComponent<Animator>().GetCurrentAnimatorStateInfo(0).normalizedTime >= 1)
            ended = Time.frameCount - 1;
    }
}"""
# The id of a clip called Swing, and of a model's root object, Transform and Animator.
SWING, ROOT, ANIMATOR = 7400000, 100000, 9500000
MODEL = ("ModelImporter:\n  fileIDToRecycleName: {100000: //RootNode, 400000: //RootNode, 7400000: Swing, "
         "9500000: //RootNode}\n  animationType: 2\n  animations:\n    clipAnimations: %s\n")
EDITED = ("[{name: Swing, firstFrame: 30, lastFrame: 90, "
          "events: [{time: 0.5, functionName: Strike, intParameter: 7}]}]")


def animated(project, model, motion=reference("Arm.fbx", SWING), animator=(), extra=""):
    controller = (document(9100000, "AnimatorController", "m_AnimatorLayers: [{m_StateMachine: {fileID: 1}}]",
                           "m_AnimatorParameters: [{m_Name: Pace, m_Type: 1, m_DefaultFloat: 0.25}]")
                  + document(1, "AnimatorStateMachine", "m_ChildStates: [{m_State: {fileID: 2}}]",
                             "m_DefaultState: {fileID: 2}")
                  + document(2, "AnimatorState", "m_Name: Swing", f"m_Motion: {motion}") + extra)
    component = ("Animator", f"m_Controller: {reference('A.controller', 9100000)}", *animator)
    add_assets(project, {"Swings.cs": SWINGS, "Arm.fbx": model, "A.controller": controller,
                         "Main.unity": game_object(10, "Player", component, script("Swings"))})
    return unity_scenario(duration=200, channels={"ended": "Swings.ended", "struck": "Swings.struck"})


FBX = (DATA / "fuzz" / "unity" / "seed_binary.fbx").read_bytes()


@pytest.mark.parametrize("clips, ended, struck", [("[]", 151, -1), (EDITED, 61, 7031)])
def test_a_model_s_clip_lasts_as_long_as_its_take_or_its_frames(project, clips, ended, struck):
    row = project.rows(animated(project, (FBX, MODEL % clips)))[-1]
    assert (int(row["ended"]), int(row["struck"]), row["clip"]) == (ended, struck, "Swing")


def test_a_blend_tree_lasts_the_weighted_mean_of_its_clips(project):
    children = [f"- {{m_Motion: {reference('Arm.fbx', SWING)}, m_Threshold: {at}, m_TimeScale: {speed}}}"
                for at, speed in ((0, 1), (1, 5))]
    tree = document(3, "BlendTree", "m_BlendParameter: Pace", "m_Childs:", *children)
    text = animated(project, (FBX, MODEL % "[]"), "{fileID: 3}", extra=tree)
    assert int(project.rows(text)[-1]["ended"]) == 1 + 60 * (0.75 * 2.5 + 0.25 * 0.5)


@pytest.mark.parametrize("model, animator, words", [
    (b"version https://git-lfs.github.com/spec/v1\n", (), "Git LFS pointer"),
    (FBX[:-40], (), "damaged or cut short"),
    (FBX, ("m_ApplyRootMotion: 1",), "root motion"),
])
def test_a_clip_that_cannot_be_played_truly_stops_the_run(project, model, animator, words):
    project.write("one.toml", animated(project, (model, MODEL % "[]"), animator=animator))
    assert words in project("run", "one.toml", status=2).err


def played_once(exit_time, writes_defaults=1):
    """A controller that plays Lunge.anim, and then a state with no clip."""
    return (document(9100000, "AnimatorController", "m_AnimatorLayers: [{m_StateMachine: {fileID: 1}}]")
            + document(1, "AnimatorStateMachine", "m_DefaultState: {fileID: 2}",
                       "m_ChildStates: [{m_State: {fileID: 2}}, {m_State: {fileID: 3}}]")
            + document(2, "AnimatorState", f"m_Motion: {reference('Lunge.anim', 7400000)}",
                       "m_Transitions: [{fileID: 4}]")
            + document(3, "AnimatorState", f"m_WriteDefaultValues: {writes_defaults}")
            + document(4, "AnimatorStateTransition", "m_DstState: {fileID: 3}", "m_HasExitTime: 1",
                       f"m_ExitTime: {exit_time}"))


@pytest.mark.parametrize("seconds, loops", [(0.15, 0), (0.41666666, 0), (0.25, 1)])
def test_an_event_at_the_very_end_fires_once_as_the_state_is_left(project, seconds, loops):
    clip = document(7400000, "AnimationClip",
                    f"m_AnimationClipSettings: {{m_StopTime: {seconds}, m_LoopTime: {loops}}}",
                    f"m_Events: [{{time: 0, functionName: Begin}}, {{time: {seconds}, functionName: End}}]")
    animator = ("Animator", f"m_Controller: {reference('A.controller', 9100000)}")
    add_assets(project, {"Lunger.cs": "class Lunger : MonoBehaviour { void Begin() { } void End() { } }",
                         "Lunge.anim": clip, "A.controller": played_once(exit_time=1),
                         "Main.unity": game_object(10, "Player", animator, script("Lunger"))})
    for rate in (30, 60, 144):
        measured = project.measure(unity_scenario(duration='"1s"', top=f"rate = {rate}"))
        assert (measured["event.Begin.count"], measured["event.End.count"]) == (1, 1)


def curve(attribute, kind, *keys, path="", guid_of=""):
    """Keys are a time, a value and a slope."""
    rows = ", ".join("{{time: {0}, value: {1}, inSlope: {2}, outSlope: {2}}}".format(*key) for key in keys)
    owner = f", script: {reference(guid_of, 11500000)}" if guid_of else ""
    return (f"- {{curve: {{m_Curve: [{rows}]}}, attribute: {attribute}, path: '{path}', "
            f"classID: {kind}{owner}}}")


@pytest.mark.parametrize("writes_defaults, at_rest", [(1, [7, 0, 1, 0]), (0, [2, 1, 3, 4])])
def test_a_clip_sets_fields_hitboxes_and_children(project, writes_defaults, at_rest):
    clip = document(7400000, "AnimationClip", "m_AnimationClipSettings: {m_StopTime: 0.5}", "m_FloatCurves:",
                    curve("push.x", 114, (0, 0, 4), (0.5, 2, 4), guid_of="Lunger.cs"),
                    curve("m_Enabled", 61, (0, 0, "Infinity"), (0.25, 1, "Infinity"), path="Hitbox"),
                    curve("m_Size.x", 61, (0, 3, 0), path="Hitbox"), "m_PositionCurves:",
                    curve("", 4, (0, "{x: 4, y: 0, z: 0}", "{x: 0, y: 0, z: 0}"), path="Hitbox"))
    animator = ("Animator", f"m_Controller: {reference('A.controller', 9100000)}")
    add_assets(project, {
        "Lunger.cs": "class Lunger : MonoBehaviour { public Vector2 push = new(7, 0);"
                     " public BoxCollider2D box; }",
        "Lunge.anim": clip, "A.controller": played_once(exit_time=1.1, writes_defaults=writes_defaults),
        "Main.unity": game_object(10, "Player", animator, script("Lunger", "box: {fileID: 22}"))
        + game_object(20, "Hitbox", ("BoxCollider2D", "m_Enabled: 0", "m_IsTrigger: 1"), parent=11)})
    channels = {"push": "Lunger.push.x", "on": "Lunger.box.enabled", "size": "Lunger.box.size.x",
                "reach": "Lunger.box.transform.localPosition.x"}
    rows = [[float(row[name]) for name in channels]
            for row in project.rows(unity_scenario(duration=40, channels=channels))]
    assert rows[0] == pytest.approx([0, 0, 3, 4], abs=1e-5)
    assert rows[15] == pytest.approx([4 * 15 / 60, 1, 3, 4], abs=1e-5)
    assert rows[39] == pytest.approx(at_rest, abs=1e-5)


def test_a_map_from_an_importer_is_no_obstacle_until_it_is_the_level(project):
    add_assets(project, {"Cave.tmx": '<?xml version="1.0"?><map/>',
                         "Main.unity": game_object(10, "Player", at=(0, 0, 0)) + instance(20, "Cave.tmx")})
    assert last_row(project)["y"] == "0"
    assert "prefab" in project("run", project.write("one.toml", unity_scenario(level="scene")), status=2).err


def test_a_tilemap_is_solid_and_a_lift_carries_a_2d_body(project):
    tiles = [f"- first: {{x: {x}, y: 2, z: 0}}\n    second: {{}}" for x in (-1, 0)]
    add_assets(project, {"Main.unity": game_object(10, "Player", ("Rigidbody2D", "m_Constraints: 4"),
                                                   ("BoxCollider2D", "m_Enabled: 1"), at=(0, 5, 0))
                         + game_object(20, "Grid", ("Grid", "m_Enabled: 1"))
                         + game_object(30, "Tiles", ("Tilemap", "m_Tiles:", *tiles),
                                       ("TilemapCollider2D", "m_Enabled: 1"), parent=21)})
    row = last_row(project, level="scene", duration=90)
    assert (float(row["y"]), row["grounded"]) == (pytest.approx(3, abs=0.002), "1")
    lift = ('world.boxes = [{ center = [0, -0.5, 0], size = [4, 1, 1], '
            'path = [{ at = "2s", center = [0, 1.5, 0] }] }]')
    row = last_row(project, top=lift, duration=61)
    assert (float(row["y"]), row["grounded"]) == (pytest.approx(1, abs=0.03), "1")


GAIT = """
public class Gait : ScriptableObject {
    public float stride, speed;
    void OnValidate() { speed = 2 * stride; }
}"""
STRIDES = """
public class Strides : MonoBehaviour {
    public Gait gait;
    void Update() => transform.Translate(0, 0, gait.speed * Time.deltaTime);
}"""


@pytest.mark.parametrize("code, stride, speed", [
    (GAIT, 3, "6"),
    (GAIT.replace("2 *", "5 *"), 2, "10"),
    (GAIT, 2.000001, "4"),  # only rounded otherwise than in the editor
    (GAIT.replace("stride; }", "stride; new System.Threading.Thread(() => { }).Start(); }"), 3, "4")])
def test_what_an_asset_works_out_follows_its_file_and_its_formula(project, code, stride, speed):
    trot = reference("Trot.asset", 11400000)
    add_assets(project, {
        "Gait.cs": code, "Strides.cs": STRIDES,
        "Trot.asset": document(11400000, *script("Gait", f"stride: {stride}", "speed: 4")),
        "Main.unity": game_object(1, "Player", script("Strides", f"gait: {trot}"))})
    assert last_row(project, channels={"pace": "Strides.gait.speed"})["pace"] == speed
