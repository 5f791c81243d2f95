"""Each hazard is raised by its fault, and neither by a near miss nor by ordinary play."""
import math
import random

import pytest
from random_play import BUTTONS, hazards_of, random_input, walls, world
from support import scenario

FORWARD = "move = [{ at = 0, value = [0, 1] }]"
RIGHT = "move = [{ at = 0, value = [1, 0] }]"


def on_ledge(controller, height, inputs=FORWARD, player=""):
    return scenario(controller, 240, inputs, player=f"position = [0, {height}, 0]\n{player}",
                    rest=world(([0, height / 2, 0], [2, height, 2])))


def kinds(run):
    return {hazard["kind"] for hazard in run["hazards"]}


def recorded(project, rows):
    """The hazards of rows of state, y and grounded, at 60 frames a second."""
    lines = [f"{frame / 60:.6f},{state},0,{y:.6f},0,{grounded}"
             for frame, (state, y, grounded) in enumerate(rows)]
    project.write("log.csv", "\n".join(["time,state,x,y,z,grounded", *lines, ""]))
    return kinds(project("show", "log.csv", "--json").json)


def standing_at(rate):
    return scenario(duration=100, inputs="", top=f"rate = {rate}")


def jump_under(roof):
    return scenario("walker", rest=world(([0, roof + 0.5, 0], [4, 1, 4])))


def jump_during_drop(frame):
    return scenario(inputs=f"jump = [{frame}]", duration=200,
                    player="position = [0, 5, 0]\ntuning.ledge_fall = false")


def jump_with_force(force):
    return scenario("walker", player=f"tuning.jump_speed = {force}")


def stick_let_go_in_the_air(frames):
    moves = f"move = [{{ at = 0, for = 32, value = [0, 1] }}, {{ at = {32 + frames}, value = [0, 1] }}]"
    return scenario("third_person", 150, f"jump = [30]\n{moves}", player="tuning.idle_skip = true")


def drop_without_fall_state(height):
    return scenario(inputs="", player=f"position = [0, {height}, 0]\ntuning.ledge_fall = false")


def attack_with_a_direction(chained):
    return scenario("side_scroller", inputs="move = [{ at = 10, value = [1, 0] }]\nattack = [10]",
                    player=f"tuning.chain_transitions = {chained}")


def drop_past_a_box(frames):
    return scenario("walker", frames, "", player="position = [5, 1, 0]",
                    rest=world(([0, -0.5, 0], [2, 1, 2]), ground="false"))


@pytest.mark.parametrize("kind, fault, near_miss", [
    # A frame's push, g dt^2, is under min_move from 100 frames a second up.
    ("flicker", standing_at(100), standing_at(99)),
    # The head would reach 3.393 m. It meets these roofs 0.2 s and 0.05 s before the apex.
    ("ceiling_stick", jump_under(3.193), jump_under(3.383)),
    ("air_jump", jump_during_drop(12), jump_during_drop(8)),
    # v^2 / 2g - v dt / 2 is 5 mm and 15 mm.
    ("swallowed_jump", jump_with_force(0.4), jump_with_force(0.63)),
    # The blend takes 14 frames to fade, so these hang for 0.33 s and 0.17 s.
    ("hover", stick_let_go_in_the_air(34), stick_let_go_in_the_air(24)),
    ("missed_fall", drop_without_fall_state(1.7), drop_without_fall_state(1.4)),
    ("false_fall", on_ledge("walker", 0.28), on_ledge("walker", 0.4)),
    ("state_churn", attack_with_a_direction("true"), attack_with_a_direction("false")),
    # By then it has dropped 4.3 m and 3.7 m, and 4 m take it 2 m below the box.
    ("out_of_world", drop_past_a_box(56), drop_past_a_box(52)),
], ids=lambda value: value if value.isidentifier() else "")
def test_a_fault_raises_its_hazard_and_a_near_miss_does_not(project, kind, fault, near_miss):
    assert kind in kinds(project.run(fault))
    assert kinds(project.run(near_miss)) == set()


@pytest.mark.parametrize("jolt, expected", [
    (0.15, {"snap"}), (-0.15, {"snap"}), (0.08, set()), (-0.08, set()),
])
def test_a_jolt_in_mid_air_is_a_snap_if_it_is_large(project, jolt, expected):
    fall = [("Fall", 3 - 4.9 * (frame / 60) ** 2 + jolt * (frame >= 20), 0) for frame in range(1, 40)]
    assert recorded(project, [("Idle", 3, 1)] * 5 + fall) == expected


