"""Each measurement against kinematics, or against a trace small enough to read."""
from pytest import approx
from support import scenario

DT = 1 / 60
G = 9.81


def test_a_free_fall(project):
    # After n frames it has dropped g dt^2 n(n+1)/2, and the brawler makes its first move on frame 1.
    measured = project.measure(scenario(duration=80, inputs="", player="position = [0, 4.9, 0]"))
    frames_in_air = max(n for n in range(99) if G * DT**2 * n * (n + 1) / 2 < 4.9)
    assert measured["fall1.drop"] == approx(4.9)
    assert measured["fall1.impact_speed"] == approx(G * DT * frames_in_air, abs=1e-3)
    assert measured["fall1.recovery"] == 0
    assert (measured["jumps"], measured["jump1.height"], measured["end.y"]) == (0, None, 0)


def test_a_running_jump(project):
    inputs = "jump = [10, 30]\nmove = [{ at = 0, value = [0.6, 0.8] }]"
    measured = project.measure(scenario("walker", inputs=inputs))
    assert measured["jump1.distance"] == approx(5 * 61 * DT, abs=1e-3)
    assert measured["top_speed"] == approx(5, abs=1e-3)
    assert (measured["end.x"], measured["end.z"]) == approx((3 * 80 * DT, 4 * 80 * DT), abs=1e-3)
    assert (measured["press.jump.1.delay"], measured["press.jump.2.delay"]) == (0, None)
    assert (measured["presses_ignored"], measured["health"]) == (1, None)


def test_a_press_that_is_used_later(project):
    assert project.measure(scenario("third_person"))["press.jump.1.delay"] == 8


def test_what_is_under_way_on_the_first_row_is_not_counted(project):
    assert project.measure(scenario(inputs="jump = [0]"))["jumps"] == 0
    assert project.measure(scenario("walker", inputs="", player="position = [0, 3, 0]"))["falls"] == 0


def test_an_unfinished_jump_has_no_landing(project):
    measured = project.measure(scenario(duration=40))
    assert measured["jump1.height"] == approx(0.7825, abs=1e-4)
    assert [measured[name] for name in ("jump1.landing", "jump1.distance", "fall1.drop")] == [None] * 3


def test_a_swallowed_jump_is_not_credited_with_a_later_climb(project):
    measured = project.measure(scenario(
        duration=200, player="tuning = { forces_first = true, jump_guard = false }",
        rest="[events]\nimpulse = [{ at = 100, value = [0, 9, 0] }]"))
    assert (measured["jump1.height"], measured["jump1.landing"]) == (0, None)


def test_recovery_and_animation_events(project):
    measured = project.measure(scenario("jump_loop", 160, "", player="position = [0, 4, 0]"))
    # The 24-frame clip has advanced one by the end of the landing frame.
    assert measured["fall1.recovery"] == 23
    assert measured["event.FinishJump.count"] == 1


def test_combos_and_another_actor(project):
    measured = project.measure(scenario(
        duration=330, inputs="attack = [10, 70, 250]",
        rest='[actor.dummy]\ncontroller = "brawler"\nposition = [0, 0, 1.2]'))
    assert [measured[name] for name in ("combos", "combo1.length", "combo2.length")] == [2, 2, 1]
    assert [measured[f"combo1.attack1.{name}"] for name in ("start", "frames", "link")] == [10, 68, 60]
    # Armed after a quarter of 1.13 s, and the next fixed step hits.
    assert measured["combo1.attack1.hit"] == 18
    assert measured["combo1.attack2.link"] is None
    assert measured["actor.dummy.health"] <= 95
    assert measured["actor.dummy.states"] == ["Idle"]


def test_a_fall_state_that_starts_before_the_ground_is_lost(project):
    rows = ["Idle,2,1", "Idle,2,1", "Fall,2,1", "Fall,2,1", "Fall,1.5,0", "Fall,0.5,0",
            "Land,0,1", "Land,0,1",
            "Idle,0,1"]
    file = project.write("a.csv",
                         "time,state,y,grounded\n" + "".join(f"{i / 10},{r}\n" for i, r in enumerate(rows)))
    measured = project("show", file, "--json").json["measurements"]
    assert [measured[f"fall1.{name}"] for name in ("delay", "drop", "impact_speed", "recovery")] == approx(
        [-2, 1.5, 10, 2])


def test_a_jump_on_frame_0_is_not_counted_but_its_fall_is_timed_from_the_apex(project):
    rows = ["Jump,0.5,0", "Jump,0.8,0", "Jump,0.9,0", "Jump,0.8,0", "Fall,0.5,0", "Idle,0,1"]
    file = project.write("a.csv", "time,state,y,grounded\n" +
                         "".join(f"{i / 10},{row}\n" for i, row in enumerate(rows)))
    measured = project("show", file, "--json").json["measurements"]
    assert (measured["jumps"], measured["fall1.delay"]) == (0, 2)
