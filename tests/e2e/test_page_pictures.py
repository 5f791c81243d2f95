"""What the page draws of fights, sweeps and levels."""
import itertools

import pytest

from support import scenario
from unity import SCRIPT_CACHE, add_assets, require_runner, unity_scenario

BLUE, ORANGE, ALARM, TRIGGER = "0072b2", "d55e00", "b3261e", "008a8a"
TIMELINE = ".timeline canvas"
FIGHT = scenario(duration=200, inputs="attack = [{ at = 10, for = 150 }]", rest="""
[actor.orc]
controller = "brawler"
position = [0, 0, 1.1]
yaw = 180
tuning.health = 5
[actor.second_orc]
controller = "chaser"
position = [30, 0, 0]
[camera]
shots = [{ name = "behind", offset = [-3, 2, -3] }]""")
WINDOW = scenario(duration=200, inputs="attack = [10, 75]", rest="""
[sweep.second_hit]
vary = { "input.attack.2" = "41..90"%s }
watch = ["combo1.length"]""")
NARROWER = ("--set", "player.tuning.attack1.link_from=0.9")


def plotted(project, visit, text, *arguments):
    return visit("plot", project.write("a.toml", text), *arguments, "-o")


def test_a_fight_shows_states_health_hits_and_deaths(project, visit):
    page = plotted(project, visit, FIGHT)
    words = page.written(TIMELINE)
    assert "health of orc" in words and "hit by player: 5 damage, dies" in words
    assert project.rows(FIGHT)[-1]["orc.state"] in words[words.index("orc"):words.index("second_orc")]
    # The mark stands where the cursor does on the frame of the death.
    death = next(row["frame"] for row in project.rows(FIGHT) if row["orc.health"] == "0")
    page.open(f"#frame={death}")
    cursor = page.find(".cursor").rect["x"] - page.find(TIMELINE).rect["x"]
    assert page.pixels(TIMELINE, ALARM)[1] == pytest.approx(cursor, abs=2)


def test_names_do_not_overlap_and_the_camera_is_drawn(project, visit):
    page = plotted(project, visit, FIGHT.replace("[30, 0, 0]", "[1.1, 0, 1.1]"))
    for view in "canvas.side", "canvas.top":
        names = {word["text"]: word for word in page.words(view)
                 if word["text"] in ("player", "orc", "second_orc", "camera")}
        assert len(names) == 4 and names["camera"]["right"] < names["player"]["left"]
        for a, b in itertools.combinations(names.values(), 2):
            assert abs(a["y"] - b["y"]) > 12 or a["right"] < b["left"] or b["right"] < a["left"]


def bars(page, selector):
    """For each row, the first and the last point of each element that the selector finds in it."""
    return page.driver.execute_script("""
        return [...document.querySelectorAll('.chart .row')].map(row => {
          const whole = row.getBoundingClientRect();
          const pointAt = x => 41 + Math.round(50 * (x - whole.left) / whole.width);
          return [...row.querySelectorAll(arguments[0])].map(e => e.getBoundingClientRect())
            .flatMap(({left, right}) => [pointAt(left), pointAt(right) - 1]);
        })""", selector)


def test_a_window_is_two_bars_on_one_axis(project, visit):
    project.add("a", WINDOW % "")
    project("accept")
    page = visit("check", *NARROWER, "--html", status=1)
    assert bars(page, "[title^='2 for']") == [[65, 77], [72, 77]]
    assert bars(page, "i") == [[65, 71], [65, 71]]
    assert page.texts(".key li") == ["1", "2", "differs"]


def test_a_grid_is_a_map(project, visit):
    project.add("a", WINDOW % ', "input.attack.1" = "10,15"')
    project("accept")
    page = visit("check", *NARROWER, "--html", status=1)
    assert page.texts(".map > b") == ["golden", "new"]
    assert page.texts(".map > span") == ["input.attack.1=10", "input.attack.1=15"] * 2
    assert bars(page, "[title^='2 for']") == [[65, 77], [70, 82], [72, 77], [77, 82]]


