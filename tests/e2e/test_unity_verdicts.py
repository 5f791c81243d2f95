"""What fails, what passes, and how a failure names its cause, for a Unity game."""
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from support import BUILD, PROGRAM, REPOSITORY, blocks, environment
from unity import add_assets, compile_csharp, game_object, runner, script, unity_scenario  # noqa: F401

MOVER = """
public class Mover : MonoBehaviour {
  public enum State { Idle, Run }
  public float speed = 5, unused = 1;
  public State state;
  void Update() {
    if (Time.frameCount == 11)
      Enter(State.Run);
    var step = new Vector3(0, -1, state == State.Run ? speed.Scaled() : 0);
    GetComponent<CharacterController>().Move(step * Time.deltaTime);
    if (Time.frameCount == 999) GetComponent<Asleep>().Wake();
  }
  void Enter(State next) { state = next; }
}"""
FILES = {
    "Mover.cs": MOVER,
    "Zoom.cs": "public static class Zoom { public static float Scaled(this float x) => x * 1; }",
    "Asleep.cs": "public class Asleep : MonoBehaviour { public void Wake() { print(1); } }",
}


def level(wall=2.5, rock=40, radius=0.5):
    def box(size):
        return ("BoxCollider", "m_Size: {{x: {}, y: {}, z: {}}}".format(*size))
    body = ("CharacterController", "m_Height: 2", f"m_Radius: {radius}", "m_Center: {x: 0, y: 1, z: 0}")
    return (game_object(10, "Player", body, script("Mover"), at=(0, 0.1, 0))
            + game_object(20, "Floor", box((99, 1, 99)), at=(0, -0.5, 0))
            + game_object(30, "Rock", box((1, 1, 1)), at=(rock, 0, 0))
            + game_object(40, "Wall", box((4, 4, 1)), at=(0, 2, wall)))


@pytest.fixture
def game(project):
    add_assets(project, {**FILES, "Main.unity": level()})
    project.add("walk", unity_scenario(folder="../game", level="scene", state="Mover.state", duration=40))
    project("accept")
    return project


def edit(game, name, old, new):
    path = game.root / "game/Assets" / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def changed(report):
    """The entries of `changed:`, which come first."""
    lines = report.splitlines()[1:]
    assert lines[0].startswith("  changed: ")
    return [line[11:] for line in lines[:next(i for i, line in enumerate(lines) if i > 0 and line[2] != " ")]]


def replays(game):
    return {path: path.read_bytes() for path in (game.root / "replays").iterdir()}


def test_accept_rewrites_nothing_for_a_change_that_leaves_the_trace_alone(game):
    before = replays(game)
    edit(game, "Mover.cs", "unused = 1;", "unused = 2, added = 3; // a remark")
    add_assets(game, {"Main.unity": level(rock=41)})
    assert game("accept").out == "1 unchanged\n" and replays(game) == before


def test_an_edit_to_the_level_is_said_first_by_the_object_s_name(game):
    add_assets(game, {"Main.unity": level(wall=2, rock=41)})
    edit(game, "Mover.cs", "unused = 1", "unused = 2")
    entries = changed(game("check", status=1).out)
    assert entries[:2] == ["level: `Wall` center [0, 2, 2.5] -> [0, 2, 2]",
                           "player.tuning.Mover.unused 1 -> 2"]
    assert "Rock" not in "".join(entries)


def test_an_edit_to_a_round_collider_is_said_by_its_name_too(game):
    def put_boulder(z):
        boulder = game_object(50, "Boulder", ("SphereCollider",), at=(0, 1, z))
        add_assets(game, {"Main.unity": level() + boulder})
    put_boulder(2)
    game("accept")
    put_boulder(1.5)
    assert changed(game("check", status=1).out)[0] == "level: `Boulder` center [0, 1, 2] -> [0, 1, 1.5]"


def test_a_script_that_was_moved_is_followed(game):
    for ending in "", ".meta":
        path = game.root / f"game/Assets/Mover.cs{ending}"
        game.write(f"game/Assets/Hero/{path.name}", path.read_text().replace("== 11", "== 12"))
        path.unlink()
    assert changed(game("check", status=1).out) == [
        "Assets/Hero/Mover.cs (edited, and moved from Assets/Mover.cs)"]


