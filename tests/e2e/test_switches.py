"""Flipping a switch or retuning a value fails the shipped scenarios, in words that point at the cause."""
import re

import pytest
from support import REPOSITORY, footfall

# switch: its default, and what the report must show when the defect comes in
SWITCHES = {
    "forces_first": (False, r"jump1\.height +0\.782 m -> 0\.719 m"),
    "jump_guard": (True, r"new hazard: swallowed_jump"),
    "ledge_fall": (True, r"new hazard: missed_fall"),
    "apex_in_update": (False, r"Jump -> Fall +frame 35 -> 34"),
    "world_lunge": (False, r"end\.x +0\.56\d m -> 0\.000 m\n +end\.z +0\.000 m -> 0\.56\d m"),
    "finish_event": (True, r"animation event FinishJump +gone"),
    "chain_transitions": (False, r"Attack is left on the frame it is entered"),
    "probe_first": (True, r"jump1\.height +1\.246 m -> 1\.342 m"),
    "cap_fall": (True, r"fall1\.impact_speed +53\.000 m/s -> 77\."),
    "idle_skip": (False, r"new hazard: hover"),
}


def check(key, value, *paths):
    return footfall("check", *paths, "--set", f"player.tuning.{key}={str(value).lower()}", status=1).out


def test_every_switch_is_listed_here_and_has_a_scenario():
    controllers = ["walker", "brawler", "chaser", "jump_loop", "side_scroller", "third_person"]
    toggles = {value["name"]: value["default"] for name in controllers
               for value in footfall("controllers", name, "--json").json["tuning"]
               if isinstance(value["default"], bool)}
    del toggles["analog"]  # a choice, not a defect
    assert toggles == {name: default for name, (default, _) in SWITCHES.items()}
    assert {path.stem for path in (REPOSITORY / "scenarios" / "defects").iterdir()} == SWITCHES.keys()


@pytest.mark.parametrize("name", SWITCHES)
def test_bringing_a_defect_in_fails_with_its_symptom(name):
    default, symptom = SWITCHES[name]
    report = check(name, not default)
    assert f"player.tuning.{name} {str(default).lower()} -> {str(not default).lower()}" in report
    assert re.search(symptom, report)


@pytest.mark.parametrize("name", SWITCHES)
def test_mending_a_defect_fails_its_own_scenario(name):
    report = check(name, SWITCHES[name][0])
    assert f"FAIL defects/{name} " in report
    assert re.search(rf"expectation: .*\(scenarios/defects/{name}\.toml:", report)


@pytest.mark.parametrize("key, value, moved, frame", [
    ("jump_force", 4.2, r"jump1\.height +0\.782 m -> 0\.864 m", 10),  # 4.2^2 / 2g - 4.2 dt / 2
    ("ledge_fall", False, r"Idle -> Fall +gone", 3),
    ("attack1.link_from", 0.9, r"combo1\.attack1\.link +55 -> 62 frames", 65),  # 90% of 67.8 frames
])
def test_a_failure_names_what_moved_the_first_frame_and_the_key(key, value, moved, frame):
    report = check(key, value)
    assert re.search(moved, report)
    assert f"first difference: frame {frame}," in report
    assert f"changed: player.tuning.{key} " in report
