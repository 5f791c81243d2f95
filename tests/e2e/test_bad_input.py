"""Bad input is status 2, with the file, the line, a caret and the cure."""
import os
import resource

import pytest
from support import BUILD, scenario

BOX = "{ center = [0, 1, 0], size = [4, 2, 4], name = 'crate' }"
IS_SANITIZED = bool(os.environ.get("FOOTFALL_SANITIZE"))


@pytest.mark.parametrize("part, line, cure", [
    ("player", "tuning = { jump_force = .5 }", "write `0.5`"),
    ("player", "tuning = { jump_force = 5. }", "write `5`"),
    ("player", "tuning = { jump_force = 0.5f }", "write `0.5`, not `0.5f`"),
    ("player", "tuning = { jump_force = 0,5 }", "decimal point, not a comma: `0.5`"),
    ("player", "yaw = 0,5", "decimal point"),
    ("player", "position = [0, 0,5, 0]", "with a point"),
    ("player", "position = (0, 1, 0)", "square brackets"),
    ("player", "tuning = { ledge_fall = True }", "write `true`"),
    ("player", "tuning = { ledge_fall = 1 }", "true or false"),
    ("player", "tuning = {", "on one line"),
    ("player", "tuning = { jump_forse = 4 }", "did you mean `jump_force`"),
    ("player", "tuning = { jump_force = -1 }", "0 to 1000 m/s"),
    ("player", "tuning = { jump_force = nan }", "finite"),
    ("player", "tuning = { attacks = 2.5 }", "whole number"),
    ("player", "body = { height = 0.1 }", "twice the radius"),
    ("player", "rate = 30", "belongs at the top of the file"),
    ("player", "position = [100001, 0, 0]", "100 km"),
    ("top", "position = [0, 0, 0]", "belongs under [player]"),
    ("top", "description = hello", 'in quotes: "hello"'),
    ("top", "description = “hello”", "straight quotes"),
    ("top", "compare = 'measurement'", "did you mean `measurements`"),
    ("top", "compare = 'none'", "tests nothing"),
    ("top", "```toml", "remove the ```"),
    ("top", "rate = '60'", "no quotes"),
    ("top", "format = 2", "newer footfall"),
    ("top", "rate = 1001", "1 to 1,000"),
    ("top", "include = ['missing.toml']", "no file"),
    ("top", "include = ['bad.toml']", "includes itself"),
    ("top", "actor.x.controller = 'walker'", "standard name"),
    ("top", "actor.orc.controller = 'Chaser'", "did you mean `chaser`"),
    ("top", "actor.orc = { controller = 'chaser', position = [0, 0, 9] }\n"
            f"world.boxes = [{BOX.replace('0]', '9]')}]",
     "`orc` starts inside box 1 `crate`"),
    ("top", "events.impulse = [{ at = 1, value = [1, 0, 0], actor = 'orc' }]", "choose from: player"),
    ("top", "camera.shots = [{ name = 'a', offset = [0, 2, -4], states = ['Atack'] }]",
     "did you mean `Attack`"),
    ("top", "hazards.allow = ['flickr']", "did you mean `flicker`"),
    ("top", "tolerance.channels = { vertical_sped = 1 }", "did you mean `vertical_speed`"),
    ("top", "tolerance.measurements = { 'jmp*' = 1 }", "matches no measurement"),
    ("top", "expect.jump1.heigth = 1", "did you mean `jump1.height`"),
    ("top", "expect.jump1.height = {}", "test nothing"),
    ("top", "expect.jump1.height = { min = -inf }", "finite"),
    ("top", "expect.jump1.height = { min = 2, max = 1 }", "no value is within"),
    ("top", "expect.jump1.height = { near = 1 }", "go together"),
    ("top", "expect.jump1.height = { minimum = 1 }", "for a bound"),
    ("top", "expect.jump1.height = { spread = 1 }", "sweep"),
    ("top", "expect.actor.orc.jumps = 0", "unknown actor"),
    ("top", "expect.press.dash.1.delay = 'none'", "unknown button"),
    ("top", "expect.hazard.hoover = 0", "did you mean `hover`"),
    ("top", "sweep.a = { vary.rate = '30,60', watch = ['combo1.length'] }", "none at every point"),
    ("top", "sweep.a = { vary.raet = '30,60', watch = ['jumps'] }", "did you mean `rate`"),
    ("top", "sweep.a = { vary.rate = '60..30', watch = ['jumps'] }", "low to high"),
    ("top", "sweep.a = { vary.input_file = 'a.csv,b.csv', watch = ['jumps'] }", "cannot be varied"),
    ("top", "sweep.a = { vary.rate = '30...60', watch = ['jumps'] }", "is not a range"),
    ("top", "sweep.a = { vary.rate = '30,60', watch = ['event.Tuant.count'] }", "0 at every point"),
    ("top", "sweep.a = { vary.rate = '60', expect.jump1.height.spread = 1 }", "one point has no spread"),
    ("top", "expect.jumps = { min = 0 }", "tests nothing"),
    ("top", "sweep.a = { vary.rate = '30,60', expect.jumps.min = 0 }", "tests nothing"),
    ("top", "expect.jump1.height = { mn = 1 }", "did you mean `min`"),
    ("top", "expect.hazards.flicker = 0", "did you mean `hazard.flicker`"),
    ("top", "expect = { jump1.apex = 33, jump1.apex.seconds = 1 }", "in quotes"),
    ("top", "expect.event.taunt.count = 0\nevents.message = [{ at = 5, name = 'Taunt' }]", "mean `Taunt`"),
    ("top", "jump_force = 5", "belongs under [player.tuning]"),
    ("player", "attack1.length = 1", "belongs under [player.tuning]"),
    ("inputs", "Jump = [10]", "did you mean `jump`"),
    ("inputs", "roll = [10]", "choose from: move, run, jump, attack"),
    ("inputs", "jump = 10", "must be a list"),
    ("inputs", "jump = [0.5]", '"0.5s"'),
    ("inputs", "jump = [1s]", 'in quotes: "1s"'),
    ("inputs", "jump = [80]", "after the last frame"),
    ("inputs", "jump = [{ at = 5, for = 9 }, 10]", "overlaps"),
    ("inputs", "jump = [{ at = 5, for = 0 }]", "longer than 0"),
    ("inputs", "move = [{ at = 5 }]", "`value` is missing"),
])
def test_a_slip_gets_its_line_and_its_cure(project, part, line, cure):
    text = scenario(**{part: line})
    project.write("bad.toml", text)
    first_line = line.split("\n")[0]
    error = project("run", "bad.toml", status=2)
    assert f"bad.toml:{text.splitlines().index(first_line) + 1}:" in error.err
    assert cure in error.err and "^" in error.err and error.out == ""


