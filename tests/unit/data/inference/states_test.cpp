#include <footfall/analysis/motion/motion.hpp>
#include <footfall/data/inference/states.hpp>

#include "support/sketch.hpp"

#include <doctest/doctest.h>

namespace footfall::testing {
namespace {

/// In the air from `speed` on, under a gravity of 50 m/s2.
Sketch& coast(Sketch& sketch, float speed, int frames, float run = 0) {
  for (int frame = 0; frame < frames; ++frame)
    sketch.air(1, {run, speed - 0.5F * static_cast<float>(frame), 0});
  return sketch;
}

/// Leaves the ground on frame 5, is highest on 14, and lands on 26.
Sketch one_leap() {
  Sketch sketch;
  coast(sketch.ground(5), 5, 21).ground(5);
  return sketch;
}

std::string inferred(Sketch& sketch, const GameStates& states = {}) {
  sketch.trace.events = infer_states(sketch.trace, 0, states);
  std::string text;
  for (const Event event : sketch.trace.events) {
    text += event.kind == EventKind::attack ? "#" + std::to_string(event.number)
                                            : std::to_string(event.frame) + std::string(event.to) + ':' +
                                                  std::string(name_of(event.role));
    text += ' ';
  }
  return text;
}

Motion motion_in(Sketch sketch, const GameStates& states) {
  inferred(sketch, states);
  return motion_of({sketch.trace, 0});
}

TEST_CASE("a second kick in the air is a second jump, and one frame off the ground is no fall") {
  Sketch sketch;
  coast(coast(sketch.ground(5), 5, 8), 3, 20).ground(5).air(1, {0, -0.1F, 0}).ground(5);
  CHECK(inferred(sketch) == "0Ground:ground 5Jump:jump 13Jump:jump 19Fall:fall 33Ground:ground ");
}

TEST_CASE("the push out of the floor after a fast landing is no jump, nor the start of one") {
  Sketch sketch;
  sketch.air(10, {0, -20, 0}).ground(1, {0, -20, 0}).ground(1, {0, 6, 0}).ground(1, {0, 3, 0});
  Sketch rebound = sketch;
  CHECK(inferred(sketch.ground(5)) == "0Fall:fall 10Ground:ground ");
  CHECK(inferred(coast(rebound, 5, 8)) == "0Fall:fall 10Ground:ground 13Jump:jump ");
}

TEST_CASE("a steady rise is a climb, and a run off the top of a ramp is no jump") {
  Sketch ladder;
  CHECK(inferred(ladder.ground(5).air(60, {0, 3, 0})) == "0Ground:ground 5Other:other ");
  Sketch ramp;
  coast(ramp.ground(5).ground(30, {5, 5, 0}), 4.5F, 20, 5).ground(5);
  CHECK(inferred(ramp) == "0Ground:ground 35Fall:fall 55Ground:ground ");
}

/// Adds a button that is down on the `rows` and the two after each.
Sketch& with_button(Sketch& sketch, const std::string& name, const std::vector<int>& rows) {
  Samples values(sketch.trace.frames);
  for (const int row : rows) std::fill_n(values.begin() + row, 3, 1.0F);
  sketch.trace.channels.push_back({"input." + name, ChannelKind::flag, std::move(values)});
  return sketch;
}

TEST_CASE("one press gives one jump, though an edge speeds the body upward again") {
  Sketch once;
  coast(coast(once.ground(5), 5, 8), 3, 20).ground(5);
  Sketch twice = once;
  CHECK(inferred(with_button(once, "jump", {5})) == "0Ground:ground 5Jump:jump 19Fall:fall 33Ground:ground ");
  inferred(with_button(twice, "jump", {5, 13}));
  CHECK(motion_of({twice.trace, 0}).jumps.size() == 2);
}

TEST_CASE("a rise on another button is a dash if gravity does not slow it, and else a jump") {
  Sketch dash;
  coast(dash.ground(5).air(15, {0, 9, 0}), 4, 20);
  CHECK(inferred(with_button(with_button(dash, "jump", {}), "shift", {4}))
            .starts_with("0Ground:ground 5Other"));
  Sketch leap = one_leap();
  CHECK(inferred(with_button(with_button(leap, "jump", {}), "c", {4})).starts_with("0Ground:ground 5Jump"));
}

TEST_CASE("a dash that a bump turns upward for a moment is no jump") {
  Sketch dash;
  dash.ground(5).ground(6, {20, 0, 0}).ground(2, {18, 6, 0}).air(1, {18, 6, 0}).air(5, {20, 0, 0});
  coast(dash, -1, 4, 15).ground(5);
  inferred(with_button(with_button(dash, "jump", {}), "shift", {6}));
  CHECK(motion_of({dash.trace, 0}).jumps.empty());
}

TEST_CASE("a jump that is pressed just after the foot of a slope is a jump, from its press") {
  Sketch sketch;
  coast(sketch.ground(20, {5, 0, 0}).ground(2, {5, 1.5F, 0}), 8, 33, 5).ground(5);
  CHECK(inferred(with_button(sketch, "jump", {22})).starts_with("0Ground:ground 22Jump"));
}

TEST_CASE("a step that throws the body soon after a jump has landed makes no second jump") {
  Sketch sketch;
  coast(sketch.ground(5, {5, 0, 0}), 4, 17, 5).ground(4, {5, 0, 0}).ground(2, {5, 3, 0});
  coast(sketch, 2.5F, 11, 5).ground(5);
  inferred(with_button(sketch, "jump", {5}));
  CHECK(motion_of({sketch.trace, 0}).jumps.size() == 1);
}

TEST_CASE("a jump that steps on to a ledge and goes on rising is one jump") {
  Sketch sketch;
  coast(sketch.ground(5), 8, 4).ground(1, {0, 16, 0}).ground(2, {0, 6, 0});
  coast(sketch, 5, 21).ground(5);
  inferred(with_button(sketch, "jump", {5}));
  CHECK(motion_of({sketch.trace, 0}).jumps.size() == 1);
}

TEST_CASE("a run off a step is no jump, though a sprint began a while before") {
  Sketch sketch;
  coast(sketch.ground(40, {5, 0, 0}).ground(2, {5, 5, 0}), 4.5F, 20, 5).ground(5);
  CHECK(inferred(with_button(with_button(sketch, "jump", {}), "sprint", {10})) ==
        "0Ground:ground 42Fall:fall 62Ground:ground ");
}

TEST_CASE("a change of state just before a landing is no second jump") {
  Sketch sketch;
  coast(sketch.ground(5), 5, 10).air(3, {0, -9, 0}).ground(1, {0, 2, 0}).ground(5);
  CHECK(motion_in(sketch, {{{0, "Walk"}, {5, "Air"}, {14, "Crouch"}}}).jumps.size() == 1);
}

TEST_CASE("a wall that speeds a jump upward as its state changes makes no second jump") {
  Sketch sketch;
  coast(coast(sketch.ground(5), 8, 8), 5.5F, 20).ground(5);
  CHECK(motion_in(with_button(sketch, "jump", {5}), {{{0, "Walk"}, {7, "Air"}}}).jumps.size() == 1);
}

TEST_CASE("a step that turns a run upward is no jump, though it all but stops the body") {
  Sketch sketch;
  coast(sketch.ground(20, {8, 0, 0}).ground(2, {0.4F, 4, 0}), 3.5F, 16, 3).ground(5);
  CHECK(motion_in(with_button(sketch, "jump", {}), {}).jumps.empty());
}

TEST_CASE("a run into an edge that lifts the body a little is no jump") {
  Sketch sketch;
  sketch.ground(20, {7, 0, 0}).air(4, {2, 2, 0}).air(4, {0, -2, 0}).ground(5);
  std::fill_n(sketch.channel("wall").values.begin() + 20, 8, 1.0F);
  CHECK(motion_in(with_button(sketch, "jump", {}), {}).jumps.empty());
}

TEST_CASE("a rise with no press is no jump in a game that has a state for those") {
  Sketch spring = one_leap();
  Sketch pressed = one_leap();
  const GameStates states{{{0, "Walk"}, {5, "Air"}, {26, "Walk"}}, {"Walk", "Jump", "Air"}};
  CHECK(motion_in(with_button(spring, "jump", {}), states).jumps.empty());
  CHECK(motion_in(with_button(pressed, "jump", {5}), states).jumps.size() == 1);
}

TEST_CASE("where no state is a jump, motion gives the roles") {
  Sketch sketch = one_leap();
  CHECK(inferred(sketch, {{{0, "Walk"}, {5, "Air"}, {26, "Walk"}}}) ==
        "0Walk:ground 5Air:jump 15Air:fall 26Walk:ground ");
  CHECK_FALSE(visits_of({sketch.trace, 0})[2].is_entry);
}

TEST_CASE("one take-off is one jump and one fall, however many states it goes through") {
  for (const std::vector<StateEntry>& entries : std::vector<std::vector<StateEntry>>{
           {{0, "Idle"}, {3, "Jumping"}, {6, "InFlight"}, {26, "Idle"}},
           {{0, "Idle"}, {2, "JumpStart"}, {5, "JumpUp"}, {15, "Fall"}, {20, "FastFall"}, {26, "Idle"}},
           {{0, "Idle"}, {5, "Jump"}, {8, "Attack"}, {11, "Jump"}, {15, "Fall"}, {26, "Idle"}},
           {{0, "Idle"}, {5, "Jump"}, {8, "Attack"}, {20, "Jump"}, {26, "Idle"}},
           {{0, "Walk"}, {7, "Air"}, {26, "Walk"}}}) {
    CAPTURE(entries[1].name);
    const Motion motion = motion_in(one_leap(), {entries});
    REQUIRE(motion.jumps.size() == 1);
    CHECK(motion.jumps[0].height == doctest::Approx(0.275));
    CHECK(motion.falls.size() == 1);
  }
}

TEST_CASE("a second jump state with a kick of its own is a second jump") {
  Sketch sketch;
  coast(coast(sketch.ground(5), 5, 8), 3, 20).ground(5);
  CHECK(motion_in(sketch, {{{0, "Idle"}, {5, "Jump"}, {12, "DoubleJump"}}}).jumps.size() == 2);
}

TEST_CASE("until a game enters a state it has none") {
  Sketch sketch;
  CHECK(inferred(sketch.ground(5), {{{2, "Idle"}}}) == "0none:ground 2Idle:ground ");
}

TEST_CASE("attacks count up through a short pause, and take the numbers in their names") {
  Sketch sketch;
  sketch.ground(60);
  CHECK(inferred(sketch, {{{0, "Attack"}, {10, "Idle"}, {11, "Attack"}, {20, "Idle"}, {40, "Attack"}}}) ==
        "0Attack:attack #1 10Idle:ground 11Attack:attack #2 20Idle:ground 40Attack:attack #1 ");
  CHECK(inferred(sketch, {{{0, "Idle"}, {5, "Attack"}, {5, "Walk"}, {6, "Attack"}}}) ==
        "0Idle:ground 5Attack:attack 5Walk:ground 6Attack:attack #1 ");
  CHECK(inferred(sketch, {{{0, "Slash0"}, {10, "Slash1"}, {20, "Slash0"}}}) ==
        "0Slash0:attack #1 10Slash1:attack #2 20Slash0:attack #1 ");
}

}  // namespace
}  // namespace footfall::testing