@pytest.mark.parametrize("frames_each, visits, expected", [
    (3, 6, {"state_churn"}), (4, 6, set()), (1, 4, set()),
])
def test_two_states_churn_if_they_alternate_quickly_and_often(project, frames_each, visits, expected):
    states = ["Run"] * 9 + (["Idle"] * frames_each + ["Walk"] * frames_each) * (visits // 2) + ["Run"] * 9
    assert recorded(project, [(state, 0, 1) for state in states]) == expected


def test_a_hazard_is_told_with_its_frames_and_cure_and_fails_only_an_expectation(project):
    path = project.write("roof.toml", jump_under(2.3))
    assert "ceiling_stick, frames 12..39" in (told := project("run", path).out) and "Usual cure: zero" in told
    project("run", path, "--set", "expect.hazard.ceiling_stick=0", status=1)
    assert kinds(project.run(jump_under(2.3) + '[hazards]\nallow = ["ceiling_stick"]')) == set()


@pytest.mark.parametrize("rate", [30, 60, 90])
@pytest.mark.parametrize("controller", BUTTONS)
def test_a_plain_jump_raises_nothing(project, controller, rate):
    run = project.run(scenario(controller, '"3s"', 'jump = ["0.5s"]', top=f"rate = {rate}"))
    assert (run["measurements"]["jumps"], run["hazards"]) == (1, [])


@pytest.mark.parametrize("rate", [30, 60, 90])
@pytest.mark.parametrize("controller", BUTTONS)
def test_random_play_in_a_room_raises_nothing(project, controller, rate):
    room = world(*walls(4))
    frames = 240 * rate
    run = project.run(scenario(controller, frames, random_input(random.Random(1), controller, frames, rate),
                               top=f"rate = {rate}", rest=room))
    assert run["measurements"]["jumps"] > 20
    assert run["hazards"] == []


@pytest.mark.parametrize("rate", [30, 60, 90])
@pytest.mark.parametrize("controller", ["walker", "brawler", "jump_loop", "third_person"])
@pytest.mark.parametrize("level", [
    world(*(([0, 0.1 + 0.2 * step, 52 + 0.5 * step], [4, 0.2, 100]) for step in range(6))),
    world(([0, 0, 2], [4, 0.1, 100], [-25, 0, 0])),
], ids=["stairs", "ramp"])
def test_climbing_raises_nothing(project, level, controller, rate):
    run = project.run(scenario(controller, '"6s"', FORWARD, top=f"rate = {rate}", rest=level))
    assert run["measurements"]["end.y"] > 1.19
    assert run["hazards"] == []


@pytest.mark.parametrize("logged_at", [0, 60, 144])
@pytest.mark.parametrize("controller", BUTTONS)
def test_random_play_that_an_engine_logs_raises_nothing(project, controller, logged_at):
    assert [hazards_of(project, seed, controller, "room", logged_at) for seed in range(3)] == [[]] * 3


def test_a_jump_under_a_ceiling_is_blamed_on_the_ceiling(project):
    cures = {hazard["kind"]: hazard["cure"] for hazard in project.run(jump_under(2.165))["hazards"]}
    assert "room above the head" in cures["swallowed_jump"]


def test_a_recording_is_not_told_to_set_a_body_s_key(project):
    fall = (f"{row / 60:.6f},Fall,{3 - 4.9 * (row / 60) ** 2 + 0.2 * (row >= 20):.5f},0" for row in range(40))
    told = project("show", project.write("log.csv", "\n".join(["time,state,y,grounded", *fall, ""]))).out
    assert "snap, frame 20: pops up" in told and "air_step" not in told


def slope(degrees):
    """It rises along z from the origin."""
    return world(([0, 0, 0], [40, 0.01, 80], [-degrees, 0, 0]))


def jumping_at_a_slope(degrees):
    return scenario("walker", 600, FORWARD + "\njump = [{ at = 30, every = 5 }]",
                    player="position = [0, 0, -2]", rest=slope(degrees))


def side_scrolling_up(degrees):
    return scenario("side_scroller", 120, RIGHT, player="position = [-2, 0, 0]",
                    rest=world(([0, 0, 0], [80, 0.01, 4], [0, 0, degrees])))


def walking_down(degrees):
    height = 20 * math.tan(math.radians(degrees)) + 0.1
    return scenario("walker", 180, "move = [{ at = 40, value = [0, -1] }]", rest=slope(degrees),
                    player=f"position = [0, {height}, 20]\ntuning.ground_push = 0.5")


def leaving_a_ledge(push):
    return on_ledge("walker", 5, player=f"tuning.ground_push = {push}")


@pytest.mark.parametrize("kind, fault, healthy", [
    ("steep_climb", jumping_at_a_slope(60), jumping_at_a_slope(40)),
    ("missed_landing", side_scrolling_up(40), side_scrolling_up(5)),
    ("false_fall", walking_down(25), walking_down(3)),
    ("false_fall", walking_down(30), walking_down(3)),
    ("gravity_build_up", leaving_a_ledge(20), leaving_a_ledge(2)),
], ids=lambda value: value if value.isidentifier() else "")
def test_a_fault_of_slopes_and_ledges_raises_its_hazard(project, kind, fault, healthy):
    assert kind in kinds(project.run(fault))
    assert kinds(project.run(healthy)) == set()


@pytest.mark.parametrize("top", ["", "clock = { jitter = 0.3, hitches = [{ at = 70, length = '400ms' }] }"])
@pytest.mark.parametrize("key", ["center = [0, 4, 0]", "center = [0, -4, 0]", "center = [1.5, 0, 1]",
                                 "center = [60, 0, 0]", "rotation = [0, 90, 0]"])
@pytest.mark.parametrize("controller", BUTTONS)
def test_riding_a_box_through_long_frames_raises_nothing(project, controller, key, top):
    inputs = "move = [{ at = 60, for = 20, value = [1, 0] }]\njump = [200]"
    level = ("[world]\nground = false\nboxes = [{ center = [0, 0, 0], size = [200, 1, 200], "
             f"repeat = 'bounce', path = [{{ at = '3s', {key} }}] }}]")
    run = project.run(scenario(controller, 400, inputs, top=top, player="position = [1, 0.5, 0]", rest=level))
    assert run["hazards"] == []


def test_a_box_that_leaves_no_room_crushes(project):
    def pressing_to(height):
        level = ("[world]\nboxes = [{ name = 'press', center = [0, 4, 0], size = [4, 1, 4], "
                 f"path = [{{ at = '1s', center = [0, {height + 0.5}, 0] }}] }}]")
        return project.run(scenario("walker", inputs="", rest=level))["hazards"]
    assert [hazard["kind"] for hazard in pressing_to(1.5)] == ["crushed"]
    assert pressing_to(2.3) == []


def test_letting_go_of_the_stick_on_the_frame_of_a_jump_is_no_churn(project):
    run = project.run(scenario(inputs="move = [{ at = 1, for = 9, value = [0, 1] }]\njump = [10]"))
    assert [step["to"] for step in run["transitions"] if step["frame"] == 10] == ["Idle", "Jump"]
    assert run["hazards"] == []


def test_a_sprint_that_skims_down_a_slope_is_no_missed_fall(project):
    text = scenario("third_person", 150, FORWARD + "\nsprint = [{ at = 0 }]",
                    player="position = [0, 10.1, 0]", rest=world(([0, 10, 0], [4, 0.01, 60], [25, 0, 0])))
    assert all(row["grounded"] == "0" and row["state"] == "Sprint" for row in project.rows(text)[60:120])
    assert project.run(text)["hazards"] == []


def test_a_jump_from_an_edge_that_is_touched_within_one_frame_is_no_air_jump(project):
    text = scenario("jump_loop", 90, RIGHT + "\nrun = [{ at = 0 }]\njump = [{ at = 30 }]",
                    player="position = [0, 1, 0]",
                    rest=world(([0, 0.5, 0], [2, 1, 2]), ([9, 0.25, 0], [10, 0.5, 2])))
    points = project("sweep", project.write("gap.toml", text),
                     "--vary", "world.boxes.2.center.x=7.5..9.5:0.02",
                     "--watch", "jumps", "--watch", "hazard.air_jump", "--json").json["points"]
    assert all(point["measurements"]["jumps"] > 0 for point in points)
    assert not any(point["measurements"]["hazard.air_jump"] for point in points)


def test_pushing_against_a_low_box_is_no_flicker(project):
    text = scenario(duration=180, inputs=RIGHT, top="rate = 90", rest=world(([2, 0.3, 0], [2, 0.6, 2])))
    points = project("sweep", project.write("box.toml", text), "--vary", "player.position.x=0..0.0125:0.0005",
                     "--watch", "hazard.flicker", "--json").json["points"]
    assert {point["measurements"]["hazard.flicker"] for point in points} == {0}