def test_a_body_that_begins_to_resize_fails(game):
    edit(game, "Mover.cs", "state = next;", "state = next; var body = GetComponent<CharacterController>(); "
         "body.height = 1.5f; body.center = Vector3.up * 0.75f;")
    text = (game.root / "scenarios/walk.toml").read_text()
    game.add("walk", text + "[tolerance]\nposition = 1\nvelocity = 9")
    assert "frame 10, ff.body.height 2.0000 -> 1.5000" in game("check", status=1).out


def test_prune_runs_no_script(game):
    game.write("replays/gone.replay", (game.root / "replays/walk.replay").read_bytes())
    assert "1 removed" in game("prune", env={"DOTNET_ROOT": str(game.root)}).out


@contextmanager
def watching(game):
    """Gives the process, and a function that waits until it has printed some words."""
    log = game.root / "log"
    (game.root / "tmp").mkdir()
    with log.open("w") as sink:
        watcher = subprocess.Popen([PROGRAM, "check", "--watch"], cwd=game.root, stdout=sink, stderr=sink,
                                   env=environment(TMPDIR=str(game.root / "tmp")),
                                   preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))

    def wait_for(words, times=1):
        deadline = time.monotonic() + 120
        while log.read_text().count(words) < times:
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
    try:
        wait_for("watching")
        yield watcher, wait_for
    finally:
        watcher.kill()
        watcher.wait()


def test_ctrl_c_leaves_no_temporary_folder(game):
    with watching(game) as (watcher, _):
        assert list((game.root / "tmp").glob("footfall-*")) != []
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait(60) == -signal.SIGINT
    assert list((game.root / "tmp").iterdir()) == []


def test_watch_sees_files_that_no_script_names(game):
    with watching(game) as (_, wait_for):
        edit(game, "Zoom.cs", "x * 1", "\n#if SLOW\nx / 2\n#else\nx\n#endif\n")
        wait_for("1 passed", times=2)
        game.write("game/Assets/csc.rsp", "-define:SLOW")
        wait_for("1 failed")


def test_watch_sees_a_new_script_that_starts_itself(game):
    with watching(game) as (_, wait_for):
        game.write("game/Assets/Boot/Slow.cs", """using UnityEngine;
            static class Slow {
              [RuntimeInitializeOnLoadMethod] static void Go() => Time.timeScale = 0.5f;
            }""")
        wait_for("1 failed")


def test_a_library_that_has_changed_is_watched_and_named(game):
    def build_library(factor):
        source = game.write("gears.txt", f"public class Gears {{ public static float Top => {factor}; }}")
        compile_csharp(source, game.root / "Gears.dll", "-target:library", "-deterministic")
        (game.root / "Gears.dll").replace(game.root / "game/Assets/Gears.dll")
    build_library(1)
    edit(game, "Zoom.cs", "x * 1", "x * Gears.Top")
    game.add("walk", (game.root / "scenarios/walk.toml").read_text().replace("40", "41"))
    game("accept")
    with watching(game) as (_, wait_for):
        build_library("0.5f")
        wait_for("1 failed")
    assert changed(game("check", status=1).out) == ["Assets/Gears.dll"]


def test_explore_tells_a_refactor_from_a_change_by_the_project_as_it_was(game):
    edit(game, "Mover.cs", "Time.frameCount == 11", 'Input.GetButtonDown("Jump")')
    shutil.copytree(game.root / "game", game.root / "before")
    against = ("explore", "scenarios/walk.toml", "--against", "unity.project=before", "--runs", 50, "--json")
    edit(game, "Zoom.cs", "x * 1", "1 * x")
    assert game(*against).json["found"] == []
    edit(game, "Zoom.cs", "1 * x", "x / 2")
    [found] = game(*against, status=1).json["found"]
    assert "jump" in str(found["input"])


def test_a_replay_runs_again_when_the_game_has_lost_a_field(game):
    edit(game, "Mover.cs", ", unused = 1", "")
    game("replay", "replays/walk.replay", "--unity", "game")


