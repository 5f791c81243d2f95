"""The shipped scenarios, their goldens, and the page about the controllers that they use."""
import csv
import io
import re
import tomllib

import pytest
from support import REPOSITORY, footfall, scenario

SCENARIOS = REPOSITORY / "scenarios"
NAMES = sorted(path.relative_to(SCENARIOS).with_suffix("").as_posix()
               for path in SCENARIOS.glob("[!_]*/**/*.toml"))
CONTROLS = {
    "walker": ["move", "jump"],
    "brawler": ["move", "run", "jump", "attack"],
    "chaser": [],
    "jump_loop": ["move", "run", "jump"],
    "side_scroller": ["move", "jump", "attack"],
    "third_person": ["move", "sprint", "jump", "roll", "lock_on"],
}


def golden(name):
    return f"replays/{name}.replay"


def rows_of(name):
    return list(csv.DictReader(io.StringIO(footfall("export", golden(name), "-o", "-").out)))


def test_every_scenario_passes():
    assert f"{len(NAMES)} passed, 0 failed" in footfall("check").out


@pytest.mark.parametrize("name", NAMES)
def test_a_scenario_states_its_point_and_has_an_exact_golden(name):
    keys = tomllib.loads((SCENARIOS / f"{name}.toml").read_text())
    assert keys["description"] and keys["tags"]
    assert keys["tags"] == ["found"] or keys["expect"]
    assert "tolerance" not in keys and "compare" not in keys


@pytest.mark.parametrize("name", NAMES)
def test_a_golden_replays_with_no_other_file(name, project):
    project.write("alone.replay", (REPOSITORY / golden(name)).read_bytes())
    project("replay", "alone.replay")


@pytest.mark.parametrize("name", NAMES)
def test_jumps_falls_and_combos_survive_export_and_import(name, tmp_path):
    def measured(trace):
        measurements = footfall("show", trace, "--json").json["measurements"]
        return {key: value for key, value in measurements.items()
                if re.match(r"(actor\.\w+\.)?(jump|fall|combo)", key)}

    footfall("export", golden(name), "-o", tmp_path / "trace.csv")
    before = measured(golden(name))
    assert {"jumps", "falls", "combos"} <= before.keys()
    assert measured(tmp_path / "trace.csv") == before


@pytest.mark.parametrize("name, tap, presses, window", [
    ("two_hits", 2, "50..90", range(65, 78)),
    ("three_hits", 3, "140..185", range(154, 173)),
    ("side_scroller", 2, "45..175", range(52, 171)),
])
def test_a_combo_has_the_window_that_its_comment_gives(name, tap, presses, window):
    key, start = f"input.attack.{tap}", f"combo1.attack{tap}.start"
    points = footfall("sweep", f"scenarios/combo/{name}.toml", "--vary", f"{key}={presses}",
                      "--watch", start, "--json").json["points"]
    assert [p["set"][key] for p in points if p["measurements"][start] is not None] == list(window)


@pytest.mark.parametrize("name, end", [
    ("follow", [1, 2, 5]), ("backed_to_wall", [0, 1.5, 2.8]), ("rail", [10, 3, -8]),
])
def test_a_camera_ends_where_its_comment_says(name, end):
    last = rows_of(f"camera/{name}")[-1]
    assert [float(last[f"camera.{axis}"]) for axis in "xyz"] == pytest.approx(end, abs=0.001)


def test_the_close_up_lasts_as_long_as_the_attack():
    close = [int(row["frame"]) for row in rows_of("camera/close_up") if row["camera.shot"] == "close"]
    assert close == list(range(10, 78))


def test_the_marathon_turns_climbs_fights_and_changes_shots():
    rows = rows_of("world/marathon")
    assert len(rows) == 10000
    assert len({float(row["yaw"]) // 30 for row in rows}) == 12
    assert sum(row["grounded"] == "1" and 0.1 < float(row["y"]) < 0.9 for row in rows) > 500
    assert float(rows[-1]["health"]) < 1000 and float(rows[-1]["ogre.health"]) < 1000
    assert {row["camera.shot"] for row in rows} == {"close", "follow", "gallery"}
    assert {row["camera.blocked"] for row in rows} == {"0", "1"}


@pytest.mark.parametrize("force", [5, 30])
def test_the_air_clip_swings_until_the_landing_however_long_the_jump(project, force):
    rows = project.rows(scenario("jump_loop", 420, player=f"tuning.jump_force = {force}"))
    landing = next(int(row["frame"]) for row in rows if row["state"] == "JumpDown")
    assert landing - 10 == pytest.approx(2 * force / 9.8 * 60, abs=1.5)

    swing = rows[28:landing]  # after the 18 frames of the take-off clip
    assert {row["clip"] for row in swing} == {"air"}
    times = [float(row["clip_time"]) for row in swing]
    steps = [after - before for before, after in zip(times, times[1:])]
    assert [abs(step) for step in steps] == pytest.approx([abs(steps[0])] * len(steps), rel=0.01)
    turns = sum(before * after < 0 for before, after in zip(steps, steps[1:]))
    assert turns == (len(swing) - 1) // 30 > 0  # a clip of 0.1 s at a fifth of its speed


@pytest.mark.parametrize("name", CONTROLS)
def test_a_controller_lists_its_states_controls_and_tuning(name):
    facts = footfall("controllers", name, "--json").json
    assert [control["name"] for control in facts["controls"]] == CONTROLS[name]
    assert facts["states"] and facts["tuning"]
    listed = re.findall(r"^ +(\S+)", footfall("controllers", name).out, re.M)
    assert {item["name"] for item in facts["states"] + facts["controls"] + facts["tuning"]} <= set(listed)


def diagram_of(name):
    """The arrows of a controller's diagram in the manual, and each state's parent there."""
    page = (REPOSITORY / "docs" / "controllers.md").read_text()
    text = re.search(rf"^## {name}\n.*?```mermaid\n(.*?)```", page, re.S | re.M)[1]
    arrows = set(re.findall(r"(\w+) --> (\w+)", text))
    parents = {state: None for arrow in arrows for state in arrow}
    for parent, inside in re.findall(r"state (\w+) \{(.*?)\}", text, re.S):
        parents[parent] = None
        parents.update(dict.fromkeys(re.findall(r"\b[A-Z]\w+", inside), parent))
    return arrows, parents


@pytest.mark.parametrize("name", CONTROLS)
def test_a_diagram_has_its_controllers_states(name):
    states = footfall("controllers", name, "--json").json["states"]
    assert diagram_of(name)[1] == {state["name"]: state["parent"] for state in states}
