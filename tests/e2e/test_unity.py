"""The Unity recorder, compiled by Mono and run against stand-ins. None of this runs in Unity."""
import shutil

import pytest

from support import DATA, REPOSITORY, execute, require


@pytest.fixture(scope="module", params=["UNITY_STANDALONE", "UNITY_EDITOR"])
def game(request, tmp_path_factory):
    require(shutil.which("mcs") and shutil.which("mono"), "Mono")
    program = tmp_path_factory.mktemp("unity") / "game.exe"
    execute("mcs", "-warn:4", "-warnaserror", f"-define:{request.param}", f"-out:{program}",
            REPOSITORY / "examples/unity/FootfallRecorder.cs", *sorted((DATA / "unity").glob("*.cs")))
    return program


@pytest.mark.parametrize("mode, ground", [("states", 'Run, "fast"'), ("motion", "Ground")])
def test_a_jump_recorded_in_a_comma_locale_measures_right(project, game, mode, ground):
    assert execute("mono", game, 0, mode, cwd=project.root) == "0,5\n"
    assert (project.root / "out/recording.csv").read_text().splitlines()[2].startswith("0.016667,")

    measured = project("show", "out/recording.csv", "--json").json["measurements"]
    assert measured["states"] == [ground, "Jump", "Fall", ground]
    assert measured["jump1.height"] == pytest.approx(6**2 / (2 * 15), abs=1e-5)
    assert measured["jump1.air_frames.seconds"] == pytest.approx(2 * 6 / 15, abs=0.02)
    assert measured["end.z"] == pytest.approx(3 * 89 / 60, abs=1e-5)


def test_it_quits_after_its_frames_with_every_row_written(project, game):
    execute("mono", game, 40, "states", "-footfallRecord", "logs/short.csv", cwd=project.root)
    assert len((project.root / "logs/short.csv").read_text().splitlines()) == 1 + 40


def test_a_file_that_cannot_be_written_ends_a_batch_run(project, game):
    project.write("out", "a file, not a folder")
    assert "Cannot record" in execute("mono", game, 40, "states", cwd=project.root, status=1)
