"""`recording.command`, with a stand-in engine."""
import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import PROGRAM, Project, environment

PLACES = ["{rate}", "{frames}", "{input}", "{output}", "{tuning}"]


class Game(Project):
    def script(self, mode="good", top="input.jump = [10]", rest="", places=PLACES, name="jump"):
        command = json.dumps([sys.executable, "엔진 stand in.py", mode, *places], ensure_ascii=False)
        return self.add(name, f'duration = "1.5s"\n{top}\n[recording]\ncommand = {command}\n{rest}\n')

    def starts(self):
        return [json.loads(line) for line in (self.root / "scenarios/starts").read_text().splitlines()]

    def show(self, *arguments, **options):
        return self("show", "scenarios/jump.toml", *arguments, **options)


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and status.read_text().rsplit(")", 1)[1].split()[0] not in "ZX"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Every test has awkward paths, and must leave no process and no temporary file."""
    game = Game(tmp_path / "내 게임 $HOME; 'x'")
    temporary = tmp_path / "임시 {rate} files"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    shutil.copy(Path(__file__).with_name("stand_in_engine.py"), game.write("scenarios/엔진 stand in.py", ""))
    yield game
    assert list(temporary.iterdir()) == []
    if (game.root / "scenarios/child").exists():
        wait_until(lambda: not is_running((game.root / "scenarios/child").read_text()))


def test_the_engine_gets_the_input_the_tuning_and_its_arguments_as_written(game):
    top = "rate = 30\ninput.jump = [10]\ninput.move = [{ at = 5, for = 2, value = [0.5, -1] }]"
    tuning = 'tuning = { jump_speed = 6, Hero.name = "큰 \\"A\\"", on = true, push = [1, 0.5], drag = 0.25 }'
    game.script(top=top, rest=tuning, places=[*PLACES, "$(touch x) *", '{"a": {rate}}'])
    game.show()
    [start] = game.starts()
    assert start["arguments"][1:3] + start["arguments"][6:] == ["30", "45", "$(touch x) *", '{"a": 30}']
    assert start["tuning"] == {
        "jump_speed": 6,
        "Hero.name": '큰 "A"',
        "on": True,
        "push": [1, 0.5],
        "drag": 0.25,
    }

    exported = game.rows(f'duration = "1.5s"\nplayer.controller = "walker"\n{top}')
    assert start["rows"] == [
        {name: cell for name, cell in row.items() if name == "time" or "input." in name} for row in exported
    ]


@pytest.mark.parametrize("mode", ["good", "quiet", "ask", "leave_child", "no_time", "half_rate"])
def test_a_jump_measures_right(game, mode):
    game.script(mode)
    assert game.show("--json").json["measurements"]["jump1.height"] == pytest.approx(
        6**2 / (2 * 15), abs=0.003
    )


def test_the_trace_has_the_input_that_was_played(game):
    rows = game.rows(game.script().read_text().replace("엔진", "scenarios/엔진"))
    assert [row["frame"] for row in rows if row["input.jump"] == "1"] == ["10"]


def test_changed_tuning_fails_and_is_named(game):
    game.script(rest="tuning = { jump_speed = 6 }")
    game("accept")
    game("check", "--newer-than", "replays/jump.replay")
    report = game("check", "--set", "recording.tuning.jump_speed=5", status=1).out
    assert "recording.tuning.jump_speed" in report and "jump1.height" in report


def test_live_play_becomes_a_scenario(game):
    game.write(
        "scenarios/bug.csv",
        "time,x,input.jump,input.move.x,input.move.y\n0,0,0,0,0\n0.21,0,1,1,0\n0.3,0,0,0,0\n",
    )
    game.script(top='input_file = "bug.csv"')
    assert game.show("--json").json["measurements"]["jump1.start"] == 13
    assert game.starts()[0]["rows"][13]["input.move.x"] == "1"


def test_sweeps_vary_input_rate_and_tuning(game):
    game.script(
        top='input.jump = ["0.2s"]',
        rest="""
        [sweep.all]
        vary = { rate = "30,120", "input.jump.1" = "6,12", "recording.tuning.jump_speed" = "3,6" }
        watch = ["jump1.height"]""",
    )
    game("accept")
    seen = {
        (
            len(start["rows"]),
            [row["input.jump"] for row in start["rows"]].index("1"),
            start["tuning"]["jump_speed"],
        )
        for start in game.starts()
        if start["tuning"]
    }
    assert seen == {
        (rate * 3 // 2, at * rate // 60, speed) for rate in (30, 120) for at in (6, 12) for speed in (3, 6)
    }


def test_solve_finds_the_tuning(game):
    game.script(rest="[expect]\njump1.height = { near = 2.7, within = 0.01 }")
    solved = game(
        "solve", "scenarios/jump.toml", "--vary", "recording.tuning.jump_speed=7..10:1", "--runs", 16
    )
    assert "recording.tuning.jump_speed=9" in solved.out


def test_accepts_second_run_goes_by_the_tolerance(game):
    game.script("noisy")
    refusal = game("accept", status=2)
    assert (
        "two runs of the engine differ" in refusal.out + refusal.err and not (game.root / "replays").exists()
    )
    game.script("noisy", rest='[tolerance]\npreset = "engine"')
    game("accept")
    game("check")


@pytest.mark.parametrize(
    "mode, message",
    [
        ("fail", "failed, with status 3"),
        ("crash", "failed, with status 134"),
        ("hang", "did not end within 1 s"),
        ("nothing", "wrote no log"),
        ("early", "stopped early: its log has 44 rows"),
        ("own_rate", "played 60 frames a second, not 30"),
        ("garbled", "on line 6 (`0.07,0,oops,0,1`)"),
    ],
)
def test_an_engine_that_goes_wrong_is_an_error_with_the_end_of_its_output(game, mode, message):
    game.script(mode, top="rate = 30", rest='timeout = "1s"' if mode == "hang" else "")
    error = game.show(status=2).err
    assert "scenarios/jump.toml:4" in error and message in error
    assert "  | line 999\n" in error and "line 900" not in error


def test_the_engines_output_stays_text(game):
    game.script("fail")
    outcome = game("check", "--junit", "out.xml", status=2)
    assert "| ::error::out of \\x1b[31mcheese" in outcome.out + outcome.err
    assert "cheese" in json.dumps(game("check", "--json", status=2).json)


def test_a_missing_program_is_named(game):
    game.add("jump", 'duration = 5\nrecording.command = ["./no game", "{output}"]')
    assert "no game` cannot be started" in game.show(status=2).err


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_the_engine_too(game, number):
    game.script("hang")
    child = game.root / "scenarios/child"
    with subprocess.Popen(
        [PROGRAM, "check"],
        cwd=game.root,
        env=environment(),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as check:
        wait_until(lambda: child.exists() and child.read_text())
        check.send_signal(number)
        assert check.wait(60) == -number
    assert not is_running(game.starts()[0]["process"])


def test_one_engine_runs_at_a_time_unless_jobs_allows_more(game):
    for name in "abc":
        game.script("alone", name=name)
    game("accept", "--jobs", 3)
    (game.root / "scenarios/starts").unlink()
    # After the base run, the first of the sweep waits for the second.
    game.script("together", rest='jobs = 2\ntimeout = "20s"')
    game("sweep", "scenarios/jump.toml", "--vary", "input.jump.1=5,6", "--watch", "jumps", "--jobs", 2)


def test_a_replay_starts_nothing(game):
    game.script()
    game("accept")
    (game.root / "scenarios/starts").unlink()
    game("show", "replays/jump.replay")
    game("diff", "replays/jump.replay", "replays/jump.replay")
    assert "only its engine" in game("replay", "replays/jump.replay", status=2).err
    assert not (game.root / "scenarios/starts").exists()


@pytest.mark.parametrize(
    "keys, message",
    [
        ({"places": ["{input}"]}, "no {output}"),
        ({"places": ["{output}"]}, "the input would not be played"),
        ({"places": ["{input}", "{output}"], "rest": "tuning.a = 1"}, "the tuning would not be used"),
        ({"rest": 'file = "log.csv"'}, "remove one of the two"),
        ({"rest": "jobs = 0"}, "jobs"),
        ({"rest": "tuning.a = [[1]]"}, "a list of numbers"),
        ({"top": "world.ground = 1"}, "takes no `world`"),
        ({"top": 'input."a,b" = [1]'}, "cannot name a control"),
    ],
)
def test_a_scenario_that_would_not_reach_the_engine_is_refused(game, keys, message):
    game.script(**keys)
    assert message in game.show(status=2).err
