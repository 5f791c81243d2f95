"""The HTML page, in a real browser. Every test also fails on a console message or a request."""
import shutil

import pytest

from support import scenario

STRONGER = ("--set", "player.tuning.jump_force=4.2")
BLUE, ORANGE = "0072b2", "d55e00"
RUNNING = "move = [{ at = 0, value = [1, 0] }]\n"


def test_failures_come_first_under_their_cause(project, visit):
    project.add("a_passes", scenario(inputs=""))
    project.add("b_jump", scenario())
    project.add("c_jump", scenario(inputs="jump = [20]"))
    project("accept")
    project.add("d_broken", "duration = ")
    project.add("e_new", scenario())
    page = visit("check", *STRONGER, "--html", status=2)
    assert page.texts("h1") == ["footfall 1 passed, 3 failed, 1 could not run"]
    assert page.texts("h2, .name") == [
        "d_broken", "e_new", "Changed: player.tuning.jump_force 4 -> 4.2 2 scenarios", "b_jump", "c_jump",
        "a_passes"]
    assert "0.782 m -> 0.864 m" in page.texts(".findings")[2]
    page.find("details:nth-of-type(2) summary").click()
    page.wait_until(lambda: page.texts(".legend span") == ["new"])


def test_it_opens_at_the_first_difference_with_values_and_events(failed_jump):
    values = failed_jump.values()
    assert values["frame"] == ["10", "10"]
    first_steps = [(force - 9.81 / 60) / 60 for force in (4, 4.2)]
    assert [float(y) for y in values["y"]] == pytest.approx(first_steps, abs=1e-5)
    assert all("press jump" in events and "Idle -> Jump" in events for events in values["events"])
    differing = failed_jump.texts(".differs th")
    assert "y" in differing and "x" not in differing


def test_keys_scrub(failed_jump):
    for keys, shift, frame in [(["RIGHT"] * 3, False, 13), (["LEFT"], False, 12), (["RIGHT"], True, 22),
                               (["END", "RIGHT"], False, 79), (["HOME", "LEFT"], False, 0),
                               (["d"], False, 10), (["e"], False, 35), (["e"], True, 10)]:
        failed_jump.press(*keys, shift=shift)
        assert failed_jump.frame() == frame, keys


def test_the_mouse_scrubs(failed_jump):
    page = failed_jump
    timeline, cursor = page.find(".timeline"), page.find(".cursor")
    start = cursor.rect["x"]
    pixels_a_frame = (timeline.rect["x"] + timeline.rect["width"] - start) / (79 - 10)
    page.actions().click_and_hold(cursor).move_by_offset(round(30 * pixels_a_frame), 0).perform()
    assert page.frame() == 40
    page.actions().release().move_by_offset(-100, 0).perform()
    assert page.frame() == 40
    assert cursor.rect["x"] == pytest.approx(start + 30 * pixels_a_frame, abs=2)

    page.find(".zoom-in").click()
    page.actions().click_and_hold(cursor).move_by_offset(round(10 * pixels_a_frame), 0).release().perform()
    assert page.frame() == 45
    page.find(".to-difference").click()
    assert page.frame() == 10
    page.find(".scrubber").click()
    assert page.frame() in (39, 40)
    page.press("RIGHT", "HOME", "RIGHT")
    assert page.frame() == 1


def test_it_plays_to_the_end_and_pauses(failed_jump):
    page = failed_jump
    page.press("SPACE")
    page.wait_until(lambda: page.frame() == 79 and page.texts(".play") == ["Play"])
    page.find(".speed option").click()
    page.find(".play").click()
    page.wait_until(lambda: 0 < page.frame() < 79)
    page.press("SPACE")
    paused_at = page.frame()
    page.actions().pause(0.4).perform()
    assert page.frame() == paused_at < 79


def test_both_capsules_move_through_the_level(project, visit):
    project.write("walk.toml", scenario("walker", 60, RUNNING))
    page = visit("plot", "walk.toml", "--vary", "player.tuning.speed=2,4", "-o")
    for view in "canvas.side", "canvas.top":
        page.press("HOME")
        start = page.pixels(view, ORANGE)[1]
        page.press("END")
        slow, fast = (page.pixels(view, colour)[1] for colour in (BLUE, ORANGE))
        assert start + 20 < slow < fast - 20


def test_runs_at_different_rates_meet_at_the_same_time(project, visit):
    project.write("jump.toml", scenario())
    page = visit("plot", "jump.toml", "--vary", "rate=30,60", "-o")
    page.press("RIGHT", "RIGHT", shift=True)
    assert page.values()["frame"] == ["10", "20"]
    assert "jump1.height" in page.texts(".findings")[0]


