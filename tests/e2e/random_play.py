"""Seeded random play of the built-in controllers, and the same runs as an engine would log them.

Run as a script, it prints how many plays raise each hazard:

    random_play.py [PLAYS] [room | course] [ROWS_A_SECOND, or 0 for a log of the run's own rows]
"""
import collections
import random
import sys
import tempfile
from pathlib import Path

from engine_logs import clock, text_of
from support import Project, scenario

BUTTONS = {
    "walker": ["jump"],
    "brawler": ["jump", "run", "attack"],
    "jump_loop": ["jump", "run"],
    "side_scroller": ["jump", "attack"],
    "third_person": ["jump", "sprint", "roll"],
}
ENEMY = '[actor.orc]\ncontroller = "chaser"\nposition = [-1, 0, 1]\n'
LOGGED = ["state", "x", "y", "z", "grounded", "input.move.x", "input.move.y", "input.jump"]


def world(*boxes, ground="0"):
    """Each box is a centre, a size and perhaps a rotation."""
    tables = (", ".join(f"{key} = {value}" for key, value in zip(("center", "size", "rotation"), box))
              for box in boxes)
    return f"[world]\nground = {ground}\nboxes = [{', '.join('{' + table + '}' for table in tables)}]\n"


def walls(half, height=6):
    return [*(([half * side, height / 2, 0], [1, height, 2 * half + 1]) for side in (1, -1)),
            *(([0, height / 2, half * side], [2 * half + 1, height, 1]) for side in (1, -1))]


def course(dice):
    """A room with stairs to a platform, a ramp, crates, a slanted wall, a steep face and a floor of tiles."""
    step, slope = round(dice.uniform(0.12, 0.25), 2), dice.randint(10, 40)
    stairs = (([-5.5 - 0.2 * i, step * (i + 0.5), 0], [6 - 0.4 * i, step, 3]) for i in range(5))
    crates = (([round(dice.uniform(-6, 6), 2), 0, side * round(dice.uniform(2.5, 6), 2)],
               [1.5, round(dice.uniform(0.3, 3), 2), 1.5], [0, dice.randint(0, 90), 0])
              for side in (1, -1, 1))
    tiles = (([x, -0.5, 0], [2, 1, 17]) for x in range(-8, 9, 2))
    return world(*walls(8, 12), *stairs, *crates, *tiles, ([3, -0.1, 0], [14, 0.2, 3], [0, 0, slope]),
                 ([-6, 2, -6], [6, 4, 0.5], [0, dice.randint(20, 70), 0]),
                 ([3, 2, -7], [6, 8, 0.2], [-dice.randint(20, 40), 0, 0]), ground="-1")


def random_input(dice, controller, frames, rate):
    def track(longest_hold, longest_gap, value=lambda: ""):
        entries, frame = [], 1
        while frame < frames - 2 * rate:
            hold = dice.randint(rate // 10, int(longest_hold * rate))
            entries.append(f"{{ at = {frame}, for = {hold}{value()} }}")
            frame += hold + dice.randint(0, longest_gap * rate)
        return f"[{', '.join(entries)}]"

    sticks = [[1, 0], [-1, 0], [0, 1], [0, -1]]
    if controller != "side_scroller":  # which churns when a part-way stick pushes it against a wall
        sticks += [[0.6, 0.8], [-0.7, 0.7], [0.3, 0]]
    return "\n".join([f"move = {track(1.5, 1, lambda: f', value = {dice.choice(sticks)}')}",
                      *(f"{button} = {track(0.3, 3)}" for button in BUTTONS[controller])])


def play(seed, controller, level="room", rate=None, seconds=12):
    """`chaser` has no controls, so it fights a brawler."""
    dice = random.Random(seed)
    rate = rate or dice.choice([30, 60, 60, 90])
    player, enemy = (controller, "") if controller in BUTTONS else ("brawler", ENEMY)
    inputs = random_input(dice, player, seconds * rate, rate)
    boxes = course(dice) if level == "course" else world(*walls(4))
    return scenario(player, seconds * rate, inputs, top=f"rate = {rate}", rest=boxes + enemy)


def as_engine_log(rows, seed, rate=None, columns=LOGGED):
    """An exported run with an engine's few columns. With a `rate`, its frames are physics steps."""
    shown = [(row["time"], row) for row in rows]
    if rate:
        physics = round(1 / float(rows[1]["time"]))
        times = clock(random.Random(seed), float(rows[-1]["time"]), rate, physics)
        shown = [(f"{time:.5f}", rows[max(round(step * physics - 0.499), 0)]) for time, step in times]
    cells = ([time, *(f"{float(row[name]):.4f}" if name in "xyz" else row[name] for name in columns)]
             for time, row in shown)
    return text_of(",".join(["time", *columns]), cells)


def hazards_of(project, seed, controller, level="room", logged_at=None):
    """`logged_at` is None for the run itself, 0 for its own rows as a log, or a log's rows a second."""
    if logged_at is None:
        return project.run(play(seed, controller, level))["hazards"]
    rows = project.rows(play(seed, controller, level, 50 if logged_at else None))
    log = project.write("log.csv", as_engine_log(rows, seed, logged_at))
    return project("show", log, "--json").json["hazards"]


def main(plays="2000", level="room", logged_at=None):
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        for controller in [*BUTTONS, "chaser"]:
            seeds = collections.defaultdict(list)
            for seed in range(int(plays)):
                found = hazards_of(project, seed, controller, level, logged_at and int(logged_at))
                for kind in {hazard["kind"] for hazard in found}:
                    seeds[kind].append(seed)
            print(controller)
            for kind, raised in sorted(seeds.items()):
                print(f"  {kind:18}{len(raised):5}   such as seeds {raised[:6]}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
