"""Nothing passes, and nothing is left out, in silence."""
import re
import shlex

import pytest
from support import scenario

LOG = "time,y\n" + "".join(f"{row / 10},0\n" for row in range(20))


@pytest.mark.parametrize("change, said", [
    ("events.message=[{ at = 50, name = 'Taunt' }]", "message Taunt"), ("input.attack=[20]", "press attack")])
def test_the_first_event_of_a_kind_fails(project, change, said):
    project.add("a", scenario(inputs="", top="tolerance.channels = { '*' = 1000 }"))
    project("accept")
    assert re.search(said + " +new, on frame", project("check", "--set", change, status=1).out)


def test_the_hint_for_an_orphan_accepts_nothing_else(project):
    gone = project.add("gone", scenario("walker"))
    project.add("kept", scenario())
    project("accept")
    gone.unlink()
    project.add("kept", scenario(player="tuning.jump_force = 5"))
    [hint] = re.findall("to remove it: footfall (.*)", project("check", status=1).out)
    project(*shlex.split(hint))
    assert "0 passed, 1 failed" in project("check", status=1).out
    assert sorted(path.name for path in project.root.glob("replays/*")) == ["kept.replay", "kept.txt"]


def test_the_hint_for_many_failures_keeps_to_the_tag(project):
    for number in range(7):
        project.add(f"s{number}", scenario(top="tags = ['air']" if number else ""))
    project("accept")
    out = project("check", "--tag", "air", "--set", "player.tuning.jump_force=5", status=1).out
    assert "footfall accept --tag air\n" in out


@pytest.fixture
def tagged(project):
    project.add("good", scenario(top="tags = ['combo']"))
    project("accept")
    return project


@pytest.mark.parametrize("command", ["check", "accept"])
@pytest.mark.parametrize("slip", [
    {"top": "tag = ['combo']"}, {"top": "Tags = ['combo']"}, {"top": "tags = 'combo'"},
    {"player": "tags = ['combo']"}, {"rest": "tags = ['combo']"}, {"rest": "[expect]\ntags = ['combo']"}])
def test_a_tag_hides_no_invalid_file(tagged, command, slip):
    tagged.add("bad", scenario(**slip))
    assert "scenarios/bad.toml" in tagged(command, "--tag", "combo", status=2).err


@pytest.mark.parametrize("tag, is_near", [("Combo", True), ("combo, jump", True), ("combos", True),
                                          ("cmobo", True), ("jump", False)])
def test_a_tag_that_nearly_matches_is_noted(tagged, tag, is_near):
    tagged.add("other", scenario(top=f"tags = ['{tag}']"))
    note = f"note: scenarios/other.toml is left out: its tag `{tag}` is not `combo`\n"
    assert tagged("check", "--tag", "combo").err == (note if is_near else "")


def test_tags_that_replace_an_included_match_are_noted(tagged):
    tagged.add("_base", "tags = ['combo']")
    tagged.add("_middle", "include = ['_base.toml']\ntags = ['slow']")
    tagged.add("other", scenario(top="include = ['_middle.toml']\ntags = ['air']"))
    assert "other.toml is left out: its `tags` replace those of scenarios/_base.toml" in tagged(
        "check", "--tag", "combo").err
    assert "replace those of" in tagged("check", "other", "--tag", "combo", status=2).err


@pytest.mark.parametrize("command", ["check", "accept"])
def test_a_scenario_with_the_wrong_extension_is_named(tagged, command):
    strays = ["b.toml.txt", "c.tml", "deep/d.txt", "e"]
    for name in strays + ["_draft.txt", "good.toml~"]:
        tagged.write(f"scenarios/{name}", scenario())
    for name in "log.csv", "log.txt", "good.toml.meta", "README.md":
        tagged.write(f"scenarios/{name}", LOG)
    assert re.findall(r"note: scenarios/(\S+) is not run", tagged(command).err) == strays
    assert len(tagged(command, "--json").json["notes"]) == len(strays)
    assert tagged(command, "good").err == ""


