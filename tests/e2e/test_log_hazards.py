"""A faulty log gets its hazard where the fault is, and a healthy one that looks like it gets none."""
import json
import math
import os
import random

import pytest
from engine_logs import clock, parabola, text_of
from support import DATA, footfall

EXPECTED = json.loads((DATA / "logs" / "expected.json").read_text())["hazard"]
SEEDS = int(os.environ.get("FOOTFALL_SEEDS", 5))


def is_right(hazards, kind, frame):
    if kind == "none":
        return hazards == []
    return {hazard["kind"] for hazard in hazards} == {kind} and abs(hazards[0]["frame"] - frame) <= 6


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_log(name):
    hazards = footfall("show", DATA / "logs" / f"{name}.csv", "--json").json["hazards"]
    assert is_right(hazards, EXPECTED[name]["hazard"], EXPECTED[name].get("frame")), hazards


class Walk:
    """A log that starts with a walk at a seeded speed and rate. Each fault goes on from there, and returns
    the frame on which it starts; with `healthy` it does the nearest thing that is no fault."""

    def __init__(self, dice, rate=None):
        self.dice, self.rate = dice, rate or dice.choice([30, 50, 60, 72, 120, 144])
        self.speed, self.gravity = dice.uniform(2, 8), dice.uniform(10, 35)
        self.heading = dice.choice([(1, 0), (0, -1), (0.6, 0.8), (-0.8, 0.6)])
        self.rows, self.along, self.height = [], 0.0, 0.0
        self.go(dice.uniform(0.3, 0.5))

    def go(self, seconds, speed=None, rise=lambda time: 0, state="Walk", grounded=1, stick=1, jump=0):
        first, height = len(self.rows), self.height
        for row in range(1, max(round(seconds * self.rate), 1) + 1):
            self.along += (self.speed if speed is None else speed) / self.rate
            self.height = height + rise(row / self.rate)
            self.rows.append((self.along, self.height, state, grounded, stick, jump))
        return first

    def drop(self, metres, speed=0.0, rest_seconds=0.3, **rest):
        seconds = (math.sqrt(speed * speed + 2 * self.gravity * metres) - speed) / self.gravity
        floor = self.height - metres
        first = self.go(math.floor(seconds * self.rate) / self.rate,
                        rise=lambda time: parabola(-speed, self.gravity, time),
                        state="Fall", grounded=0, **rest)
        self.height = floor
        self.go(rest_seconds, **rest)
        return first

    def leap(self, metres, state="Jump", share=1.0):
        speed = math.sqrt(2 * self.gravity * metres)
        return self.go(share * speed / self.gravity, rise=lambda time: parabola(speed, self.gravity, time),
                       state=state, grounded=0, jump=int(state == "Jump"))

    def wall_stick(self, healthy):
        self.leap(2, share=1 if healthy else 0.5)
        first = len(self.rows)
        if not healthy:
            self.go(self.dice.uniform(0.25, 0.8), 0, state="Fall", grounded=0)
        self.speed = 0
        self.drop(self.height, stick=int(healthy))
        return first

    def snag(self, healthy):
        first = self.go(self.dice.randint(2, 5) / self.rate, 0, stick=int(not healthy))
        self.go(0.4)
        return first

    def jitter(self, healthy):
        first, rows = len(self.rows), self.dice.randint(1, 2)
        for turn in range(20):
            way = (-1) ** (turn + 1)
            speed = self.speed if healthy else self.dice.uniform(0.002, 0.02) * self.rate
            self.go(rows / self.rate, way * speed, stick=way if healthy else 1)
        return first

    def drift(self, healthy):
        first = len(self.rows)
        if healthy:
            fading = math.exp(-self.dice.uniform(1, 10) / self.rate)
            for row in range(3 * self.rate):
                self.go(0, self.speed * fading ** row, state="Idle", stick=0)
        else:
            self.go(self.dice.uniform(1.2, 3), self.dice.uniform(0.02, 0.3), state="Idle", stick=0)
        return first

    def launch(self, healthy):
        first = self.leap(self.dice.uniform(0.4, 2), "Jump" if healthy else "Fall")
        self.drop(self.height - 0.2)
        return first

    def gravity_build_up(self, healthy):
        return self.drop(6, self.dice.uniform(0, 4) if healthy else self.dice.uniform(7, 35))

    def teleport(self, healthy):
        metres = self.dice.uniform(1.5, 10)
        first = self.go(0.15, metres / 0.15) if healthy else self.go(0, metres * self.rate)
        self.go(0.3)
        return first

    def flicker(self, healthy):
        first = len(self.rows)
        for _ in range(self.dice.randint(3, 8)):
            if healthy:
                self.leap(0.2)
                self.drop(self.height, rest_seconds=0)
            else:
                self.go(self.dice.randint(1, 2) / self.rate, grounded=0)
            self.go(self.dice.randint(2, 7) / self.rate)
        self.go(0.2)
        return first

    def text(self, times=None, pixel=None):
        def placed(metres):
            return round(round(metres / pixel) * pixel if pixel else metres, 4)
        times = times or [(row / self.rate,) * 2 for row in range(len(self.rows))]
        rows = ((time, *self.rows[max(math.floor(shown * self.rate + 1e-7), 0)]) for time, shown in times)
        return text_of("time,x,y,z,state,grounded,input.move.x,input.move.y,input.jump", (
            (round(time, 5), placed(along * self.heading[0]), placed(height), placed(along * self.heading[1]),
             state, grounded, stick * self.heading[0], stick * self.heading[1], jump)
            for time, along, height, state, grounded, stick, jump in rows))


def hazards_in(project, text):
    return project("show", project.write("log.csv", text), "--json").json["hazards"]


FAULTS = ["wall_stick", "snag", "jitter", "drift", "launch", "gravity_build_up", "teleport", "flicker"]


@pytest.mark.parametrize("healthy", [False, True])
@pytest.mark.parametrize("kind", FAULTS)
def test_other_numbers(project, kind, healthy):
    wrong = []
    for seed in range(SEEDS):
        walk = Walk(random.Random(seed))
        frame = getattr(walk, kind)(healthy)
        if not is_right(hazards := hazards_in(project, walk.text()), "none" if healthy else kind, frame):
            wrong.append((seed, frame, [(hazard["kind"], hazard["frame"]) for hazard in hazards]))
    assert not wrong, wrong


@pytest.mark.parametrize("kind", FAULTS)
def test_a_fault_shows_through_physics_steps(project, kind):
    wrong = []
    for seed in range(SEEDS):
        walk = Walk(random.Random(seed), 50)
        getattr(walk, kind)(False)
        times = clock(walk.dice, (len(walk.rows) - 1) / 50, walk.dice.choice([60, 144]), 50)
        if (found := {hazard["kind"] for hazard in hazards_in(project, walk.text(times))}) != {kind}:
            wrong.append((seed, found))
    assert not wrong, wrong


def test_a_jump_in_whole_pixels_raises_nothing(project):
    wrong = []
    for seed in range(4 * SEEDS):
        walk = Walk(random.Random(seed))
        walk.leap(walk.dice.uniform(1, 2.5))
        walk.drop(walk.height)
        pixel = walk.dice.choice([0.01, 1 / 32, 1 / 16, 0.1, 0.125])
        if hazards := hazards_in(project, walk.text(pixel=pixel)):
            wrong.append((seed, [(hazard["kind"], hazard["frame"]) for hazard in hazards]))
    assert not wrong, wrong
