"""The example Unity project, as a user meets it."""
import os
import re
import shutil
import subprocess
import time

import pytest
from support import DATA, PROGRAM, REPOSITORY, blocks, environment
from unity import EXAMPLE, runner  # noqa: F401


@pytest.fixture
def example(project):
    shutil.copytree(EXAMPLE, project.root, dirs_exist_ok=True)
    return project


def edit(example, file, old, new):
    path = example.root / "Game" / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("threads", [1, 4])
def test_the_goldens_pass_and_the_project_is_left_alone(example, threads):
    before = files_of(example.root)
    assert "18 passed, 0 failed" in example("check", f"-j{threads}").out
    assert files_of(example.root) == before


@pytest.mark.parametrize("file, old, new, scenario, words", [
    ("Assets/Data/HeroStats.asset", "jumpHeight: 1.2", "jumpHeight: 1.4", "hero/jump",
     ["1.200 m -> 1.399 m", "player.tuning.Hero.stats.jumpHeight 1.2 -> 1.4"]),
    ("Assets/Prefabs/Hero.prefab", "m_Radius: 0.5", "m_Radius: 0.4", "hero/courtyard",
     ["player.tuning.CharacterController.radius 0.5 -> 0.4"]),
    ("Assets/Scripts/Hero.cs", "2f * stats.gravity", "3f * stats.gravity", "hero/jump",
     ["1.200 m -> 1.799 m", "Assets/Scripts/Hero.cs"]),
    ("Assets/Animation/Attack1.anim", "time: 0.25", "time: 0.4", "hero/combo", ["Attack1.anim"]),
    ("Assets/Scenes/Cave.unity", "m_GravityScale: 3.2", "m_GravityScale: 3", "hopper/jump",
     ["player.tuning.Rigidbody2D.gravityScale 3.2 -> 3"]),
    ("ProjectSettings/TimeManager.asset", "Timestep: 0.02", "Timestep: 0.01", "hopper/jump",
     ["player.tuning.Time.fixedDeltaTime 0.02 -> 0.01"]),
])
def test_a_change_to_the_project_fails_and_is_named(example, file, old, new, scenario, words):
    edit(example, file, old, new)
    report = example("check", scenario, status=1).out
    assert [word for word in words if word not in report] == []


def test_the_readme_s_output_is_real(example):
    def prints_as_shown(session, status):
        command, shown = session.split("\n", 1)
        pattern = ".*".join(map(re.escape, shown.split("  ...\n")))
        return re.match(pattern, example(*command.split()[2:], status=status).out, re.DOTALL)

    cover, failure = blocks(REPOSITORY / "README.md", "console")
    assert prints_as_shown(cover, status=0)
    edit(example, "Assets/Data/HeroStats.asset", "jumpHeight: 1.2", "jumpHeight: 1.4")
    assert prints_as_shown(failure, status=1)


def test_the_manual_s_scenario_passes(example):
    text = blocks(REPOSITORY / "docs/unity.md", "toml")[0]
    assert "jump1.height" in example("run", example.add("tuned", text)).out


def test_the_combo_window_runs_from_the_event_to_the_end_of_the_clip(example):
    # The attack starts on frame 10. Its clip is at 0 then, and passes its event on 26 and ends on 40.
    swept = example("sweep", "scenarios/hero/combo.toml", "--vary", "input.attack.2=20..45", "--watch",
                    "combo1.length").out
    assert "27..41" in swept


def test_init_finds_the_player_and_its_scenarios_pass(example):
    for folder in ("scenarios", "replays"):
        shutil.rmtree(example.root / folder)
    chosen = example("init", "--unity", "Game").out
    assert "`Hero` in Assets/Scenes/Courtyard.unity" in chosen and "Hero.currentState" in chosen
    example("accept")
    assert " passed, 0 failed" in example("check").out
    assert "scenarios/found/coyote_time.toml" in chosen and "tuning    5 of 5" in chosen
    assert example("run", "scenarios/ledge.toml", "--json").json["measurements"]["falls"] == 1


def test_controllers_lists_what_a_scenario_can_use(example):
    found = example("controllers", "scenarios/hero/jump.toml", "--json").json
    assert [control["name"] for control in found["controls"]] == ["move", "jump", "attack"]
    assert {"name": "Hero.stats.jumpHeight", "default": 1.2}.items() <= next(
        row for row in found["tuning"] if row["name"].endswith("jumpHeight")).items()
    assert (found["state"], found["inert"]) == ("Hero.currentState", ["AudioSource"])


def test_the_stick_goes_by_the_camera(example):
    end = example("run", "scenarios/hero/courtyard.toml", "--json", "--set", "duration=60", "--set",
                  "input.camera_yaw=[{at=0,value=90}]", status=1).json["measurements"]
    assert (end["end.x"], end["end.z"]) == (pytest.approx(5, abs=1e-3), pytest.approx(-2, abs=1e-3))


def test_a_long_frame_is_cut_to_the_project_s_longest_step(example):
    edit(example, "ProjectSettings/TimeManager.asset", "0.33333334", "0.1")
    rows = example.rows('include = ["scenarios/_hero.toml"]\nduration = 60\nclock.hitches = [{ at = 5, '
                        'length = "250ms" }]\ninput.move = [{ at = 0, value = [0, 1] }]')
    assert float(rows[5]["z"]) - float(rows[4]["z"]) == pytest.approx(0.5, abs=1e-4)


@pytest.mark.parametrize("replay", ["replays/hero/jump.replay", "replays/hopper/cave.replay"])
def test_a_replay_runs_scripts_only_if_the_user_names_the_project(example, replay):
    assert "--unity" in example("replay", replay, status=2).err
    example("replay", replay, "--unity", "Game")


def test_a_run_that_release_0_2_stored_is_played_the_same(example):
    assert "SAME" in example("replay", DATA / "format1/unity.replay", "--unity", "Game").out


def test_reading_a_replay_needs_no_dotnet_and_running_says_how_to_get_it(example):
    without = {"DOTNET_ROOT": str(example.root)}
    example("show", "replays/hero/jump.replay", env=without)
    assert "dotnet-runtime-8.0" in example("check", status=2, env=without).err


def test_the_cache_is_used_and_a_damaged_one_is_not(example):
    cache = example.root / "cache"

    def compiles():
        return "compiling" in example("check", "hopper/jump", env={"FOOTFALL_CACHE": str(cache)}).err
    assert compiles() and not compiles()
    for entry in cache.iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"Hopper", b"Hoqqer"))
    assert compiles()


def test_watch_sees_a_change_to_an_asset(example):
    log = example.root / "log"
    with log.open("w") as sink:
        watcher = subprocess.Popen([PROGRAM, "check", "hero/jump", "--watch"], cwd=example.root, stdout=sink,
                                   stderr=sink, env=environment(TMPDIR=os.fspath(example.root)))

    def wait_for(words):
        deadline = time.monotonic() + 120
        while words not in log.read_text():
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
    try:
        wait_for("watching")
        edit(example, "Assets/Data/HeroStats.asset", "jumpHeight: 1.2", "jumpHeight: 1.5")
        wait_for("jumpHeight 1.2 -> 1.5")
    finally:
        watcher.kill()
