"""The Godot example, which footfall plays headless in the real engine."""
import shutil

import pytest

from support import REPOSITORY, Project, require


@pytest.fixture
def game(tmp_path, monkeypatch):
    require(shutil.which("godot3-server"), "godot3-server")
    monkeypatch.setenv("HOME", str(tmp_path))
    return Project(
        shutil.copytree(
            REPOSITORY / "examples/godot", tmp_path / "game", ignore=shutil.ignore_patterns(".import")
        )
    )


def edit(game, name, old, new):
    text = (game.root / name).read_text()
    assert old in text
    game.write(name, text.replace(old, new))


def test_one_command_checks_it(game):
    assert "3 passed" in game("check").out


def test_a_changed_jump_speed_fails_on_the_height(game):
    edit(game, "player.gd", "jump_speed: float = 6.0", "jump_speed: float = 6.1")
    report = game("check", "scenarios/jump.toml", status=1).out
    assert any("jump1.height" in line and "->" in line for line in report.splitlines())


def test_a_narrower_window_fails_the_sweep(game):
    edit(game, "player.gd", "coyote_time: float = 0.11", "coyote_time: float = 0.06")
    # The player's edge leaves the floor after 1.3 m, in frame 19. Then come 6 frames, or 3.
    assert "18..22, was 18..25" in game("check", "scenarios/coyote.toml", status=1).out


def test_tuning_and_the_rate_reach_the_game(game):
    changes = ["--set", "recording.tuning.jump_speed=9", "--set", "rate=120"]
    measured = game("show", "scenarios/jump.toml", "--json", "--set", "duration=2s", *changes).json[
        "measurements"
    ]
    assert measured["jump1.start"] == 40
    assert measured["jump1.height"] == pytest.approx(9**2 / (2 * 15) + 9 / 120 / 2, abs=0.005)


@pytest.mark.parametrize(
    "change, message",
    [("recording.tuning.jump_sped=9", "has no variable jump_sped"), ("input.dash=[89]", "has no input.dash")],
)
def test_what_the_game_lacks_stops_it(game, change, message):
    assert message in game("show", "scenarios/jump.toml", "--set", change, status=2).err