@pytest.mark.parametrize("words", [["prune"], ["accept", "--prune"]])
def test_a_golden_that_is_no_longer_compared_is_named_and_pruned(project, words):
    project.add("_common", "rate = 60")
    project.add("a", scenario(top="include = ['_common.toml']\nexpect.jumps = 1"))
    project("accept")
    project.add("_common", "compare = 'none'")
    for command in "check", "accept":
        assert "replays/a.replay is not used, as scenarios/_common.toml has" in project(command).err
    project(*words)
    assert list(project.root.glob("replays/*")) == [] and project("check").err == ""


@pytest.mark.parametrize("command", [["check"], ["accept"], ["run", "scenarios/a.toml"]])
@pytest.mark.parametrize("text, said", [
    (scenario(top="expect.event.Typo.count = 0"), "`event.Typo.count` passes however the event is spelt"),
    (scenario(top="sweep.s = { vary.rate = '30,60', expect.event.Typo.count.max = 2 }"), "event.Typo.count"),
    (scenario(inputs="", top="expect.presses_ignored = 0"), "no button is pressed"),
    (scenario(top="expect.top_speed.min = 0"), "never below 0"),
    ("recording.file = 'a.csv'\nexpect.max.wall = 0", "the recording has no `wall`"),
    ("recording.file = 'a.csv'\nexpect.span.stuck.count = 0\nspan.stuck.ceiling = 1", "has no `ceiling`"),
    ("recording.file = 'a.csv'\nexpect.hazard.ceiling_stick = 0", "the recording has no `ceiling`"),
    ("recording.file = 'a.csv'\nexpect.presses_ignored = 0", "the recording has no `press`"),
    ("recording.file = 'a.csv'\nexpect.combos = 0", "the recording has no `state`"),
])
def test_an_expectation_that_cannot_fail_gets_a_warning(project, command, text, said):
    project.write("scenarios/a.csv", LOG)
    project.add("a", text)
    project("accept")
    [warning] = [line for line in project(*command).err.splitlines() if line.startswith("warning")]
    assert said in warning and "scenarios/a.toml:2" in warning


def test_an_expectation_that_can_fail_gets_no_warning(project):
    project.write("scenarios/a.csv", LOG.replace("\n", ",0\n").replace("y,0", "y,ceiling"))
    project.add("a", "recording.file = 'a.csv'\nexpect.hazard.ceiling_stick = 0")
    project.add("fires", scenario(top="events.message = [{ at = 5, name = 'Taunt' }]"))
    project.add("dry", scenario(top="expect.event.pool.count = 0", rest="""[[world.boxes]]
        name = "pool"\ncenter = [9, 0, 0]\nsize = [1, 1, 1]\ntrigger = true"""))
    project.add("quiet", scenario(top="expect = { event.Taunt.count = 0, presses_ignored = 0 }"))
    assert "warning" not in project("accept").err + project("check").err


@pytest.mark.parametrize("marker", ["<<<<<<< HEAD", "=======", ">>>>>>> topic", "||||||| base"])
def test_a_summary_with_a_conflict_fails(tagged, marker):
    summary = tagged.root / "replays/good.txt"
    summary.write_text(summary.read_text().replace("\nmeasurements", f"\n{marker}\nmeasurements"))
    assert "merge conflict" in tagged("check", status=1).out
    tagged("accept")
    tagged("check")


def test_a_description_is_no_conflict(project):
    project.add("a", scenario(top="description = '======= Jumps ======='"))
    project("accept")
    project("check")


def test_an_unreadable_summary_is_not_called_missing(tagged):
    (tagged.root / "replays/good.txt").unlink()
    (tagged.root / "replays/good.txt").mkdir()
    assert "replays/good.txt is unreadable: this is not a regular file" in tagged("check", status=1).out


@pytest.mark.parametrize("words", [["run"], ["sweep", "--vary", "player.yaw=0,90", "--watch", "falls"]])
def test_a_run_past_the_limit_on_coordinates_is_refused(project, words):
    project.write("a.toml", scenario("walker", "'200s'", "", top="rate = 10\nworld.ground = false"))
    # Falling 100 km at 9.81 m/s² takes 142.8 s.
    assert re.search("on frame 142[78], player goes past the limit of 100 km",
                     project(*words, "a.toml", status=2).err)
