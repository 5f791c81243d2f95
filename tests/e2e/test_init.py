"""`footfall init` starts a project that works, and loses nothing of the user's."""
import pytest

from support import REPOSITORY

SCENARIOS = ["scenarios/jump.toml", "scenarios/ledge.toml", "scenarios/ledge_jump.toml"]
SCHEMA = "scenarios/scenario.schema.json"


def contents(root):
    files = [path for path in root.rglob("*") if path.is_file()]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def test_it_lists_what_it_writes_and_writes_no_golden(project):
    written = project("init", "--json").json["written"]
    assert sorted(written) == sorted(contents(project.root)) == [".gitattributes", *SCENARIOS, SCHEMA]
    project("check", status=1)


def test_the_commands_that_it_suggests_pass_with_no_warning(project):
    advice = [line.split()[1] for line in project("init").out.splitlines() if line.startswith("  footfall ")]
    assert advice == ["accept", "check"]
    for command in advice:
        assert project(command).err == ""


def test_the_starter_catches_a_changed_jump_and_a_changed_window(project):
    project("init")
    project("accept")
    assert "jump1.height" in project("check", "--set", "player.tuning.jump_speed=5.05", status=1).out
    assert "late_press" in project("check", "--set", "player.tuning.speed=4.5", status=1).out


def test_the_manual_shows_the_starters_real_failure(project):
    project("init")
    project("accept")
    jump = project.root / SCENARIOS[0]
    jump.write_text(jump.read_text().replace("jump_speed = 5,", "jump_speed = 5.05,"))
    failure = project("check", status=1).out.split("\n\n")[0]
    assert f"$ footfall check\n{failure}\n```" in (REPOSITORY / "docs/getting-started.md").read_text()


def test_each_scenario_leads_an_editor_to_the_schema(project):
    project("init")
    schema = (REPOSITORY / "schema/scenario.schema.json").read_bytes()
    for name in SCENARIOS:
        scenario = project.root / name
        directive, target = scenario.read_text().splitlines()[0].split()
        assert directive == "#:schema"
        assert (scenario.parent / target).read_bytes() == schema


def test_a_second_run_changes_nothing(project):
    project("init")
    project.write(SCENARIOS[0], "# mine")
    before = contents(project.root)
    assert project("init", "--json").json["written"] == []
    assert contents(project.root) == before


def test_a_link_that_leads_nowhere_is_kept(project):
    link = project.root / SCENARIOS[0]
    link.parent.mkdir()
    link.symlink_to("unmounted.toml")
    assert SCENARIOS[0] not in project("init", "--json").json["written"]
    assert link.is_symlink() and not link.exists()


@pytest.mark.parametrize("before, added", [
    (b"", b"*.replay binary\n"),
    (b"*.png binary", b"\n*.replay binary\n"),
    (b"* text=auto\r\n", b"*.replay binary\r\n"),
    (b"# *.replay binary\n", b"*.replay binary\n"),
    (b"*.replay text\n", b"*.replay binary\n"),
    (b"*.replay\tbinary\r\n", b""),
    (b"*.replay filter=lfs diff=lfs merge=lfs -text\n", b""),
])
def test_attributes_gain_one_rule_at_most(project, before, added):
    attributes = project.write(".gitattributes", before)
    project("init")
    assert attributes.read_bytes() == before + added


def test_attributes_in_utf16_are_refused_before_anything_is_written(project):
    project.write(".gitattributes", "*.png binary\n".encode("utf-16"))
    before = contents(project.root)
    assert "UTF-8" in project("init", status=2).err
    assert contents(project.root) == before


def test_a_file_in_the_folders_place_is_an_error(project):
    notes = project.write("scenarios", "notes")
    assert "scenarios/jump.toml" in project("init", status=2).err
    assert notes.read_text() == "notes"


def test_it_works_in_the_folder_that_is_named(project):
    (project.root / "game").mkdir()
    project("init", "-C", "game")
    assert all(name.startswith("game/") for name in contents(project.root))
    project("accept", "-C", "game")
