"""The stand-ins for Unity's API, by the C# tests in tests/unity/checks."""
import re

from support import REPOSITORY
from unity import runner, unity_scenario  # noqa: F401

CHECKS = REPOSITORY / "tests" / "unity" / "checks"
NAMES = [name for file in sorted(CHECKS.glob("*.cs"))
         for name in re.findall(r"class (\w+) : Check\b", file.read_text())]
INPUT = ("input.jump = [{ at = 2, for = 38 }, { at = 40, for = 5 }]\n"
         "input.move = [{ at = 2, for = 10, value = [1, 1] }]")


def test_every_check_runs_to_its_end_again_and_again(project):
    assert len(NAMES) > 12
    for name in NAMES:
        reads_input = name in ("LegacyCheck", "ActionCheck")
        top = 'compare = "none"\nexpect.end.finished = 1\n' + (INPUT if reads_input else "")
        # The sweep runs it three more times in the same process.
        top += '\nsweep.again = { vary = { duration = "90..92" }, expect = { end.finished = 1 } }'
        project.add(name, unity_scenario(name, top=top, duration=90, folder=CHECKS,
                                         channels={"finished": f"{name}.finished"}))
    assert f"{len(NAMES)} passed, 0 failed" in project("check", "-j1").out