def test_many_values_are_bars_of_their_own_heights(project, visit):
    sweep = "[sweep.s]\nvary.player.tuning.gravity = '10..140'\nwatch = ['jump1.height']"
    project.add("a", scenario(rest=sweep))
    project("accept")
    page = visit("check", "--set", "player.tuning.jump_force=5", "--html", status=1)
    golden, new = page.driver.execute_script(
        "return [...document.querySelectorAll('.chart .row')].map("
        "row => [...row.querySelectorAll('span')].map(e => e.offsetHeight))")
    assert len(new) <= 120 and new == sorted(new, reverse=True) and new[0] > golden[0] > golden[-1]


def test_a_hazard_is_marked_at_its_frames(project, visit):
    roof = "world.boxes = [{ center = [0, 2.5, 0], size = [4, 0.5, 4] }]"
    page = plotted(project, visit, scenario(top=roof))
    [hazard] = project.run(scenario(top=roof))["hazards"]
    assert "hazard ceiling_stick" in page.written(TIMELINE)
    page.press("h")
    assert page.frame() == hazard["frame"] and "held against a ceiling" in page.values()["during"][0]
    page.open(f"#frame={(hazard['frame'] + hazard['last_frame'] + 1) // 2}")
    cursor = page.find(".cursor").rect["x"] - page.find(TIMELINE).rect["x"]
    assert page.pixels(TIMELINE, ALARM)[1] == pytest.approx(cursor, abs=8)
    page = plotted(project, visit, scenario(top=roof + "\nhazards.allow = ['ceiling_stick']"))
    assert page.shown(".to-hazard") == []


@pytest.mark.parametrize("repeat, heights", [("bounce", [1, 2, 1.5]), ("loop", [1, 2, 0.5])])
def test_a_moving_box_is_drawn_where_it_is(project, visit, repeat, heights):
    lift = f"""world.boxes = [{{ name = "lift", center = [2, 0, 0], size = [1, 0.2, 1], repeat = "{repeat}", \
        path = [{{ at = "1s", center = [2, 2, 0] }}] }}]"""
    page = plotted(project, visit, scenario("walker", 120, "", top=lift))

    def height_of_lift(frame):
        page.open(f"#frame={frame}")
        words = {word["text"]: word["y"] for word in page.words("canvas.side") if word["right"] < 48}
        [name] = [word["y"] for word in page.words("canvas.side") if word["text"] == "lift"]
        return (name - 9 - words["0"]) / (words["1"] - words["0"]) + 0.1  # it is written under the box
    assert [height_of_lift(frame) for frame in (30, 60, 75)] == pytest.approx(heights, abs=0.02)


def test_a_trigger_is_drawn_with_the_time_spent_in_it(project, visit):
    pool = "world.boxes = [{ name = 'pool', center = [2, 1, 0], size = [1, 2, 2], trigger = true }]"
    page = plotted(project, visit, scenario("walker", 90, "move = [{ at = 0, value = [1, 0] }]", top=pool))
    assert "pool" in page.written("canvas.side") and "trigger pool" in page.written(TIMELINE)
    assert page.pixels("canvas.side", TRIGGER)[0] > 20
    page.press("e")
    assert page.values()["during"] == ["in trigger pool"]
    page.press("e")
    assert page.values()["during"] == [""]


def test_a_span_is_marked_in_both_runs(project, visit):
    project.add("a", scenario(rest="[span.high]\ny = { min = 0.8 }"))
    project("accept")
    page = visit("check", "--set", "player.tuning.jump_force=4.2", "--html", status=1)
    assert "span high" in page.written(TIMELINE)
    page.open("#scenario=a&frame=34")
    assert page.values()["during"] == ["", "in span high"] and "during" in page.texts(".differs th")