def test_line_ends_of_cr_alone(project):
    assert "CR alone" in project("run", project.write("a.toml", scenario().replace("\n", "\r")), status=2).err


def test_the_caret_is_under_the_slip(project):
    project.write("bad.toml", scenario(player="tuning = { drag = 1, jmp_force = 4 }"))
    _, line, caret, _ = project("run", "bad.toml", status=2).err.splitlines()
    assert caret.index("^") == line.index("jmp_force")


def test_an_error_in_a_fragment_names_the_fragment(project):
    project.write("_part.toml", "\n\nworld.gruond = 1")
    project.write("a.toml", scenario(top='include = ["_part.toml"]'))
    assert "_part.toml:3:" in project("run", "a.toml", status=2).err


def cap_memory():
    # A sanitizer reserves terabytes of address space.
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))


def actors(count):
    return "".join(f"[actor.a{i}]\ncontroller = 'walker'\nposition = [{2 + 2 * i}, 0, 0]\n"
                   for i in range(count))


def sweep_of(values):
    return f"[sweep.a]\nwatch = ['jumps']\nvary = {{ {values} }}"


@pytest.mark.parametrize("limit, make", {
    "16 MiB": lambda: scenario(rest="#" * (16 << 20)),
    "32 parts": lambda: "a." * 200_000 + "a = 1",
    "nested": lambda: "a = " + "[" * 200_000,
    "200,000 boxes": lambda: scenario(top="world.boxes = [" + "{}," * 200_001 + "]"),
    "256 actors": lambda: scenario(rest=actors(256)),
    "10 million frames": lambda: scenario(duration=10_000_001),
    "2 GiB": lambda: scenario(duration=10_000_000, rest=actors(3)),
    "frames + fixed steps": lambda: scenario(duration=2_000_000, top="rate = 1\nfixed_rate = 1000"),
    "1 million runs": lambda: scenario(rest=sweep_of("'player.yaw' = '0..1000', rate = '1..1000'")),
    "runs x actors": lambda: scenario(duration=100_000, rest=sweep_of("'player.yaw' = '0..9999'")),
    "10^9": lambda: scenario(rest=sweep_of("duration = '100..10000100:10000'")),
    "presses": lambda: scenario(duration=10_000_000, inputs="jump = [{ at = 1, every = 2 }]"),
    "1,000 transitions and messages": lambda: scenario(
        top="events.message = [" + "{ at = 1, name = 'a' }," * 1001 + "]"),
}.items(), ids=lambda value: value if isinstance(value, str) else "")
def test_input_past_a_limit_names_it(project, limit, make):
    assert limit in project("run", project.write("big.toml", make()), status=2, preexec_fn=cap_memory).err


