"""The dev script, in a small checkout, with stand-ins for the package manager, CMake and the network."""
import os
import shutil

import pytest
from support import PROGRAM, REPOSITORY, footfall, scenario

STAND_INS = {
    "dpkg-query": 'for p in "${@:4}"; do [[ " $MISSING " == *" $p "* ]] || echo "installed $p"; done',
    "apt-get": 'echo "apt-get $*"; exit "${APT_STATUS-0}"',
    "apt-cache": '[[ " $ABSENT " == *" $2 "* ]] || echo "  Candidate: 1.0"',
    "micromamba": 'echo "micromamba $*"; exit 1',
    "ctest": 'echo "ctest $*"',
    "dotnet": "exit 1",
    "sudo": 'exec "$@"',
    "cmake": f"""echo "cmake $*"
        [[ $1 == --build ]] || exit 0
        folder=${{2/--preset/build}}
        mkdir -p "$folder" && ln -sf "{PROGRAM}" "$folder/footfall" && exit "${{BUILD_STATUS-0}}" """,
}


@pytest.fixture
def dev(project):
    shutil.copy(REPOSITORY / "dev", project.root)
    shutil.copytree(REPOSITORY / "tools", project.root / "tools")
    for name, script in STAND_INS.items():
        project.write(f"bin/{name}", f"#!/usr/bin/env bash\n{script}\n").chmod(0o755)
    project.add("jump", scenario(rest="[tolerance]\nposition = 0.01\nvelocity = 0.01"))
    project("accept")

    project.write("sdk/sdk/8.0.100/dotnet.dll", "")

    def run(*arguments, cwd=project.root, status=0, **env):
        return footfall(*arguments, program=project.root / "dev", cwd=cwd, status=status,
                        env={"PATH": f"{project.root}/bin:{os.environ['PATH']}", "CI": "",
                             "DOTNET_ROOT": str(project.root / "sdk"),
                             "FOOTFALL_DOTNET_INSTALLER": (project.root / "absent.sh").as_uri(), **env})
    return run


def test_run_installs_only_what_it_needs_and_lacks_and_says_so_first(dev):
    outcome = dev("run", "check", "--json", MISSING="libfmt-dev g++ chromium")
    lines = outcome.err.splitlines()
    assert lines[0] == "dev: installing with apt-get: g++ libfmt-dev"
    assert lines[2].endswith("install --yes --no-install-recommends g++ libfmt-dev")
    assert outcome.json
    assert "apt-get" not in dev("run", "check").err


def test_run_keeps_the_callers_folder_arguments_and_status(dev, project):
    project.write("my folder/a b.toml", scenario(rest="[expect]\njumps = 2"))
    outcome = dev("run", "run", "a b.toml", "--json", cwd=project.root / "my folder", status=1)
    assert outcome.json["measurements"]["jumps"] == 1


@pytest.mark.parametrize("fault", [{"BUILD_STATUS": "1"}, {"APT_STATUS": "100", "MISSING": "g++"}])
def test_run_gives_status_2_and_runs_no_old_program_if_it_cannot_build(dev, fault):
    dev("run", "check")
    assert dev("run", "check", status=2, **fault).out == ""


def without_dotnet(project, script):
    """No SDK, no package of it, and a file in the place of Microsoft's install script."""
    installer = project.write("dotnet-install.sh", script)
    return {"DOTNET_ROOT": "", "ABSENT": "dotnet-sdk-8.0", "FOOTFALL_DOTNET_INSTALLER": installer.as_uri()}


def test_run_gets_dotnet_from_the_system_or_conda_forge_or_else_microsoft(dev, project):
    assert "--no-install-recommends dotnet-sdk-8.0" in dev("run", "check", DOTNET_ROOT="",
                                                           MISSING="dotnet-sdk-8.0").err
    machine = without_dotnet(project, '[[ $2 == 8.0 ]] && mkdir -p "$4/sdk/8.0.100"')
    said = dev("run", "check", **machine).err
    assert said.index("micromamba create") < said.index("install script") < said.index("cmake --build")
    assert (project.root / "build-downloads/dotnet/lib/dotnet/sdk/8.0.100").is_dir()
    assert "install script" not in dev("run", "check", **machine).err


def test_with_no_dotnet_to_be_had_the_rest_is_built_except_in_ci(dev, project):
    machine = without_dotnet(project, "exit 1")
    outcome = dev("run", "check", **machine)
    assert "cannot run Unity scripts" in outcome.err
    assert "1 passed" in outcome.out
    assert "ctest" in dev("test", **machine).out
    assert "chromium" not in dev("test", status=2, CI="true", MISSING="chromium", **machine).err


def test_a_tool_that_the_system_lacks_costs_only_its_tests(dev):
    outcome = dev("test", MISSING="firefox-esr zsh", ABSENT="firefox-esr")
    assert "installing with apt-get: zsh\n" in outcome.err
    assert "it is missing: firefox-esr\n" in outcome.err
    assert "ctest" in dev("test", MISSING="zsh", APT_STATUS="100").out
    dev("test", status=2, CI="true", MISSING="zsh", APT_STATUS="100")


@pytest.mark.parametrize("words", ["", "tset", "matrix gcc", "lint tidyy", "sanitize memory", "fuzz soon",
                                   "package rpm"])
def test_a_slip_is_status_2_and_installs_nothing(dev, words):
    assert "apt-get" not in dev(*words.split(), status=2, MISSING="g++ git").err


def cells(outcome):
    return [line.split()[1:] for line in outcome.out.splitlines()[1:-1]]


def test_the_matrix_goes_on_after_a_row_that_fails(dev):
    assert cells(dev("matrix", "gcc-O0")) == [["pass"] * 4]
    outcome = dev("matrix", "gcc-O0", "clang", status=1, BUILD_STATUS="1")
    assert cells(outcome) == [["FAIL", "-", "-", "-"]] * 2


def test_the_matrix_refuses_a_difference_that_the_scenario_tolerates(dev, project):
    text = (project.root / "scenarios" / "jump.toml").read_text()
    project.add("jump", text.replace("[player]", "[player]\nposition = [0.001, 0, 0]"))
    assert cells(dev("matrix", "gcc-O0", status=1)) == [["pass", "pass", "FAIL", "-"]]