def test_a_flat_level_is_seen_from_the_side_alone(project, visit):
    boxes = "world.boxes = [{ center = [3, 0.5, 0], size = [1, 1, 9] }, "
    boxes += "{ center = [-2, 1, %d], size = [1, 1, 9] }]"
    page = plotted(project, visit, scenario("side_scroller", top=boxes % 0))
    assert len(page.texts(".scenes canvas")) == 1 and "x (m)" in page.written("canvas.side")
    assert len(plotted(project, visit, scenario("side_scroller", top=boxes % 1)).texts(".scenes canvas")) == 2


def crowd(*places):
    return "".join(f"[actor.{name}]\ncontroller = 'chaser'\nposition = [{x}, 0, {z}]\n"
                   for name, (x, z) in zip(["ann", "bob", "cid", "dot", "eve"], places))


def test_each_hit_tells_who_hit_whom_for_how_much(project, visit):
    text = scenario(duration=60, inputs="", player="tuning.health = 7", rest=crowd((-1.5, 0), (1.5, 0))
                    + "tuning.attack1.damage = 8")
    frame = next(row["frame"] for row in project.rows(text) if row["health"] == "0")
    page = plotted(project, visit, text)
    page.open(f"#frame={frame}")
    assert "hit by ann: 5 damage, hit by bob: 8 damage, dies" in page.written(TIMELINE)
    assert {"player hit by ann: 5 damage", "player hit by bob: 8 damage"} <= set(page.written("canvas.side"))
    assert "ann: hit on player (5 damage)\nbob: hit on player (8 damage)" in page.values()["events"][0]


def test_a_name_in_a_crowd_lies_on_no_body(project, visit):
    places = [(0, 0.8), (0, -0.8), (0.8, 0), (-0.8, 0), (0.8, 0.8)]
    page = plotted(project, visit, scenario(duration=1, inputs="", rest=crowd(*places)))
    words = page.words("canvas.top")
    names = [word for word in words if word["text"] in ("player", "ann", "bob", "cid", "dot", "eve")]
    bodies = page.driver.execute_script("return arguments[0].circles", page.find("canvas.top"))
    assert len(names) == 6 and len({(x, y) for x, y, _ in bodies}) == 6
    half_a_line = 5
    for name, (x, y, radius) in itertools.product(names, bodies):
        is_beside = name["right"] < x - radius or name["left"] > x + radius
        assert is_beside or abs(name["y"] - y) > radius + half_a_line


def test_a_box_is_drawn_as_a_box_from_its_replay(project, visit, monkeypatch):
    require_runner()
    monkeypatch.setenv("FOOTFALL_CACHE", SCRIPT_CACHE)
    add_assets(project, {"Still.cs": "public class Still : MonoBehaviour {}"})
    for shape, is_round in ("BoxCollider2D", False), ("CapsuleCollider2D", True):
        project.write("a.toml", unity_scenario("Rigidbody2D", shape, "Still"))
        project("run", "a.toml", "-o", "a.replay")
        page = visit("plot", "a.replay", "-o")
        assert bool(page.driver.execute_script("return arguments[0].circles", page.find(".side"))) == is_round


def test_a_window_s_labels_are_its_edges(project, visit):
    project.add("a", WINDOW % "")
    project("accept")
    page = visit("check", *NARROWER, "--html", status=1)
    assert sorted(page.texts(".ticks span")) == ["41", "65", "72", "77", "90"]


def test_the_timeline_has_the_channel_that_differs(project, visit):
    ferry = ("world.boxes = [{ center = [0, 0.5, 0], size = [3, 1, 3], "
             "path = [{ at = 60, center = [4, 0.5, 0] }] }]")
    project.add("a", scenario(inputs="", top=ferry, player="position = [0, 1, 0]"))
    project("accept")
    page = visit("check", "--set", "world.boxes.1.path.1.center.x=-4", "--html", status=1)
    assert "x, which differs" in page.written(TIMELINE)
