"""`plot` as SVG. Values are read back off the picture through its own axes, as a reader would."""
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from xml.etree import ElementTree

import pytest

from support import DATA, REPOSITORY, footfall, require, scenario

BLUE, ORANGE = "#0072b2", "#d55e00"
VIEWS = ["time", "side", "top"]
FORCES = ("--vary", "player.tuning.jump_force=4,4.2")
MANUAL = (REPOSITORY / "docs" / "plots.md").read_text(encoding="utf-8")


class Plot:
    def __init__(self, text):
        self.size = len(text)
        self.root = ElementTree.fromstring(text)
        for element in self.root.iter():
            element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        self.words = [element.text for element in self.root.iter("text")]
        self.tips = {shape[0].text: shape for shape in self.root.iter() if shape.find("title") is not None}
        frames = [shape for shape in self.root.iter("rect") if shape.get("stroke") == "#c3cad1"]
        self.panels = [(float(f.get("y")), float(f.get("y")) + float(f.get("height"))) for f in frames]

    def ticks(self, anchor):
        """The numbers of the axes, with where they stand."""
        return [(float(e.get("x")), float(e.get("y")) - 4, float(e.text)) for e in self.root.iter("text")
                if e.get("text-anchor") == anchor and re.fullmatch(r"[-+.e\d]+", e.text)]

    def value_at(self, x, y, panel=0):
        top, bottom = self.panels[panel]
        (x0, _, u0), *_, (x1, _, u1) = self.ticks("middle")
        (_, y0, v0), *_, (_, y1, v1) = [tick for tick in self.ticks("end") if top <= tick[1] <= bottom]
        return u0 + (x - x0) * (u1 - u0) / (x1 - x0), v0 + (y - y0) * (v1 - v0) / (y1 - y0)

    def values_of(self, shape, panel=0):
        return [self.value_at(*point, panel) for point in pixels_of(shape)]

    def curve(self, colour=BLUE, panel=0):
        top, bottom = self.panels[panel]
        return next(self.values_of(line, panel) for line in self.root.iter("polyline")
                    if line.get("stroke") == colour and top <= pixels_of(line)[0][1] <= bottom)


def pixels_of(shape):
    return [tuple(map(float, pair.split(","))) for pair in shape.get("points").split()]


def extent(points):
    across, up = zip(*points)
    return min(across), max(across), min(up), max(up)


def draw(project, text, *arguments, name="one.toml"):
    project.write(name, text)
    return Plot(project("plot", name, "-o", "-", *arguments).out)


def walk(direction, rest=""):
    return scenario("walker", 120, f"move = [{{ at = 0, value = {direction} }}]", rest=rest)


def test_curves_show_the_kinematics_of_each_jump(project):
    plot = draw(project, scenario(), *FORCES)
    for colour, force in (BLUE, 4), (ORANGE, 4.2):
        time, height = max(plot.curve(colour), key=lambda point: point[1])
        assert height == pytest.approx(force**2 / (2 * 9.81) - force / 120, abs=0.003)
        assert time == pytest.approx(9 / 60 + force / 9.81, abs=1.5 / 60)
        assert extent(plot.curve(colour, panel=1))[3] == pytest.approx(force - 9.81 / 60, abs=0.02)
    assert {"height (m)", "vertical speed (m/s)", "time (s)", "player.tuning.jump_force = 4",
            "player.tuning.jump_force = 4.2", "Jump", "Fall"} <= set(plot.words)


def test_states_presses_and_the_first_difference_stand_at_their_frames(project):
    plot = draw(project, scenario(inputs="jump = [30]"), *FORCES)
    band = next(shape for tip, shape in plot.tips.items() if tip.startswith("Jump, frames 30 to"))
    mark = next(line for line in plot.root.iter("polyline") if line.get("stroke-dasharray") == "3,3")
    for x in float(band.get("x")), pixels_of(plot.tips["press jump, frame 30"])[0][0], pixels_of(mark)[0][0]:
        assert plot.value_at(x, 0)[0] == pytest.approx(0.5, abs=0.001)
    assert any(words.startswith("first difference: frame 30, y ") for words in plot.words)