def test_tuning_comes_first_and_then_the_scripts_that_ran(game):
    edit(game, "Asleep.cs", "print(1)", "print(2)")
    edit(game, "Zoom.cs", "x * 1", "x * 2")
    edit(game, "Mover.cs", "unused = 1", "unused = 2")
    assert changed(game("check", status=1).out) == [
        "player.tuning.Mover.unused 1 -> 2", "Assets/Mover.cs", "Assets/Zoom.cs",
        "and 1 more, which --json lists"]


def test_a_define_is_named_as_a_change(game):
    edit(game, "Zoom.cs", "x * 1", "\n#if SLOW\nx / 2\n#else\nx * 1\n#endif\n")
    game.write("game/Assets/csc.rsp", "-define:SLOW")
    assert "Assets/csc.rsp (new)" in changed(game("check", status=1).out)


def test_the_first_difference_names_the_lines_that_made_it(game):
    edit(game, "Mover.cs", "== 11", "== 9")
    report = game("check", status=1).out
    assert ("  first difference: frame 8, state Idle -> Run\n"
            "  there: Assets/Mover.cs:13, called from Mover.cs:8, changed the state of the player: "
            "void Enter(State next) { state = next; }\n"
            "         Assets/Mover.cs:10 moved the player: GetComponent<CharacterController>()") in report


def test_a_push_is_named_though_it_shows_only_in_the_next_step(project):
    text = """public class Kick : MonoBehaviour { void Update() {
      if (Time.frameCount == 11) GetComponent<Rigidbody2D>().AddForce(Vector2.up * 500);
    } }"""
    add_assets(project, {"Kick.cs": text})
    project.add("kick", unity_scenario("Rigidbody2D", "BoxCollider2D", "Kick", folder="../game"))
    project("accept")
    edit(project, "Kick.cs", "500", "600")
    report = project("check", status=1).out
    assert "first difference: frame 11" in report and "there: Assets/Kick.cs:2 pushed the player" in report


TALK = """void Enter(State next) { state = next;
  Debug.Log("running at " + speed);
  Debug.LogErrorFormat("no sound for {0}", next);
  Debug.Assert(speed < 6, "too fast");
  UnityEngine.Assertions.Assert.IsTrue(speed < 6, "far too fast"); }"""


def test_run_prints_the_log_and_a_failure_the_errors_that_are_new(game):
    edit(game, "Mover.cs", "void Enter(State next) { state = next; }", TALK)
    assert game("run", "scenarios/walk.toml", "--log").out.startswith(
        "frame 10: running at 5\nframe 10: error: no sound for Run   (Assets/Mover.cs:15)\n\n")
    assert game("run", "scenarios/walk.toml", "--log", "--json").json["log"][0] == {
        "frame": 10, "level": "log", "text": "running at 5"}
    edit(game, "Mover.cs", "== 11", "== 12")
    game("accept")
    report = game("check", "--set", "player.tuning.Mover.speed=7", status=1).out
    assert [line for line in report.splitlines() if "new error" in line] == [
        "  new error, frame 11: too fast   (Assets/Mover.cs:16)",
        "  new error, frame 11: Assertion failure. Value was False. far too fast   (Assets/Mover.cs:17)"]
    assert "  log: frame 11: running at 7\n" in report


def test_an_exception_shows_the_script_s_stack_and_the_log_before_it(game):
    edit(game, "Mover.cs", "state = next;", 'print("last words"); throw new Exception("oh");')
    outcome = game("run", "scenarios/walk.toml", "--log", status=2)
    assert outcome.out.startswith("frame 10: last words\n")
    assert "  | at Mover.Enter (Assets/Mover.cs:13)\n  | at Mover.Update (Assets/Mover.cs:8)\n" in outcome.err


