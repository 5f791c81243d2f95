"""The Godot example, run headless in the real engine."""
import csv
import os
import shutil

import pytest

from support import REPOSITORY, Project, execute, require

GODOT = shutil.which("godot3-server")


@pytest.fixture
def game(tmp_path):
    require(GODOT, "godot3-server")
    game = Project(shutil.copytree(REPOSITORY / "examples/godot", tmp_path / "game",
                                   ignore=shutil.ignore_patterns(".import")))
    (game.root / "out/jump.csv").unlink(missing_ok=True)
    return game


def play(game, inputs="input/jump.csv", status=0):
    game.write("out/started", "")
    log = execute(GODOT, "--fixed-fps", "60", f"--play={inputs}", "--record=out/jump.csv", cwd=game.root,
                  env={"HOME": str(game.root.parent)}, status=status)
    assert "SCRIPT ERROR" not in log
    return log


def check(game, status):
    return game("check", "--newer-than", "out/started", status=status)


def test_a_fresh_recording_matches_the_golden(game):
    play(game)
    [note] = check(game, status=0).err.splitlines()
    assert "accepted by an older footfall" in note  # the first release's golden, which must keep passing


def test_a_changed_jump_speed_fails_on_the_height(game):
    script = game.root / "player.gd"
    script.write_text(script.read_text().replace("JUMP_SPEED: float = 6.0", "JUMP_SPEED: float = 6.1"))
    play(game)
    assert any("jump1.height" in line and "->" in line for line in check(game, status=1).out.splitlines())


def test_an_engine_that_wrote_nothing_does_not_pass_on_an_old_recording(game):
    play(game)
    os.utime(game.root / "out/jump.csv", (0, 0))
    assert "older than" in check(game, status=2).err


def test_missing_input_stops_the_engine(game):
    assert "cannot read any input" in play(game, "input/absent.csv", status=1)


def test_the_input_is_what_its_scenario_exports(game):
    def inputs(text):
        rows = csv.DictReader(text.splitlines())
        return [{name: value for name, value in row.items() if name.startswith("input.")} for row in rows]

    exported = inputs(game("export", "input/jump.toml", "-o", "-").out)
    assert exported[20]["input.jump"] == "1"
    assert inputs((game.root / "input/jump.csv").read_text()) == exported
