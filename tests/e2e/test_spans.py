"""Spans, states, moves, turns and columns, wherever a measurement can be named."""
import pytest
from support import scenario

LEDGE = """
[world]
boxes = [{ center = [0, 0.5, 7], size = [4, 1, 10] }]
[span.on_ledge]
y = { min = 0.99 }
grounded = true
state = ["Ground", "Fall"]
"""
CLIMB = scenario("walker", 120, "move = [{ at = 6, for = 60, value = [0, 1] }]\njump = [10]", rest=LEDGE)


def test_a_span_is_measured_shown_and_expected(project):
    measured = project.measure(CLIMB + '[expect]\nat.20.state = "Jump"\nat.1s.state = ["Jump", "Ground"]\n'
                               "span.on_ledge.1.end.z = { near = 5, within = 0.001 }\nat.0.grounded = true")
    assert measured["at.20.state"] == "Jump"
    assert measured["span.on_ledge.count"] == 1
    # 5 t - 9.81 t^2 / 2 comes back down to 1 m after 0.746 s.
    assert measured["span.on_ledge.1.start"] == pytest.approx(10 + 0.746 * 60, abs=3)
    assert (measured["move1.start"], measured["move1.frames"]) == (6, 60)
    assert measured["move1.distance"] == pytest.approx(5, abs=1e-3)
    shown = project("run", "one.toml").out
    assert "span.on_ledge.1.start" in shown and "move1.top_speed" in shown and "state.Jump" not in shown


def test_a_failure_names_what_was_there(project):
    file = project.write("a.toml", CLIMB + '[expect]\nat.20.state = ["Ground", "Fall"]\nmax.y = { max = 1 }')
    failure = project("run", file, status=1).out
    assert "at.20.state is Jump, expected Ground or Fall" in failure and "max.y is 1.2" in failure


def test_a_replay_keeps_its_spans(project):
    measured = project.measure(CLIMB)
    project("run", "one.toml", "-o", "a.replay")
    assert project("show", "a.replay", "--json").json["measurements"] == measured
    project("replay", "a.replay")


def test_sweeps_watch_them_and_store_them(project):
    project.add("a", CLIMB + '[sweep.a]\nvary = { "player.tuning.jump_speed" = "2,5" }\n'
                'watch = ["span.on_ledge.count", "at.30.state"]')
    points = project("sweep", "scenarios/a.toml", "--json").json["points"]
    assert [point["measurements"] for point in points] == [
        {"span.on_ledge.count": 0, "at.30.state": "Fall"}, {"span.on_ledge.count": 1, "at.30.state": "Jump"}]
    project("accept")
    project("check")


def test_another_actor_has_its_own(project):
    measured = project.measure(scenario(inputs="", rest="""
        [actor.orc]
        controller = "chaser"
        position = [0, 0, 5]
        [span.close]
        z = { min = 1, max = 4 }
        [span.chased]
        orc.z = { min = 1, max = 4 }
        [expect]
        actor.orc.span.close.count = 1
        actor.orc.at.0.z = { near = 5, within = 0.1 }
        actor.orc.span.close.frames = { min = 1 }"""))
    assert measured["span.close.count"] == 0
    assert measured["span.chased.frames"] == measured["actor.orc.span.close.frames"]


def test_a_recording_s_own_columns(project):
    rows = [f"{k / 50},{0.16 * min(max(k - 9, 0), 25):.2f},0,0,{'Dash' if 10 <= k < 35 else 'Idle'},{30 - k}"
            for k in range(50)]
    project.write("log.csv", "\n".join(["time,x,y,z,state,stamina", *rows]))
    text = ('recording.file = "log.csv"\nspan.spent.stamina.max = -1\n[expect]\nmin.stamina = -19\n'
            "state.Dash.1.distance = { near = 4, within = 0.001 }\nspan.spent.1.start = 31\n"
            "state.Dead.count = 0")
    assert "state.Dash.1.distance" in project("run", project.write("a.toml", text)).out


def test_a_file_s_own_condition_replaces_an_included_one(project):
    project.write("_zone.toml", "span.zone = { y = { min = 5, max = 9 }, grounded = 1 }")
    text = scenario(inputs="", top='include = ["_zone.toml"]\nspan.zone.y = { near = 0, within = 0.1 }')
    assert project.measure(text)["span.zone.count"] == 1


@pytest.mark.parametrize("line, cure", [
    ("expect.span.up.count = 0", "declare it under [span.up]"),
    ("expect.span.hihg.count = 0\nspan.high.y.min = 1", "did you mean `high`"),
    ("expect.span.high.1.strat = 0\nspan.high.y.min = 1", "did you mean `span.high.1.start`"),
    ("expect.state.Jmup.count = 0", "did you mean `Jump`"),
    ("expect.state.Jump.1.max.helth = 0", "did you mean `health`"),
    ("expect.min.y = { mn = 0 }", "did you mean `min`"),
    ("expect.max.state = 1", "no highest or lowest"),
    ("expect.at.5.state = 'jump'", "did you mean `Jump`"),
    ("expect.at.5.state = 1", "a name, not a number"),
    ("expect.at.5.y = 'Jump'", "must be a number"),
    ("span.a = {}", "needs a condition"),
    ("span.a.groundd = 1", "did you mean `grounded`"),
    ("span.a.role = ['jump', 'fal']", "did you mean `fall`"),
    ("span.a.y = 'none'", "must be a number"),
    ("span.a.state = []", "bounds or names"),
    ("span.a.y = { min = 2, max = 1 }", "no value is within"),
    ("span.y = 1", "a header of its own"),
])
def test_a_slip_is_an_error(project, line, cure):
    error = project("run", project.write("bad.toml", scenario(top=line)), status=2).err
    assert "bad.toml:2:" in error and cure in error
