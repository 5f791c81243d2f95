"""Moving boxes, one-way boxes and triggers in scenarios. Right values are from kinematics."""
import math

import pytest
from support import scenario

LIFT = 'name = "lift", center = [0, 0.5, 0], size = [6, 1, 6]'
RISE = 'path = [{ at = "1s" }, { at = "3s", center = [0, 4.5, 0] }]'
ON_TOP = "position = [0, 1, 0]"


def among(*boxes, controller="walker", duration='"6s"', inputs="", player=ON_TOP, top=""):
    listed = "".join(f"{{ {box} }},\n" for box in boxes)
    return scenario(controller, duration, inputs, top, player, f"[world]\nboxes = [\n{listed}]")


def place(row):
    return [float(row[axis]) for axis in "xyz"]


def events(rows, kind):
    return [(int(row["frame"]), event.split()[1]) for row in rows for event in row["events"].split(" | ")
            if event.startswith(kind)]


@pytest.mark.parametrize("rate", [30, 60])
@pytest.mark.parametrize("controller", ["walker", "brawler", "jump_loop", "side_scroller", "third_person"])
def test_each_controller_rides_up_down_sideways_and_around(project, controller, rate):
    path = 'repeat = "bounce", path = [{ at = "2s", center = [4, 12.5, 0], rotation = [0, 90, 0] }]'
    text = among(f"{LIFT}, {path}", controller=controller, player="position = [0, 1, 2]",
                 top=f"rate = {rate}")
    rows = project.rows(text)
    for row in rows[2:]:
        share = 1 - abs(float(row["time"]) % 4 - 2) / 2
        turn = share * math.pi / 2
        there = [4 * share + 2 * math.sin(turn), 1 + 12 * share, 2 * math.cos(turn)]
        assert place(row) == pytest.approx(there, abs=1e-3)
        assert (row["grounded"], row["ff.underfoot"], row["state"]) == ("1", "lift", rows[0]["state"])
    assert [float(rows[rate][name]) for name in ("vy", "ff.ride.vy")] == pytest.approx([6, 6], abs=1e-3)
    assert project.run(text)["hazards"] == []


def test_walking_and_jumping_add_to_the_ride(project):
    text = among(f'{LIFT}, path = [{{ at = "6s", center = [6, 0.5, 0] }}]', duration=91,
                 inputs="move = [{ at = 1, for = 30, value = [0, 1] }]\njump = [61]")
    rows = project.rows(text)
    assert place(rows[60]) == pytest.approx([1, 1, 2.5], abs=1e-4)
    assert (rows[90]["ff.underfoot"], rows[90]["x"]) == ("none", rows[61]["x"])


def test_a_key_keeps_what_it_leaves_out_and_can_be_set(project):
    text = among(f'{LIFT}, path = [{{ at = 60, center = [3, 2.5, 0] }}, {{ at = 90 }}, {{ at = 120 }}]')
    assert place(project.rows(text)[-1]) == pytest.approx([3, 3, 0])
    raised = project.rows(text, "--set", "world.boxes.lift.path.3.center.y=5.5", "--set", "rate=120")
    assert place(raised[210]) == pytest.approx([3, 4.5, 0])


def test_a_replay_keeps_the_boxes_and_a_change_is_named(project):
    project.add("lift", among(f'{LIFT}, {RISE}, repeat = "loop", one_way = true, layer = "A", tag = "B"',
                              "center = [0, 4, 0], size = [1, 1, 1], trigger = true"))
    project("accept")
    project("replay", "replays/lift.replay")
    project("export", "replays/lift.replay", "-o", "lift.csv")
    project("diff", "replays/lift.replay", "lift.csv")
    for key, change in [("world.boxes.lift.path.2.center.y=5", "4.5 -> 5"),
                        ("player.body.ride=false", "false")]:
        project.add("lift", among(f'{LIFT}, {RISE}, repeat = "bounce"'))
        project("accept")
        out = project("check", "--set", key, status=1).out
        assert key.split("=")[0] in out and change in out


def test_only_a_level_with_a_path_has_more_columns(project):
    def columns(box):
        return set(project.rows(among(box, duration=2))[0])

    assert columns(f"{LIFT}, one_way = true") == columns(LIFT)
    assert columns(f"{LIFT}, {RISE}") - columns(LIFT) == {
        "ff.underfoot", "ff.ride.vx", "ff.ride.vy", "ff.ride.vz"}


