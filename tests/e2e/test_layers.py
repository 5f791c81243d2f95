"""Includes point one way, and each outside library stays where it belongs."""
import re

import pytest
from support import REPOSITORY

SOURCES = REPOSITORY / "src" / "footfall"

# Each folder, and the folders that it may include. A row names only rows above it.
LAYERS = {
    "core": "",
    "geometry": "core",
    "physics": "core geometry",
    "sweep": "core",
    "trace": "core sweep",
    "character": "core trace",
    "controllers": "",  # and the installed headers, as a user's controller does
    "scenario": "core sweep",
    "document": "core scenario",
    "replay": "core sweep trace scenario",
    "csv": "core sweep trace scenario",
    "export": "core sweep trace scenario csv",
    "recording": "core sweep trace scenario csv export",
    "engine": "core trace scenario recording",
    "resolve": "core geometry physics trace character scenario document export",
    "sim": "core geometry physics trace character scenario",
    "motion": "core trace",
    "hazards": "core physics sweep trace scenario motion",
    "measuring": "core sweep trace scenario motion hazards",
    "comparing": "core sweep trace scenario hazards measuring",
    "harness": "core trace character scenario engine resolve sim",
    "search": "core sweep trace character scenario document engine resolve hazards measuring harness",
    "suite": "core physics sweep trace character scenario document replay recording engine resolve sim "
             "hazards measuring comparing harness search",
    "report": "core physics trace character scenario document resolve hazards measuring comparing "
              "search suite",
    "drawing": "core geometry trace character scenario resolve motion hazards measuring comparing "
               "search suite report",
    "cli": "core physics trace character controllers scenario replay export resolve sim measuring comparing "
           "search suite report drawing",
}

# Each header that is neither ours nor C++'s, and the files that may include it.
OUTSIDE = {
    r"fmt/format\.h": r"(?!controllers/).*",
    r"fast_float/.*": r"core/text\.cpp",
    r"CLI/.*": r"cli/command_line\.cpp",
    r"toml\+\+/.*": r"document/toml\.cpp",
    r"nlohmann/.*": r"(report/json|engine/handout)\.cpp",
    r"cereal/.*|zstd\.h|xxhash\.h": r"replay/.*",
    r"iconv\.h": r"core/converter\.cpp",
    r"embedded/.*": r"(cli|drawing)/.*\.cpp",
    r"(dlfcn|fcntl|io|mach-o/dyld|poll|process|shellapi|spawn|sys/\w+|unistd|windows)\.h":
        r"core/(converter|platform|platform_files|process)\.cpp",
}
SYSTEM_MACROS = re.compile(r"\b(_WIN32|_WIN64|_MSC_VER|__APPLE__|__linux__|__unix__|__GLIBC__|__MINGW\w+)\b")


def includes_in(text):
    return re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', text, re.MULTILINE)


def public_headers():
    """footfall.hpp and all that it includes, by their paths within src/footfall."""
    found = ["footfall.hpp"]
    for header in found:
        for name in includes_in((SOURCES / header).read_text()):
            if name.startswith("footfall/") and name.removeprefix("footfall/") not in found:
                found.append(name.removeprefix("footfall/"))
    return set(found)


def may_include(file, name, public):
    folder = file.split("/")[0]
    if name.startswith("footfall/"):
        header = name.removeprefix("footfall/")
        if ".." in header:
            return False
        if file == "footfall.hpp" or (folder == "controllers" and header in public):
            return True
        return header.split("/")[0] in [folder, *LAYERS[folder].split()]
    if re.fullmatch(r"\w+", name):
        return True
    allowed = (re.fullmatch(files, file) for header, files in OUTSIDE.items() if re.fullmatch(header, name))
    return file not in public and any(allowed)


def sources():
    return {path.relative_to(SOURCES).as_posix(): path.read_text() for path in SOURCES.rglob("*.[ch]pp")}


def test_the_table_names_every_folder_and_points_one_way():
    assert {path.name for path in SOURCES.iterdir() if path.is_dir()} <= set(LAYERS)
    for place, below in enumerate(LAYERS.values()):
        assert set(below.split()) <= set(list(LAYERS)[:place])


def test_every_include_is_allowed():
    public = public_headers()
    includes = [(file, name) for file, text in sources().items() for name in includes_in(text)]
    assert ("cli/command_line.cpp", "CLI/CLI.hpp") in includes
    assert [(file, name) for file, name in includes if not may_include(file, name, public)] == []


def test_the_unity_folders_point_one_way_and_the_library_needs_none_of_them():
    below = {"assets": {"worker/boundary.hpp"}, "worker": set(),
             "host": {"assets/yaml.hpp", "worker/dotnet.hpp"}}
    for file in (SOURCES.parent / "unity").rglob("*.[ch]pp"):
        own = [name.removeprefix("unity/") for name in includes_in(file.read_text())
               if name.startswith("unity/")]
        folder = file.parent.name
        assert {name for name in own if not name.startswith(folder)} <= below[folder], file
    assert not may_include("cli/main.cpp", "unity/host/host.hpp", public_headers())


def test_only_these_files_know_the_operating_system():
    knowing = sorted(file for file, text in sources().items() if SYSTEM_MACROS.search(text))
    assert knowing == [
        "core/converter.cpp",
        "core/platform.cpp",
        "core/platform_files.cpp",
        "core/process.cpp",
    ]


@pytest.mark.parametrize("file, name", [
    ("core/text.cpp", "footfall/trace/trace.hpp"),
    ("core/text.cpp", "../trace/trace.hpp"),
    ("core/text.cpp", "footfall/core/../trace/trace.hpp"),
    ("core/text.cpp", "unistd.h"),
    ("core/error.hpp", "fmt/format.h"),
    ("report/json.cpp", "footfall/replay/replay.hpp"),
    ("suite/check.cpp", "cereal/types/string.hpp"),
    ("controllers/walker.cpp", "footfall/sim/stage.hpp"),
    ("controllers/walker.cpp", "fmt/format.h"),
])
def test_a_stray_include_would_be_caught(file, name):
    assert not may_include(file, name, public_headers())
