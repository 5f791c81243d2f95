"""`solve` finds tuning. Right values come from kinematics."""
import tomllib

import pytest
from support import BUILD, scenario

SPEED, GRAVITY = "player.tuning.jump_speed", "player.tuning.gravity"
BOTH = ("--vary", f"{SPEED}=1..30", "--vary", f"{GRAVITY}=5..80")
WANTED = "[expect]\njump1.height = { near = 2.5, within = 0.01 }\njump1.air_frames = 50"


def solved(project, text, *words, **options):
    return project("solve", project.write("a.toml", text), *words, "--json", **options).json


@pytest.mark.parametrize("seed", range(4))
def test_a_height_and_a_time_in_the_air(project, seed):
    solution = solved(project, scenario("walker", 120, rest=WANTED), *BOTH, "--seed", seed)
    speed, gravity = solution["set"][SPEED], solution["set"][GRAVITY]
    assert speed**2 / (2 * gravity) - speed / 120 == pytest.approx(2.5, abs=0.012)
    assert speed == round(speed, 1) and gravity == round(gravity, 1)
    assert solution["measurements"]["jump1.air_frames"] == 50 and solution["runs"] < 5000


def test_what_is_printed_can_be_pasted_and_is_the_same_on_any_threads(project):
    project.write("a.toml", scenario("walker", 120, rest=WANTED))
    out = project("solve", "a.toml", *BOTH, "-j1").out
    assert out == project("solve", "a.toml", *BOTH, "-j3").out
    _, table, flags = out.split("\n\n")
    assert set(tomllib.loads(table)["player"]["tuning"]) == {"jump_speed", "gravity"}
    project.run(scenario("walker", 120, rest=f"{WANTED}\n{table}"))
    project("run", "a.toml", *flags.split())


def test_the_roundest_value_of_a_wide_choice(project):
    text = scenario("walker", 200, rest="[expect]\njump1.height = { min = 3, max = 7 }")
    assert solved(project, text, "--vary", f"{SPEED}=1..30")["set"] == {SPEED: 10}


def test_frames_are_whole_and_a_window_is_found_with_nothing_to_follow(project):
    text = scenario(duration=200, inputs="attack = [10, 20]", rest="[expect]\ncombo1.length = 2")
    assert solved(project, text, "--vary", "input.attack.2=1..199")["set"] == {"input.attack.2": 70}


def test_a_list_and_a_range_of_times(project):
    text = scenario(duration=200, inputs="attack = [10]", rest="[expect]\ncombo1.attack1.frames = 15")
    solution = solved(project, text, "--vary", "player.tuning.attack1.length=200ms..2s",
                      "--vary", "rate=60,144")
    assert solution["measurements"] == {"combo1.attack1.frames": 15}


def test_what_cannot_be_met_gives_the_nearest_miss(project):
    text = scenario("walker", 120, rest="[expect]\njump1.height = { min = 9 }")
    solution = solved(project, text, "--vary", f"{SPEED}=1..6", "--runs", 300, status=1)
    assert solution["set"] == {SPEED: 6} and solution["runs"] == 300
    assert [unmet["measurement"] for unmet in solution["unmet"]] == ["jump1.height"]


def test_a_jump_keeps_its_feel_at_another_rate(project):
    text = scenario("walker", 120)
    before = project.measure(text)
    after = solved(project, text, *BOTH, "--set", "rate=20", "--match", "one.toml")["measurements"]
    assert after["jump1.height"] == pytest.approx(before["jump1.height"], abs=0.003)
    assert after["jump1.air_frames.seconds"] == pytest.approx(1, abs=0.026)


def test_a_controller_is_fitted_to_a_log(project):
    times = [min(max(k / 144 - 0.2, 0), 0.8) for k in range(200)]
    project.write("log.csv", "time,x,y\n" + "".join(
        f"{k / 144:.5f},{k / 48:.4f},{8 * t - 10 * t * t:.4f}\n" for k, t in enumerate(times)))
    text = scenario("walker", 1500, inputs="jump = [100]", top="rate = 500")
    outcome = project("solve", project.write("a.toml", text), *BOTH, "--match", "log.csv", "--json")
    assert outcome.json["set"] == pytest.approx({SPEED: 8, GRAVITY: 20}, rel=0.03)
    assert "no effect on it: top_speed" in outcome.err
    only = solved(project, text, "--vary", f"{SPEED}=1..9", "--match", "log.csv", "--watch", "max.y")
    assert only["measurements"] == pytest.approx({"max.y": 1.6}, abs=0.003)


def test_a_user_s_controller(project):
    text = scenario("fragile", rest="[expect]\nmax.y = { near = 3, within = 0.01 }")
    solution = solved(project, text, "--vary", "player.tuning.lift=0..9", program=BUILD / "tests/misbehaving")
    assert solution["set"] == {"player.tuning.lift": 3}


@pytest.mark.parametrize("rest, words, cure", [
    (WANTED, [], "--vary is needed"),
    ("", ["--vary", f"{SPEED}=1..9"], "nothing to solve for"),
    (WANTED, ["--vary", "player.tuning.jump_sped=1..9"], "did you mean `jump_speed`"),
    (WANTED, ["--vary", f"{SPEED}=2000..3000"], "out of range"),
    (WANTED, ["--vary", f"{SPEED}=1..9", "--vary", f"{SPEED}=2..3"], "varied twice"),
    (WANTED, ["--vary", "tolerance.angle=1..9"], "no effect on a run"),
    (WANTED, ["--vary", f"{SPEED}=1..9", "--watch", "jumps"], "--match"),
    ("[expect]\njump1.heigth = 1", ["--vary", f"{SPEED}=1..9"], "did you mean `jump1.height`"),
    ("", ["--vary", "player.yaw=1..9", "--match", "a.toml"], "change none"),
    ("", ["--vary", f"{SPEED}=1..9", "--match", "a.toml", "--watch", "jump2.height"], "has no `jump2"),
])
def test_a_slip(project, rest, words, cure):
    project.write("a.toml", scenario("walker", rest=rest))
    assert cure in project("solve", "a.toml", *words, status=2).err