def test_waking_is_ordered_without_reordering_update(project):
    add_assets(project, {"Early.cs": """
        public class Early : MonoBehaviour {
          void Awake() { Late.One.seen = 0; }
          void Update() { Late.One.seen = Time.frameCount; } }""", "Late.cs": """
        public class Late : MonoBehaviour {
          public static Late One; public int seen, lag;
          void Awake() { One = this; }
          void Update() { lag = Time.frameCount - seen; } }"""})

    def text(**keys):
        return unity_scenario("CharacterController", "Early", "Late", channels={"lag": "Late.lag"}, **keys)
    assert 'wake_order = ["Late"]' in project.run(text())["notes"][0]
    assert project.run(text(wake_order=["Late"]))["notes"] == []
    assert project.rows(text())[-1]["lag"] == "0"
    assert project.rows(text(order=["Late"]))[-1]["lag"] == "1"


def test_the_manual_s_bisect_finds_the_commit_and_skips_one_that_cannot_run(game):
    def shell(text):
        return subprocess.run(["sh", "-ec", text], cwd=game.root, check=True, text=True, capture_output=True,
                              env=environment(PATH=f"{BUILD}{os.pathsep}{os.environ['PATH']}")).stdout

    def commit(message):
        shell(f"git add -A; git -c user.name=A -c user.email=a@example.com commit -qm {message}")
    shell("git init -q -b main")
    commit("good")
    for message, old, new in [("harmless", "x * 1", "1 * x"), ("broken", "1 * x", "1 * ("),
                              ("mended", "1 * (", "x * 1"), ("faster", "x * 1", "x * 2")]:
        edit(game, "Zoom.cs", old, new)
        commit(message)
    recipe = blocks(REPOSITORY / "docs/ci.md", "console")[-1].replace("$ ", "").replace("/Game", "/game")
    assert shell("git rev-parse HEAD").strip() + " is the first bad commit" in shell(recipe)


def test_accept_refuses_a_run_that_only_one_process_repeats(game):
    # Each process has a folder of its own, with a random name.
    edit(game, "Zoom.cs", "=> x * 1;", "{ int sum = 0; foreach (char c in Application.persistentDataPath) "
         "sum = (sum * 31 + c) % 1000003; return x + sum / 1e6f; }")
    assert "two runs gave different traces" in game("accept", "-j1", status=2).err


def test_a_change_that_another_golden_has_accepted_is_not_blamed(game):
    game.add("slow", 'include = ["walk.toml"]\nduration = 5')
    game("accept")
    edit(game, "Mover.cs", "speed = 5", "speed = 6")
    assert game("accept").out.endswith("1 unchanged, 1 updated\n")
    edit(game, "Mover.cs", "== 11", "== 2")
    assert changed(game("check", "slow", status=1).out) == [
        "Assets/Mover.cs", "and 1 more, which --json lists"]


def test_an_edit_that_the_scenario_has_passed_with_is_not_blamed(game, tmp_path):
    def check(status, cache="cache"):
        return game("check", status=status, env={"FOOTFALL_CACHE": str(tmp_path / cache)}).out
    edit(game, "Mover.cs", "unused = 1", "unused = 2")
    check(0)
    edit(game, "Zoom.cs", "x * 1", "x * 2")
    assert changed(check(1)) == ["Assets/Zoom.cs", "and 2 more, which --json lists"]
    assert "Assets/Mover.cs" in changed(check(1, cache="another"))

    edit(game, "Mover.cs", "== 999", "== 998")
    assert changed(check(1)) == ["Assets/Mover.cs", "Assets/Zoom.cs", "and 1 more, which --json lists"]
    [kept] = (tmp_path / "cache").glob("*.pass")
    kept.write_bytes(b"damaged")
    assert changed(check(1)) == changed(check(1, cache="another"))


def test_a_value_that_another_script_reads_comes_first_though_its_own_has_no_code(project):
    walks = """public class Walks : MonoBehaviour {
        void Update() => transform.Translate(0, 0, GetComponent<Stats>().pace * Time.deltaTime);
    }"""
    stats = "public class Stats : MonoBehaviour { public float pace = 2; }"
    add_assets(project, {"Walks.cs": walks, "Stats.cs": stats})
    project.add("walk", unity_scenario("Stats", "Walks", folder="../game"))
    project("accept")
    edit(project, "Walks.cs", "(0, 0,", "(0f, 0f,")
    edit(project, "Stats.cs", "= 2", "= 3")
    assert changed(project("check", status=1).out)[0] == "player.tuning.Stats.pace 2 -> 3"