@pytest.mark.parametrize("vary", ["player.tuning.jump_force=4,4.0", "rate=30,60"])
def test_no_difference_is_marked_between_equal_runs_or_different_rates(project, vary):
    assert not any("difference" in words for words in draw(project, scenario(), "--vary", vary).words)


def test_eight_runs_differ_by_colour_and_by_dashes_on_an_opaque_ground(project):
    plot = draw(project, scenario(), "--vary", "player.tuning.jump_force=1..8")
    curves = [line for line in plot.root.iter("polyline") if len(pixels_of(line)) == 80]
    assert len({line.get("stroke") for line in curves}) == 8
    assert len({line.get("stroke-dasharray") for line in curves}) == 8
    assert plot.root.find("rect").attrib == {
        "width": plot.root.get("width"), "height": plot.root.get("height"), "fill": "#ffffff"}


@pytest.mark.parametrize("direction, along, other", [([1, 0], "x", "z"), ([0, -1], "z", "x")])
def test_the_level_is_seen_along_the_way_that_the_player_goes(project, direction, along, other):
    end = project.measure(walk(direction))[f"end.{along}"]
    side, top = (draw(project, walk(direction), "--view", view) for view in ("side", "top"))
    assert f"{along} (m)" in side.words and f"{other} (m)" not in side.words
    assert side.curve()[-1] == pytest.approx((end, 0), abs=0.01)
    assert top.curve()[-1] == pytest.approx((end, 0), abs=0.01)


@pytest.mark.parametrize("ahead, left", [([1, 0], [2, 0, 1]), ([0, 1], [-1, 0, 2])])
def test_the_top_view_is_no_mirror_image(project, ahead, left):
    post = f'[world]\nboxes = [{{ name = "post", center = {left}, size = [0.2, 1, 0.2] }}]'
    plot = draw(project, walk(ahead, post), "--view", "top")
    # The player goes to the right, so what is on its left is above it.
    assert max(y for _, y in pixels_of(plot.tips["post"])) < sum(plot.panels[0]) / 2


def test_a_turned_box_is_drawn_to_scale(project):
    box = '{ name = "gem", center = [2, 1, 3], size = [1, 1, 1], rotation = [0, 0, 45] }'
    plot = draw(project, walk([1, 0], f"[world]\nboxes = [{box}]"), "--view", "side")
    half = 0.5**0.5
    assert extent(plot.values_of(plot.tips["gem"])) == pytest.approx(
        (2 - half, 2 + half, 1 - half, 1 + half), abs=0.01)
    left, right, top, bottom = extent(pixels_of(plot.tips["gem"]))
    assert right - left == pytest.approx(bottom - top, abs=0.3)
    assert "box beside the path" in plot.words


def test_a_box_that_moved_is_drawn_once_for_each_run(project):
    boxes = ('[world]\nboxes = [{ name = "a", center = [2, 0, 0], size = [1, 0.2, 1] },'
             '{ name = "b", center = [4, 0, 0], size = [1, 0.2, 1] }]')
    plot = draw(project, walk([1, 0], boxes), "--view", "side", "--vary", "world.boxes.b.center.x=4,5")
    drawn = [(shape[0].text, shape.get("stroke")) for shape in plot.root.iter("polygon") if len(shape)]
    assert drawn == [("a", "#7d8791"), ("b", BLUE), ("b", ORANGE)]


def test_a_jump_on_the_spot_shows_the_capsule_at_its_highest(project):
    plot = draw(project, scenario(), "--view", "side")
    start, apex = (float(plot.tips[f"player, frame {frame}"].get("y")) for frame in (0, 33))
    assert plot.value_at(0, apex)[1] - plot.value_at(0, start)[1] == pytest.approx(0.782, abs=0.003)


def test_other_actors_are_drawn_and_named(project):
    orc = '[actor.orc]\ncontroller = "chaser"\nposition = [30, 0, 0]'
    plot = draw(project, scenario(rest=orc), "--view", "side")
    capsule = plot.tips["orc, frame 79"]
    middle = float(capsule.get("x")) + float(capsule.get("rx"))
    assert plot.value_at(middle, 0)[0] == pytest.approx(30, abs=0.05)
    assert "orc" in plot.words


