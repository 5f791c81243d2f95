"""An input_file's columns reach their controls, whatever they are called and however long they are."""
import math
import os
import subprocess

import pytest
from support import PROGRAM, scenario

ROWS = "0,0,0\n0.5,1,1\n0.6,0,1\n1,0,0\n"


def playing(project, header, top="", rows=ROWS):
    project.write("play.csv", f"{header}\n{rows}")
    return scenario("walker", 120, "", top=f'input_file = "play.csv"\n{top}')


@pytest.mark.parametrize("header, top", [
    ("time,jump,move.x", ""),
    ("Time,JUMP,Move X", ""),
    ("t,input_jump,Input.MoveX", ""),
    ("time,input.Jump,move_x", ""),
    ("time,ButtonA,move.x", 'input_columns = { jump = "ButtonA" }'),
    ("Zeit,A,Horizontal", 'input_columns = { time = "Zeit", jump = 2, move.x = "horizontal" }'),
])
def test_a_column_is_read_under_any_spelling_or_by_a_key(project, header, top):
    run = project.run(playing(project, header, top))
    assert (run["measurements"]["jump1.start"], run["notes"]) == (30, [])
    assert run["measurements"]["end.x"] == pytest.approx(2.5, abs=1e-4)


def test_a_column_that_no_control_reads_is_noted(project):
    assert "no control reads `ButtonA`" in project.run(playing(project, "time,ButtonA,move.x"))["notes"][0]
    run = project.run(playing(project, "time,jump,input.jump", rows="0,1,0\n0.5,0,1\n0.6,0,0\n"))
    assert run["measurements"]["jump1.start"] == 30 and "reads `jump`" in run["notes"][0]
    run = project.run(playing(project, "time,jump,move.x", 'input_columns.jump = ""'))
    assert run["measurements"]["jumps"] == 0


@pytest.mark.parametrize("top, message", [
    ('input_columns = { jmup = "A" }', "did you mean `jump`"),
    ('input_columns = { jump = "ButonA" }', "did you mean `ButtonA`"),
    ("input_columns = { jump = 4 }", "the file has 3 columns"),
    ("input_columns = { jump = 2, move.x = 2 }", "twice"),
    ("input_columns = { jump = true }", "a column's name"),
])
def test_a_wrong_input_columns_is_refused(project, top, message):
    path = project.write("a.toml", playing(project, "time,ButtonA,move.x", top))
    assert message in project("run", path, status=2).err


def test_input_columns_needs_a_file(project):
    path = project.write("a.toml", scenario(top='input_columns = { jump = "A" }'))
    assert "add `input_file`" in project("run", path, status=2).err


def circling(project, rows):
    """A scenario whose stick changes on every row."""
    lines = (f"{row / 60:.4f},{math.sin(row / 50):.4f},{math.cos(row / 50):.4f}\n" for row in range(rows))
    project.write("play.csv", "time,input.move.x,input.move.y\n" + "".join(lines))
    return project.add("circle", 'input_file = "../play.csv"\nplayer.controller = "walker"\n')


def test_a_long_track_is_stored_replayed_and_changed_like_a_short_one(project):
    path = circling(project, 10_100)
    project("accept")
    project("replay", "replays/circle.replay")
    last = project("export", path, "-o", "-", "--set", "input.move.10100.value.x=0.25").out.splitlines()
    assert f",0.25,{round(math.cos(10_099 / 50), 4)}," in last[-1]
    csv = project.root / "play.csv"
    csv.write_text(csv.read_text().replace("\n1.0000,0.9320,", "\n1.0000,0.5,"))
    told = project("check", status=1).out
    assert "input.move 60 1 0.932 0.3624 -> 60 1 0.5 0.3624" in told and len(told) < 2000


@pytest.mark.skipif(bool(os.environ.get("FOOTFALL_SANITIZE")), reason="a sanitizer has its own memory")
def test_a_long_analogue_file_takes_little_memory(project):
    with subprocess.Popen([PROGRAM, "run", circling(project, 360_000)], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    assert usage.ru_maxrss < 150 * 1024