def test_a_run_of_one_frame_is_shown(project, visit):
    project.write("still.toml", scenario(duration=1, inputs=""))
    page = visit("plot", "still.toml", "-o")
    page.press("RIGHT", "+", "SPACE", "e", "d")
    assert page.frame() == 0
    assert page.pixels("canvas.side", BLUE)[0] > 100


def test_100000_frames_are_all_there(project, visit):
    text = scenario(duration=100_000, inputs=RUNNING + "jump = [{ at = 70000, every = 100 }]")
    project.add("long", text)
    project("accept")
    page = visit("check", *STRONGER, "--html", status=1)
    assert page.frame() == 70_000
    assert page.pixels("canvas.side", ORANGE)[0] > 100
    page.press("END", "LEFT")
    row = project.rows(text, *STRONGER)[-2]
    assert [float(page.values()[name][1]) for name in ("frame", "x", "y")] == [
        float(row[name]) for name in ("frame", "x", "y")]
    assert page.texts(".player .note") == []


def test_a_longer_run_is_reduced_and_says_so(project, visit):
    project.write("long.toml", scenario(duration=600_000, inputs="jump = [400000, 500000]"))
    page = visit("plot", "long.toml", "--vary", "player.tuning.jump_force=4,4.2", "-o")
    assert page.texts(".player .note")[0].startswith("Of 600000 frames, only")
    page.press("RIGHT")
    assert page.frame() == 400_001


def test_1000_failures_make_players_only_when_opened(project, visit):
    project.add("0", scenario(inputs=RUNNING + "jump = [19]"))
    project("accept")
    # Copying is much quicker than accepting, which syncs each file.
    for path in list(project.root.glob("*/0.*")):
        for number in range(1, 1000):
            shutil.copy(path, path.with_stem(str(number)))
    page = visit("check", *STRONGER, "--html", status=1)
    assert (project.root / "page.html").stat().st_size < 12_000_000
    assert (len(page.texts(".failure")), len(page.texts(".player"))) == (1000, 1)
    page.find(".failure summary").click()
    page.wait_until(lambda: not page.texts(".player"))
    page.find(".failure:last-of-type summary").click()
    page.wait_until(lambda: page.texts(".player"))
    page.press("RIGHT")
    assert page.frame() == 20


def test_the_page_is_bounded_and_the_same_on_any_number_of_threads(project):
    hopping = RUNNING + "jump = [{ at = 0, every = 60 }]"
    for number in range(6):
        project.add(f"{number}", scenario(duration=200_000 + number, inputs=hopping))
    pages = []
    for threads in 1, 3:
        project("check", "-j", threads, "--html", "page.html", status=1)
        pages.append((project.root / "page.html").read_bytes())
    assert pages[0] == pages[1]
    assert len(pages[0]) < 25_000_000
    assert 0 < pages[0].count(b"The other frames and their events are left out") < 6


def test_a_full_page_says_what_it_leaves_out(project):
    crowd = "".join(f'[actor.orc_{"x" * 200}{n}]\ncontroller = "chaser"\nposition = [{3 * n}, 0, 50]\n'
                    for n in range(255))
    for number in range(30):
        project.add(f"crowd{number}", scenario(duration=1, inputs="", rest=crowd))
    for number in range(5000):
        project.add(f"empty{number}", "")
    project("check", "--html", "page.html", status=2)
    page = (project.root / "page.html").read_text(encoding="utf-8")
    assert len(page) < 28_000_000
    assert 0 < page.count("These runs are left out, as the page is full.") < 30
    assert "And 30 more, which the log lists." in page


def test_users_text_stays_text(project, visit):
    words = "</script><!--<script><img src=x onerror=alert(1)> &amp; ' 100% :: {0} \\ 점프"
    name = "</script> <b>&amp; \"a\" 'b' %s :: {title} 점프"
    message = "[events]\nmessage = [{ at = 10, name = \"%s\" }]" % words.replace("\\", "\\\\")
    project.add(name, scenario(top=f"description = '''{words}'''", rest=message))
    project("accept")

    page = visit("check", *STRONGER, "--html", status=1)
    assert page.texts("summary .name, .description") == [name, words]
    assert f"message {words}" in page.values()["events"][0]
    assert page.texts("main b, img") == [] and len(page.texts("script")) == 2
    assert page.complaints() == []

    page = visit("plot", f"scenarios/{name}.toml", f"replays/{name}.replay", "-o", name="plot.html")
    assert page.driver.title == f"footfall: {words}"
    assert page.texts(".legend span") == [f"scenarios/{name}.toml", f"replays/{name}.replay"]
    assert page.texts("main b, img") == [] and len(page.texts("script")) == 2