def test_presses_that_would_hide_the_path_are_left_out_and_owned_up_to(project):
    for presses, is_marked in (40, True), (41, False):
        text = scenario(duration=10 * presses, inputs="jump = [{ at = 0, every = 10 }]")
        plot = draw(project, text, "--view", "top")
        assert ("press jump, frame 0" in plot.tips) == is_marked
        assert ("Some presses are not marked, as there are too many." in plot.words) != is_marked


def test_a_long_trace_keeps_a_peak_of_one_frame(project):
    heights = {33_333: 7, 77_777: -2}
    rows = "".join(f"{k / 100},{heights.get(k, k % 7 / 10)}\n" for k in range(100_000))
    plot = draw(project, "time,y\n" + rows, name="long.csv")
    assert extent(plot.curve())[2:] == pytest.approx((-2, 7), abs=0.02)
    assert plot.size < 600_000


def test_of_200000_boxes_the_nearest_are_drawn_and_the_rest_owned_up_to(project):
    far = "".join(f"{{center=[{k % 400 / 100},1,{9 + k // 400}],size=[1,1,1]}}," for k in range(199_999))
    near = '{ name = "near", center = [2, 1, 2], size = [1, 1, 1] }'
    plot = draw(project, walk([1, 0], f"[world]\nboxes = [{far}{near}]"), "--view", "side")
    assert "near" in plot.tips
    assert "Of 200000 boxes, only the 5000 nearest to the player's path are drawn." in plot.words
    assert plot.size < 1_000_000


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name, text, height", [
    ("one_frame.toml", scenario(duration=1, inputs=""), 0),
    ("still.toml", scenario(inputs=""), 0),
    ("far.toml", scenario(inputs="", player="position = [99999, 99000, -99999]",
                          rest="[world]\nground = 99000"), 99000),
    ("recorded.csv", "time,x,y,z\n0,-9e4,5,9e4\n0.1,9e4,5,-9e4\n", 5),
], ids=["one frame", "still", "far", "wide"])
def test_odd_traces_have_sound_axes(project, view, name, text, height):
    plot = draw(project, text, "--view", view, name=name)
    assert not re.search(r"\b(nan|inf)\b", ElementTree.tostring(plot.root, encoding="unicode"))
    numbers = [value for _, _, value in plot.ticks("middle")]
    assert 2 <= len(numbers) == len(set(numbers))
    if view != "top":
        assert plot.curve()[0][1] == pytest.approx(height, abs=60 if name == "recorded.csv" else 0.1)


def test_a_replay_a_scenario_and_a_recording_are_overlaid(project):
    project.add("jump", scenario())
    project("accept")
    shutil.copy(DATA / "recordings" / "plain.csv", project.root)
    files = ["replays/jump.replay", "scenarios/jump.toml", "plain.csv"]
    done = project("plot", *files, "--set", "player.tuning.jump_force=5", "-o", "out/all.svg", "--json")
    assert "out/all.svg" in str(done.json)
    plot = Plot((project.root / "out/all.svg").read_text(encoding="utf-8"))
    assert {*files, "with player.tuning.jump_force=5"} <= set(plot.words)
    assert extent(plot.curve(BLUE))[3] == pytest.approx(0.782, abs=0.01)
    assert extent(plot.curve(ORANGE))[3] == pytest.approx(1.233, abs=0.01)


@pytest.mark.parametrize("view", VIEWS)
def test_users_text_stays_text(project, view):
    words = "</title></script><script>&amp; ' 100% :: {0} 점프"
    box = f'[world]\nboxes = [{{ name = "{words}", center = [0, -1, 0], size = [1, 1, 1] }}]'
    name = "<a> & \"b\" 'c' %s :: 점프.toml"
    text = scenario(top=f'description = "{words}\\u0001\\uFFFF"', rest=box)
    plot = draw(project, text, "--view", view, name=name)
    assert plot.words[0].startswith(words) and name in plot.words
    assert {e.tag for e in plot.root.iter()} <= {"svg", "title", "g", "text", "rect", "polyline", "polygon"}


