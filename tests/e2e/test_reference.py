"""The built-in controllers against traces and values that footfall did not make."""
import csv

import pytest
from support import DATA, scenario

POSITION_TOLERANCE = 0.002  # metres
YAW_TOLERANCE = 0.1  # degrees
CASES = sorted((DATA / "reference").rglob("*.toml"))


def agrees(column, expected, actual):
    name = column.split(".")[-1]
    if name == "state":
        return expected == actual
    gap = float(actual) - float(expected)
    if name == "yaw":
        return abs((gap + 180) % 360 - 180) <= YAW_TOLERANCE
    return abs(gap) <= (POSITION_TOLERANCE if name in ("x", "y", "z") else 0)


def test_no_case_is_missing():
    assert len(CASES) == 70


@pytest.mark.parametrize("case", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_trace_agrees(project, case):
    expected = list(csv.DictReader(case.with_suffix(".csv").read_text().splitlines()))
    for want, got in zip(expected, project.rows(case.read_text()), strict=True):
        wrong = {name: (value, got[name]) for name, value in want.items()
                 if not agrees(name, value, got[name])}
        assert not wrong, f"frame {want['frame']}"


@pytest.mark.parametrize("controller, rate, tuning, height, frames", [
    ("walker", 60, "", 1.2329, (10, 39, 70, 60, 40, 1)),
    ("brawler", 30, "", 0.7498, (10, 21, 33, 23, 23, 2)),
    ("brawler", 60, "", 0.7825, (10, 33, 57, 47, 35, 2)),
    ("brawler", 60, "tuning.forces_first = true", 0.7186, (10, 32, 55, 45, 34, 2)),
    ("jump_loop", 60, "", 1.3175, (10, 40, 72, 62, None, None)),
    ("side_scroller", 60, "", 2.1742, (10, 33, 58, 47, 34, 1)),
    ("third_person", 60, "", 1.2458, (18, 41, 68, 50, 30, -11)),
])
def test_standing_jump(project, controller, rate, tuning, height, frames):
    measured = project.measure(scenario(controller, 110, top=f"rate = {rate}", player=tuning))
    names = ("jump1.start", "jump1.apex", "jump1.landing", "jump1.air_frames", "fall1.start", "fall1.delay")
    assert tuple(measured[name] for name in names) == frames
    assert measured["jump1.height"] == pytest.approx(height, abs=1e-4)
    assert measured["jump1.air_frames.seconds"] == pytest.approx(frames[3] / rate)


@pytest.mark.parametrize("taps, key, length, window", [
    ([10, 75], "input.attack.2", 2, range(65, 78)),
    ([10, 75, 160], "input.attack.3", 3, range(154, 173)),
])
def test_link_windows(project, taps, key, length, window):
    file = project.write("a.toml", scenario(duration=300, inputs=f"attack = {taps}"))
    outcome = project("sweep", file, "--vary", f"{key}=11..200", "--watch", "combo1.length", "--json")
    points = outcome.json["points"]
    assert [p["set"][key] for p in points if p["measurements"]["combo1.length"] == length] == list(window)


def test_held_combo(project):
    run = project.run(scenario(duration=260, inputs="attack = [{ at = 10, for = 200 }]"))
    assert [(t["frame"], t["to"]) for t in run["transitions"]] == [
        (10, "Attack"), (78, "Attack"), (173, "Attack"), (248, "Idle")]


@pytest.mark.parametrize("controller", ["brawler", "jump_loop"])
def test_grounded_is_one_frame_in_three_at_144(project, controller):
    text = scenario(controller, 144, "", top="rate = 144")
    assert sum(row["grounded"] == "1" for row in project.rows(text)[24:]) == 40
    assert all(row["grounded"] == "1" for row in project.rows(text, "--set", "player.body.min_move=0")[1:])