def test_includes_may_be_eight_deep(project):
    for depth in range(1, 10):
        project.write(f"{depth}.toml", f"include = ['{depth + 1}.toml']" if depth < 9 else "")
    project.run(scenario(top="include = ['2.toml']"))
    file = project.write("a.toml", scenario(top="include = ['1.toml']"))
    assert "8 deep" in project("run", file, status=2).err


def test_only_a_regular_file_is_read(project):
    os.mkfifo(project.root / "pipe.toml")
    (project.root / "folder.toml").mkdir()
    for name in ("pipe.toml", "folder.toml", "/dev/zero"):
        assert "not a regular file" in project("run", name, status=2).err


@pytest.mark.parametrize("words, cure", [
    ([], "a command is needed"),
    (["chek"], "did you mean `check`"),
    (["run", "a.toml", "--cvs", "a.csv"], "did you mean `--csv`"),
    (["run"], "run SCENARIO"),
    (["run", "a.toml", "--set", "rate"], "KEY=VALUE"),
    (["run", "a.toml", "--set", "player.tuning.jump_force=4,2"], "decimal point"),
    (["run", "a.toml", "--set", "input.jump.2=5"], "has 1 item"),
    (["run", "a.toml", "-j", "0"], "1 to 1024"),
    (["show", "a.toml", "--frames", "90..99"], "0..79"),
    (["check"], "no scenarios/ folder"),
    (["check", "--shard", "3/2"], "I/N"),
    (["controllers", "brawlr"], "did you mean `brawler`"),
])
def test_a_slip_on_the_command_line(project, words, cure):
    project.write("a.toml", scenario())
    assert cure in project(*words, status=2).err
    assert project(*words, "--json", status=2).json["status"] == "error"


@pytest.mark.parametrize("fault, said", [
    ("throw", "frame 3, actor `player`: its controller threw: out of stamina"),
    ("loop", "the message `loop`"),
    ("exit", "called exit() while running scenarios/b.toml"),
    ("quick_exit", "called exit()"),
    ("abort", "the program crashed"),
    ("crash", "the program crashed"),
])
@pytest.mark.parametrize("command", ["check", "accept"])
def test_a_misbehaving_controller_never_gives_status_0(project, command, fault, said):
    project.add("a", scenario())
    project("accept")
    project.add("b", scenario("misbehaving", inputs="",
                              top=f"events.message = [{{ at = 3, name = '{fault}' }}]"))
    outcome = project(command, program=BUILD / "tests" / "misbehaving", status=None)
    if fault == "crash" and IS_SANITIZED:  # the sanitizer's own report takes the place of ours
        assert outcome.status != 0
    else:
        assert outcome.status == 2 and said in outcome.err
    assert not (project.root / "replays/b.replay").exists()
