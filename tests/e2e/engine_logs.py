"""Logs as engines write them, worked out from kinematics. A path gives the height at each time."""
import math

RATES = [30, 50, 60, 72, 90, 120, 144]
GROUND = 0.4  # seconds before anything happens


def parabola(speed, gravity, seconds):
    return speed * seconds - gravity * seconds * seconds / 2


class Play:
    """A seeded choice of numbers, and paths made from them. Each returns its path, its seconds, and the
    start and the end in time of each jump's rise."""

    def __init__(self, dice):
        self.dice = dice
        self.gravity = dice.uniform(9, 40)
        self.speed = math.sqrt(2 * self.gravity * dice.uniform(0.9, 2.5))
        self.start = GROUND + dice.random() / 10
        self.rise = self.speed / self.gravity

    def hop(self, time):
        return parabola(self.speed, self.gravity, max(time - self.start, 0))

    def one_jump(self, path):
        return path, self.start + 2 * self.rise + 1, [(self.start, self.start + self.rise)]

    def plain(self):
        return self.one_jump(lambda time: max(self.hop(time), 0))

    def onto_platform(self):
        top = self.hop(self.start + self.rise) * self.dice.uniform(0.3, 0.95)
        return self.one_jump(lambda time: max(self.hop(time), top * (time > self.start + self.rise)))

    def heavy_fall(self):
        apex, gravity = self.start + self.rise, self.gravity * self.dice.uniform(1.5, 3)
        return self.one_jump(
            lambda time: max(self.hop(min(time, apex)) + parabola(0, gravity, max(time - apex, 0)), 0))

    def ceiling(self):
        bump = self.start + self.rise * self.dice.uniform(0.25, 0.7)
        return self.one_jump(
            lambda time: max(self.hop(min(time, bump)) + parabola(0, self.gravity, max(time - bump, 0)), 0))

    def cut_short(self):
        cut = self.rise * self.dice.uniform(0.3, 0.6)
        speed = (self.speed - self.gravity * cut) * self.dice.uniform(0.3, 0.5)
        cut += self.start
        return self.one_jump(
            lambda time: max(self.hop(min(time, cut)) + parabola(speed, self.gravity, max(time - cut, 0)), 0))

    def double(self):
        again = self.start + self.rise * self.dice.uniform(0.7, 1.6)

        def path(time):
            second = parabola(self.speed, self.gravity, max(time - again, 0))
            return max(self.hop(min(time, again)) + second, 0)
        return path, again + 4 * self.rise, [(self.start, again), (again, again + self.rise)]

    def from_ramp(self):
        slope = self.speed * self.dice.uniform(0.05, 0.3)
        return self.one_jump(lambda time: slope * min(time, self.start) + max(self.hop(time), 0))

    def ramp(self):
        slope = self.dice.uniform(0.5, 4)
        return lambda time: slope * min(max(time - self.start, 0), 1.5), 2.5, []

    def ramp_to_ledge(self):
        slope, end = self.dice.uniform(0.5, 3), self.start + self.dice.uniform(0.5, 1.5)
        return lambda time: max(slope * max(min(time, end) - self.start, 0)
                                + parabola(0, self.gravity, max(time - end, 0)), 0), 3.5, []

    def stairs(self):
        step, seconds = self.dice.uniform(0.1, 0.3), self.dice.uniform(0.06, 0.3)
        return lambda time: step * min(max(math.floor((time - self.start) / seconds), 0), 8), 3, []

    def lift(self):
        height, seconds, wait = self.dice.uniform(1, 8), self.dice.uniform(1, 3), self.dice.uniform(0, 1)
        ease = self.dice.choice([lambda u: u, lambda u: u * u * (3 - 2 * u),
                                 lambda u: (1 - math.cos(math.pi * u)) / 2])

        def path(time):
            time -= self.start
            return height * ease(max(min(time / seconds, 1, 2 - (time - wait) / seconds), 0))
        return path, 2 * seconds + 2, []

    def head_bob(self):
        size, beats = self.dice.uniform(0.02, 0.07), self.dice.uniform(1.2, 2.8)
        return lambda time: size * math.sin(2 * math.pi * beats * time), 3, []

    def respawn(self):
        back, above = self.start + self.dice.uniform(0.6, 1.5), self.dice.choice([0, -0.003, 0.5, 2])

        def path(time):
            if time < back:
                return parabola(0, self.gravity, max(time - self.start, 0))
            return max(above + parabola(0, self.gravity, max(time - back - 0.1, 0)), min(above, 0))
        return path, back + 1.5, []

    def teleport(self):
        height = self.dice.uniform(1, 30)
        return lambda time: height * (time > self.start), 1.5, []


def clock(dice, seconds, rate, physics=None, uneven=0.0, dropped=0.0):
    """For each row, its time and the time of the motion that it shows."""
    rows, time, phase = [], 0.0, dice.choice([1e-6, dice.random()])
    while time < seconds:
        if not rows or dice.random() >= dropped:
            rows.append((time, (math.floor(time * physics + phase) - phase) / physics if physics else time))
        time += (1 + dice.uniform(-uneven, uneven)) / rate
    return rows


def text_of(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows), ""])


def positions(path, times, speed=0.0, decimals=4):
    """Rows of time, x, y and z, moving at `speed` along a diagonal."""
    return [(round(time, 5), *(round(metres, decimals) for metres in
                               (0.6 * speed * shown, 0.37 + path(shown), 0.8 * speed * shown)))
            for time, shown in times]
