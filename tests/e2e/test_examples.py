"""The C++ examples, copied elsewhere and built against the installed package."""
import re
import shutil

import pytest

from support import BUILD, REPOSITORY, Project, execute


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    execute("cmake", "--install", BUILD, "--prefix", folder)
    return folder


def build(root, prefix):
    execute("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=root)
    execute("cmake", "--build", "build", cwd=root)


class Example(Project):
    """Calling it runs the example's own program."""

    def __init__(self, name, folder, prefix):
        super().__init__(shutil.copytree(REPOSITORY / "examples" / name, folder / name,
                                         ignore=shutil.ignore_patterns("build")))
        self.name = name
        build(self.root, prefix)

    def __call__(self, *arguments, **options):
        return super().__call__(*arguments, program=self.root / "build" / self.name, **options)

    def rebuild_with(self, file, right, wrong):
        """Builds the program from the shipped source with one change."""
        source = (REPOSITORY / "examples" / self.name / file).read_text()
        assert source.count(right) == 1
        self.write(file, source.replace(right, wrong))
        execute("cmake", "--build", "build", "--target", self.name, cwd=self.root)


@pytest.fixture(scope="class")
def platformer(tmp_path_factory, prefix):
    return Example("platformer", tmp_path_factory.mktemp("examples"), prefix)


class TestAsShipped:
    def test_ctest_passes_the_scenarios_and_the_unit_test(self, platformer):
        log = execute("ctest", "--test-dir", "build", cwd=platformer.root)
        assert "platformer/coyote/window" in log and "platformer_test" in log

    def test_check_passes_and_accept_has_no_warning(self, platformer):
        assert platformer("check").err == ""
        assert platformer("accept").err == ""

    def test_the_jump_is_as_high_at_every_rate(self, platformer):
        points = platformer("sweep", "scenarios/jump/full.toml", "--vary", "rate=30..240",
                            "--watch", "jump1.height", "--json").json["points"]
        assert len(points) == 211
        apex = (10**2 - 2**2) / (2 * 30) + 2**2 / (2 * 15)
        half_a_frames_drop = 15 * (1 / 60)**2 / 2  # at 30 a second, the farthest a row can be from the apex
        for point in points:
            assert point["measurements"]["jump1.height"] == pytest.approx(apex, abs=half_a_frames_drop)

    def test_a_shorter_buffer_prints_both_windows(self, platformer):
        out = platformer("check", "--set", "player.tuning.jump_buffer=0.05", status=1).out
        assert "buffer_window: jumps is 1 for 23..35, was 21..35" in out


class TestWithBugs:
    SOURCE = "src/platformer.cpp"

    def test_a_shorter_coyote_time_prints_both_windows(self, platformer):
        platformer.rebuild_with(self.SOURCE, '"coyote_time", 0.1,', '"coyote_time", 0.05,')
        assert "coyote_window: jumps is 1 for 15..29, was 15..32" in platformer("check", status=1).out

    # `run` reads no golden, so it is the scenario's own [expect] that has to object.
    @pytest.mark.parametrize("scenario, right, wrong, complaint", [
        ("coyote/zero", "c.has_passed(seconds_,", "seconds_ > 0 && c.has_passed(seconds_,", "jumps is 1"),
        ("coyote/leftover", "coyote_.close();\n  }\n\n  void begin_dash", "}\nvoid begin_dash", "jumps is 2"),
        ("buffer/tap", "!c.held(jump_)", "c.released(jump_)", "jump1.height is 1.73"),
        ("buffer/stale", "if (c.pressed(jump_))",
         "if (c.pressed(jump_) || (buffer_.is_open() && !c.grounded()))", "jumps is 1"),
        ("jump/ceiling", "c.contacts().ceiling", "false", "hazard.ceiling_stick is 1"),
        ("move/stairs", "is_on_foot && !c.grounded()", "false", "states is Ground, Fall"),
        ("crouch/roof", "!c.has_room(radius, standing_height_)", "false", "end.x is"),
    ])
    def test_each_guard_objects_to_its_bug(self, platformer, scenario, right, wrong, complaint):
        platformer.rebuild_with(self.SOURCE, right, wrong)
        assert complaint in platformer("run", f"scenarios/{scenario}.toml", status=1).out


def test_the_wrapper_passes_until_the_games_own_code_changes(tmp_path, prefix):
    wrapper = Example("wrapper", tmp_path, prefix)
    assert wrapper("check").err == ""
    wrapper.rebuild_with("hero.hpp", "gravity = 400", "gravity = 410")
    assert "jump1.height" in wrapper("check", status=1).out


def test_the_manuals_first_controller_fails_as_the_manual_shows(project, prefix):
    page = (REPOSITORY / "docs/getting-started.md").read_text()
    for name, text in re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        project.write(name, text)
    build(project.root, prefix)
    hopper = project.root / "build/hopper"
    assert project("accept", program=hopper).err == ""

    source = (project.root / "main.cpp").read_text()
    project.write("main.cpp", re.sub(r"(.*speed_ -= .*\n)(.*c\.move.*\n)", r"\2\1", source))
    build(project.root, prefix)
    failure = project("check", program=hopper, status=1).out.split("\n\n")[0]
    assert f"$ build/hopper check\n{failure}\n```" in page
