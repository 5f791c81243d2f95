"""[clock]: hitches and jitter."""
import pytest
from support import scenario

HITCH = 'hitches = [{ at = 40, length = "150ms" }]'
WALK = "move = [{ at = 0, value = [0, 1] }]"


def paced(clock, inputs="", controller="walker", duration='"2s"'):
    return scenario(controller, duration, inputs, rest=f"[clock]\n{clock}")


def column(rows, name):
    return [float(row[name]) for row in rows]


def steps(values):
    return [after - before for before, after in zip(values, values[1:])]


def test_a_hitch_is_one_long_row_and_the_walk_keeps_its_seconds(project):
    text = paced(HITCH, 'move = [{ at = "0.5s", for = "1s", value = [0, 1] }]')
    rows = project.rows(text)
    assert steps(column(rows, "time")) == pytest.approx([1 / 60] * 39 + [0.15] + [1 / 60] * 71)
    assert float(rows[40]["vz"]) == pytest.approx(5)
    assert float(rows[-1]["z"]) == pytest.approx(5, abs=1e-4)
    assert rows[:40] == project.rows(text, "--set", "clock.hitches=[]")[:40]


@pytest.mark.parametrize("taps, frames", [
    ("[39]", [39]), ("[40]", [40]), ("[45]", [40]), ("[48]", [40]), ("[49]", [41]),
    ("[41, 43, 47]", [40]), ("[39, 44, 49]", [39, 40, 41]), ("[{ at = 42, for = 3 }]", [40]),
])
def test_a_tap_inside_a_long_frame_arrives_once_in_that_frame(project, taps, frames):
    rows = project.rows(paced(HITCH, f"jump = {taps}"))
    assert [k for k, row in enumerate(rows) for _ in range(row["events"].count("press jump"))] == frames
    assert [frame for frame, row in enumerate(rows) if row["input.jump"] == "1"] == frames


def test_impulses_and_messages_keep_their_seconds(project):
    rows = project.rows(paced(HITCH, controller="brawler") + """[events]
        impulse = [{ at = "1s", value = [3, 0, 0] }]
        message = [{ at = 30, name = "Ping", delay = "1s" }]""")
    assert float(next(row for row in rows if float(row["x"]) > 0)["time"]) == pytest.approx(1)
    assert [float(row["time"]) for row in rows if "Ping" in row["events"]] == pytest.approx([1.5])


@pytest.mark.parametrize("controller, speed", [("walker", 5), ("side_scroller", 8)])
@pytest.mark.parametrize("limit, seconds", [("", 1 / 3), ('max_step = "100ms"', 0.1), ('max_step = "2s"', 1)])
def test_updates_and_fixed_steps_catch_up_as_far_as_max_step(project, controller, speed, limit, seconds):
    rows = project.rows(paced(f'hitches = [{{ at = 31, length = "1s" }}]\n{limit}',
                              "move = [{ at = 0, value = [1, 0] }]", controller))
    assert steps(column(rows, "time"))[30] == pytest.approx(1)
    assert steps(column(rows, "x"))[30] == pytest.approx(speed * seconds, abs=speed / 50)


def test_measurements_in_seconds_use_the_true_time(project):
    even = project.measure(scenario("brawler", '"2s"', "attack = [10]"))
    uneven = project.measure(paced(HITCH, "attack = [10]", "brawler"))
    assert uneven["combo1.attack1.frames"] == even["combo1.attack1.frames"] - 8
    assert uneven["combo1.attack1.frames.seconds"] == pytest.approx(even["combo1.attack1.frames.seconds"])


def test_jitter_stays_in_its_range_and_follows_its_seed(project):
    text = paced("jitter = 0.2", WALK, duration='"10s"')
    rows = project.rows(text)
    lengths = [step * 60 for step in steps(column(rows, "time"))]
    assert 0.8 <= min(lengths) < 0.82 and 1.18 < max(lengths) <= 1.2
    assert float(rows[-1]["time"]) == pytest.approx(599 / 60, abs=0.7 / 60)
    assert column(rows, "vz") == pytest.approx([5] * len(rows), abs=1e-3)
    assert rows == project.rows(text, "--set", "clock.seed=1") != project.rows(text, "--set", "clock.seed=2")


def test_a_sweep_finds_the_frames_on_which_a_hitch_changes_a_jump(project):
    file = project.write("jump.toml", paced(HITCH, "jump = [20]"))
    points = project("sweep", file, "--vary", "clock.hitches.1.at=0..70", "--watch", "jump1.height",
                     "--json").json["points"]
    heights = [point["measurements"]["jump1.height"] for point in points]
    lost = 9.81 / 2 * (0.15**2 - 9 / 60**2)
    assert heights[:12] + heights[51:] == pytest.approx([1.233] * 32, abs=1e-3)
    assert heights[12:41] == pytest.approx([1.233 - lost] * 29, abs=1e-3)


def test_a_replay_and_an_export_keep_the_clock(project):
    project.add("a", paced(f"{HITCH}\njitter = 0.3\nseed = 9", WALK))
    project("accept")
    project("replay", "replays/a.replay")
    project("export", "replays/a.replay", "-o", "a.csv")
    project("diff", "replays/a.replay", "a.csv")
    assert "clock.seed 9 -> 10" in project("check", "--set", "clock.seed=10", status=1).out


def test_a_rider_stays_on_a_lift_that_turns_back_within_a_long_frame(project):
    rows = project.rows(paced('hitches = [{ at = 20, length = "1s" }]') + """[world]
        boxes = [{ center = [0, -0.5, 0], size = [2, 1, 2], repeat = "bounce", path = [
          { at = "0.5s", center = [5, 2.5, 0] }] }]""")
    for row in rows:
        share = 1 - abs(float(row["time"]) % 1 - 0.5) * 2
        assert (float(row["x"]), float(row["y"])) == pytest.approx((5 * share, 3 * share), abs=1e-4)


@pytest.mark.parametrize("clock, fault, fix", [
    ("hitches = [40]", "must be a table", "write it as"),
    ("hitches = [{ at = 40 }]", "`length` is missing", '"150ms"'),
    ("hitches = [{ at = 40, length = 0.15 }]", "must be a time", "give a unit"),
    ('hitches = [{ at = 40, length = "150s" }]', "1 ms to 60 s", '"150ms"'),
    ("hitches = [{ at = 120, length = 2 }]", "after the last frame", "longer"),
    ("hitches = [{ at = 4, length = 2 }, { at = 4, length = 3 }]", "two hitches are on frame 4", "move one"),
    ('hitches = [{ at = 4, length = "1s" }, { at = 90, length = 3 }]', "end the run on frame 60", "a time"),
    ("jitter = 20", "out of range", "0 to 0.99"),
    ("seed = 1.5", "whole number", "no decimals"),
    ('max_step = "5ms"', "no shorter than a frame", "longer"),
])
def test_a_bad_clock_is_refused_with_its_line_and_a_fix(project, clock, fault, fix):
    error = project("run", project.write("bad.toml", paced(clock)), status=2).err
    assert "bad.toml:9:" in error and fault in error and fix in error