def test_a_lift_crushes_its_rider_against_a_ceiling(project):
    rows = project.rows(among(f"{LIFT}, {RISE}", "center = [0, 5.05, 0], size = [9, 0.1, 9]"))
    # 2 m of capsule and the skin under the ceiling are left once the lift has risen 1.92 m, at 2 m/s.
    assert events(rows, "crushed") == [(math.ceil(60 + 1.92 / 2 * 60), "lift")]
    assert max(float(row["y"]) for row in rows) < 5 - 2.08


def test_a_trigger_blocks_nothing_and_reports_both_edges(project):
    text = among('name = "pool", center = [0, 1, 8], size = [2, 2, 2], trigger = true', duration=200,
                 player="", inputs="move = [{ at = 0, value = [0, 1] }]")
    rows = project.rows(text, "--set", "player.tuning.speed=4.5")
    assert events(rows, "enter") == [(86, "pool")]  # at 6.5 m
    assert events(rows, "leave") == [(126, "pool")]  # at 9.5 m
    assert project.measure(text)["event.pool.count"] == 1
    assert float(rows[-1]["z"]) == pytest.approx(15, abs=1e-3)
    rows = project.rows(text, "--set", "player.tuning.speed=1000")
    assert events(rows, "enter") == events(rows, "leave") == [(0, "pool")]


def test_a_thin_trigger_that_flies_past_is_not_missed(project):
    rows = project.rows(among('center = [-95, 1, 0], size = [0.01, 2, 2], trigger = true, '
                              'path = [{ at = 20, center = [105, 1, 0] }]', duration=30, player=""))
    assert events(rows, "enter") == events(rows, "leave") == [(10, "box1")]


@pytest.mark.parametrize("controller", ["side_scroller", "third_person"])
def test_ground_checks_do_not_see_a_one_way_box_from_below(project, controller):
    def heights(*boxes):
        text = among(*boxes, controller=controller, duration=120, inputs="jump = [30]", player="")
        return [(row["y"], row["state"]) for row in project.rows(text)]

    in_the_open = heights()
    top = max(float(y) for y, _ in in_the_open) + 0.05
    assert heights(f"center = [0, {top - 0.05}, 0], size = [4, 0.1, 4], one_way = true") == in_the_open


@pytest.mark.parametrize("keys, fault, fix", [
    ("path = []", "one item or more", "add one"),
    ("path = { at = 5 }", "must be a list", "write it as in"),
    ("path = [{ center = [0, 1, 0] }]", "`at` is missing", "add at ="),
    ("path = [{ at = 0 }]", "no key after time 0", "add one"),
    ("path = [{ at = 1.5 }]", "must be a time", "give a unit"),
    ('path = [{ at = "2s" }, { at = "1s" }]', "at 1 s, and the one before it at 2 s", "in order"),
    ('path = [{ at = "1s" }, { at = 60 }]', "at 1 s, and the one before it at 1 s", "in order"),
    ('path = [{ at = "1e30s" }]', "limit of 10 million seconds", "earlier"),
    ("path = [{ at = 1, center = [9000, 0, 0] }]", "limit of 100,000 m/s", "more time"),
    ("path = [{ at = 9, centre = [0, 1, 0] }]", "unknown key `centre`", "`center`"),
    (f'{RISE}, repeat = "bonce"', "cannot be `bonce`", "`bounce`"),
    ('repeat = "loop"', "no `path` to repeat", "add path"),
    ("one_way = true, trigger = true", "cannot be `one_way`", "two boxes"),
    ('one_way = "yes"', "true or false", "no quotes"),
])
def test_a_bad_box_is_refused_with_its_line_and_a_fix(project, keys, fault, fix):
    error = project("run", project.write("bad.toml", among(f"{LIFT}, {keys}")), status=2).err
    assert "bad.toml:10:" in error and fault in error and fix in error


def test_too_many_moving_boxes_are_refused(project):
    box = "center = [9, 9, 9], size = [1, 1, 1], path = [{ at = 1 }]"
    crowded = project.write("a.toml", among(*[box] * 10_001))
    assert "10,000 boxes with a path" in project("run", crowded, status=2).err
    long_run = project.write("b.toml", among(*[box] * 1000, duration=1_000_000))
    assert "moving boxes x frames" in project("run", long_run, status=2).err
