"""The manual's commands and scenarios run, and its links lead somewhere."""
import os
import re
import shlex
import shutil
import subprocess

import pytest
from support import BUILD, REPOSITORY, blocks, environment, scenario

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def commands(page):
    """Blocks that need more than footfall are run by the tests of their own subjects."""
    scripts = [block.replace("\\\n", " ").splitlines() for block in blocks(page, "sh")]
    return [line for lines in scripts if all(line.startswith("footfall ") for line in lines)
            for line in lines]


@pytest.fixture
def shipped(project):
    for folder in ("scenarios", "replays"):
        shutil.copytree(REPOSITORY / folder, project.root / folder)
    return project


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_commands_run(shipped, page):
    for command in commands(page):
        shipped(*shlex.split(command, comments=True)[1:])


@pytest.mark.parametrize("page, text", [(page, text) for page in PAGES for text in blocks(page, "toml")
                                        if re.search(r"^duration", text, flags=re.MULTILINE)
                                        and "[unity]" not in text and "command =" not in text],
                         ids=lambda value: getattr(value, "name", ""))
def test_scenarios_run(shipped, page, text):
    shipped("run", shipped.add("from_the_manual", text))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), flags=re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
                              for heading in headings]


@pytest.mark.parametrize("folder", [".", "game/movement tests"])
def test_the_git_recipes_work_as_pasted(project, folder):
    def shell(script):
        path = f"{BUILD}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(["sh", "-ec", script], cwd=project.root / folder, check=True, text=True,
                              env=environment(PATH=path, TMPDIR=str(project.root)),
                              capture_output=True).stdout
    recipes = blocks(REPOSITORY / "docs/ci.md", "console")
    as_text, against_main = [block.replace("$ ", "") for block in recipes[:2]]
    commit = "git add -A\ngit -c user.name=A -c user.email=a@example.com commit -qm change\n"
    project.write(f"{folder}/replays/a.replay", "damaged")
    project.write(f"{folder}/scenarios/a.toml", scenario())
    shell(f"git init -q -b main '{project.root}'\nfootfall init\n{commit}footfall accept --force\n{commit}")
    assert "4 passed" in shell(against_main)

    project.write(f"{folder}/scenarios/a.toml", scenario(player="tuning.jump_force = 4.2"))
    log = shell(f"{as_text}footfall accept\n{commit}git log -p -- replays/a.replay")
    assert re.search(r"^\+ +jump1.height +0.864 m", log, re.MULTILINE) and "not a footfall replay" in log