@pytest.mark.parametrize("arguments, message", [
    ("scenarios/a.toml --vary player.tuning.jump_force=1..9", "can tell 8 runs apart, and this one has 9"),
    ("scenarios/a.toml --vary player.tuning.jump_forse=1,2", "jump_force"),
    ("scenarios/a.toml --set player.tuning.jump_forse=1", "jump_force"),
    ("replays/a.replay --vary rate=30,60", "--vary needs a scenario"),
    ("replays/a.replay --set rate=30", "rate"),
    ("scenarios/a.toml --view front", "time, side or top"),
    ("scenarios/a.toml --set duration=10000000 --vary player.yaw=1..8", "2 GiB"),
    ("scenarios/b.toml", "scenarios/b.toml"),
])
def test_a_mistake_is_named_and_writes_nothing(project, arguments, message):
    project.add("a", scenario())
    project("accept")
    assert message in project("plot", *arguments.split(), "-o", "a.svg", status=2).err
    assert not (project.root / "a.svg").exists()


@pytest.mark.parametrize("output, message", [("a.png", ".svg or .html"), ("replays/a.svg", "replays"),
                                             ("scenario.svg", "scenario.svg")])
def test_some_outputs_are_refused(project, output, message):
    project.add("a", scenario())
    project("accept")
    source = project.write("scenario.svg", scenario())
    assert message in project("plot", source.name, "-o", output, status=2).err
    assert source.read_text() == scenario()


@pytest.mark.parametrize("image", ["jump.svg", "crate.svg"])
def test_the_manuals_plots_are_what_its_commands_draw(image):
    command = re.search(rf"^footfall (plot .*) -o {image}$", MANUAL, re.MULTILINE)[1]
    drawn = footfall(*shlex.split(command), "-o", "-").out
    assert drawn == (REPOSITORY / "docs" / "images" / image).read_text(encoding="utf-8")


def manual_block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def exported(project):
    project("export", project.write("one.toml", scenario()), "-o", "jump.csv")
    return project.root


def test_the_manuals_gnuplot_lines_plot_an_export(exported):
    require(shutil.which("gnuplot"), "gnuplot")
    done = subprocess.run(["gnuplot"], input=manual_block("gnuplot") + "print GPVAL_DATA_Y_MAX\n",
                          cwd=exported, capture_output=True, text=True, check=True)
    assert float(done.stderr) == pytest.approx(0.782, abs=0.002)
    assert "time (s)" in (exported / "height.svg").read_text()


def test_the_manuals_pandas_lines_plot_an_export(exported):
    require(find_spec("pandas") and find_spec("matplotlib"), "pandas or matplotlib")
    script = manual_block("python") + "print(axes.lines[0].get_ydata().max())"
    done = subprocess.run([sys.executable, "-c", script], cwd=exported, capture_output=True, check=True)
    assert float(done.stdout) == pytest.approx(0.782, abs=0.002)
    assert "time (s)" in (exported / "height.svg").read_text()


def test_each_attack_of_a_combo_has_a_band():
    plot = Plot(footfall("plot", "scenarios/combo/held.toml", "-o", "-").out)
    # The clips last 1.13, 1.58 and 1.25 s.
    assert [tip for tip in plot.tips if tip.startswith("Attack,")] == [
        "Attack, frames 10 to 77", "Attack, frames 78 to 172", "Attack, frames 173 to 247"]


def test_a_moving_box_is_drawn_at_its_start_and_where_it_ends(project):
    lift = ("world.boxes = [{ name = 'lift', center = [2, 0, 0], size = [1, 0.2, 1], "
            "path = [{ at = '2s', center = [2, 2, 0] }] }]")
    plot = draw(project, scenario("walker", 61, "", top=lift), "--view", "side")
    assert extent(plot.values_of(plot.tips["lift, start"])) == pytest.approx((1.5, 2.5, -0.1, 0.1), abs=0.01)
    assert extent(plot.values_of(plot.tips["lift"])) == pytest.approx((1.5, 2.5, 0.9, 1.1), abs=0.01)


def test_hazards_spans_and_triggers_have_lanes(project):
    level = ("world.boxes = [{ center = [0, 2.5, 0], size = [4, 0.5, 4] }, "
             "{ name = 'pool', center = [0, 0, 0], size = [1, 1, 1], trigger = true }]")
    plot = draw(project, scenario(top=level, rest="[span.air]\ngrounded = 0"))
    assert {"hazard ceiling_stick", "span air", "trigger pool"} <= set(plot.words)
    assert "in trigger pool, frames 0 to 79" in plot.tips
    assert any(tip.startswith("in span air, frames 10 to") for tip in plot.tips)
