#include <footfall/core/text.hpp>
#include <footfall/output/report/describe.hpp>

#include "support/sketch.hpp"

#include <doctest/doctest.h>

namespace footfall::testing {
namespace {

/// As in "hover 5..29".
std::string hazards_in(const Sketch& sketch) {
  std::vector<std::string> found;
  for (const Hazard& hazard : hazards_of(sketch.trace, {})) {
    found.push_back(std::string(hazard.kind->name) + ' ' + std::to_string(hazard.frame) + ".." +
                    std::to_string(hazard.last_frame));
  }
  return join(found, ", ");
}

Sketch standing() { return Sketch().ground(5); }

TEST_CASE("a plain jump has no hazard") { CHECK(hazards_in(standing().hop(20, 5)).empty()); }

TEST_CASE("flicker takes two losses of the ground") {
  CHECK(hazards_in(standing().air(1).ground(5)).empty());
  CHECK(hazards_in(standing().air(1).ground(1).air(1).ground(1)) == "flicker 5..8");
}

TEST_CASE("hanging still is ceiling_stick after 0.1 s under a ceiling, and hover after 0.25 s elsewhere") {
  const Sketch risen = standing().enter("Jump", Role::jump).air(10, {0, 5, 0});
  CHECK(hazards_in(Sketch(risen).under_ceiling(9)).empty());
  CHECK(hazards_in(Sketch(risen).under_ceiling(10)) == "ceiling_stick 15..24");
  CHECK(hazards_in(Sketch(risen).air(24)).empty());
  CHECK(hazards_in(Sketch(risen).air(25)) == "hover 15..39");
}

TEST_CASE("a jump is an air_jump once 0.15 s have passed since the ground was left") {
  const auto after = [](int frames) {
    return hazards_in(standing().air(frames, {0, -4, 0}).enter("Jump", Role::jump).air(20, {0, 4, 0}));
  };
  CHECK(after(15).empty());
  CHECK(after(16) == "air_jump 21..21");
}

TEST_CASE("coyote time starts again at the end of a dash") {
  const auto after = [](int frames) {
    Sketch sketch = standing().enter("Dash", Role::other).air(30, {9, -1, 0}).enter("Fall", Role::fall);
    return hazards_in(sketch.air(frames, {0, -4, 0}).enter("Jump", Role::jump).air(20, {0, 4, 0}));
  };
  CHECK(after(10).empty());
  CHECK(after(30) == "air_jump 65..65");
}

TEST_CASE("a jump that stays on the ground is swallowed, unless the run ends before it could rise") {
  CHECK(hazards_in(standing().enter("Jump", Role::jump).ground(5)).empty());
  CHECK(hazards_in(standing().enter("Jump", Role::jump).ground(20)) == "swallowed_jump 5..5");
}

TEST_CASE("a long drop needs a fall state, and a drop within a step needs none") {
  CHECK(hazards_in(standing().air(30, {0, -5, 0})).empty());
  CHECK(hazards_in(standing().air(32, {0, -5, 0})) == "missed_fall 5..36");
  const auto falling = [](int frames) {
    return hazards_in(standing().enter("Fall", Role::fall).air(frames, {0, -2, 0}).ground(5));
  };
  CHECK(falling(10) == "false_fall 5..15");
  CHECK(falling(20).empty());
}

TEST_CASE("a snap is one frame that stands out by more than 0.1 m") {
  const auto with_step = [](float speed) {
    return standing().enter("Jump", Role::jump).air(5, {0, 2, 0}).air(1, {0, speed, 0}).air(5, {0, 2, 0});
  };
  CHECK(hazards_in(with_step(11)).empty());
  CHECK(hazards_in(with_step(22)) == "snap 10..10");
  CHECK(symptom_of(hazards_of(with_step(-18).trace, {}).at(0)) == "drops 0.20 m in one frame");
}

TEST_CASE("the last step of a dive is no snap, if the body was already gaining speed so fast") {
  const auto diving = [](float second_speed) {
    Sketch sketch = standing().enter("Fall", Role::fall).air(40, {0, -1.3F, 0});
    return hazards_in(sketch.air(1, {0, -second_speed, 0}).air(1, {0, -35.7F, 0}).ground(9));
  };
  CHECK(diving(1.3F) == "snap 46..46");
  CHECK(diving(18.1F).empty());
}

TEST_CASE("a jump that a dash calls off at once is not swallowed") {
  const auto dashing_after = [](int frames) {
    return hazards_in(
        standing().enter("Jump", Role::jump).ground(frames).enter("Dash", Role::other).ground(20));
  };
  CHECK(dashing_after(2).empty());
  CHECK(dashing_after(20) == "swallowed_jump 5..5");
}

TEST_CASE("a jump that skims up a slope is not swallowed, if it has its kick") {
  const Sketch climbing = Sketch().ground(20, {6, 3, 0}).enter("Jump", Role::jump);
  CHECK(hazards_in(Sketch(climbing).ground(20, {6, 3, 0})) == "swallowed_jump 20..20");
  CHECK(hazards_in(Sketch(climbing).ground(20, {6, 5, 0})).empty());
}

TEST_CASE("states churn if they alternate six times, or if one lasts no time") {
  const auto alternating = [](int visits) {
    Sketch sketch = standing();
    for (int i = 0; i < visits; ++i) sketch.enter(i % 2 == 0 ? "Walk" : "Idle", Role::ground).ground(2);
    return hazards_in(sketch.enter("Run", Role::ground).ground(10));
  };
  CHECK(alternating(5).empty());
  CHECK(alternating(6) == "state_churn 5..17");
  CHECK(hazards_in(standing().enter("Walk", Role::ground).enter("Run", Role::ground).ground(9)) ==
        "state_churn 5..5");
  CHECK(hazards_in(standing().enter("Walk", Role::ground).hop(20, 5)).empty());
}

TEST_CASE("with no level, a run is out of the world once it has fallen 50 m") {
  const Sketch leaving = standing().enter("Fall", Role::fall).air(5);
  CHECK(hazards_in(Sketch(leaving).air(50, {0, -100, 0})).empty());
  CHECK(hazards_in(Sketch(leaving).air(52, {0, -100, 0})) == "out_of_world 60..61");
}

/// With the stick at `stick` on every row.
Sketch pushed(Sketch sketch, float stick = 1) {
  sketch.trace.channels.push_back({"input.move.x", ChannelKind::number, Samples(sketch.trace.frames, stick)});
  return sketch;
}

Sketch walking() { return Sketch().ground(20, {4, 0, 0}); }

TEST_CASE("a second jump within the grace time is an air_jump if it adds speed") {
  const auto again_at = [](float speed) {
    Sketch sketch = standing().enter("Jump", Role::jump).air(5, {0, 4.1F, 0});
    return hazards_in(sketch.enter("Rise", Role::jump).air(2, {0, speed, 0}).air(9, {0, speed - 0.37F, 0}));
  };
  CHECK(again_at(5.03F) == "air_jump 10..10");
  CHECK(again_at(4.03F).empty());
}

TEST_CASE("a hang is wall_stick, and not hover, while the stick pushes and gets nowhere") {
  const Sketch hanging = standing().enter("Jump", Role::jump).air(10, {0, 0.3F, 0}).air(30);
  CHECK(hazards_in(pushed(hanging)) == "wall_stick 15..44");
  CHECK(hazards_in(pushed(hanging, 0)) == "hover 15..44");
}

/// With a button that goes down on `frame`, and stays so.
Sketch pressed(Sketch sketch, const std::string& button, int frame) {
  Samples values(sketch.trace.frames);
  std::fill(values.begin() + frame, values.end(), 1.0F);
  sketch.trace.channels.push_back({"input." + button, ChannelKind::flag, std::move(values)});
  return sketch;
}

TEST_CASE("a hang, a dive or a crouch in the air that begins with a press is that button's move") {
  const Sketch hanging = standing().enter("Jump", Role::jump).air(20, {0, 0.3F, 0}).air(30);
  CHECK(hazards_in(pressed(hanging, "dash", 2)) == "hover 25..54");
  CHECK(hazards_in(pressed(hanging, "dash", 23)).empty());
  Sketch diving = Sketch().ground(50).air(10, {0, -12, 0});
  diving.trace.level = std::make_shared<const Level>(Level{std::nullopt});
  CHECK(hazards_in(pressed(diving, "dash", 2)) == "gravity_build_up 50..59");
  CHECK(hazards_in(pressed(diving, "dash", 30)).empty());
  const Sketch crouching = standing()
                               .enter("Fall", Role::fall)
                               .air(20, {0, -5, 0})
                               .enter("Crouch", Role::ground)
                               .air(40, {0, -5, 0});
  CHECK(hazards_in(pressed(crouching, "crouch", 2)) == "missed_fall 25..64");
  CHECK(hazards_in(pressed(crouching, "crouch", 25)).empty());
}

TEST_CASE("a jump that was asked for and is spent in a ground state is a missed fall") {
  const Sketch leap = standing().air(20, {0, 4, 0}).air(20, {0, -4, 0}).ground(5);
  CHECK(hazards_in(pressed(leap, "jump", 5)) == "missed_fall 5..44");
  CHECK(hazards_in(pressed(leap, "jump", 48)).empty());
}

TEST_CASE("a drop off a step is no false fall if the game has no state for it") {
  Sketch sketch = standing().enter("Fall", Role::fall).air(10, {0, -2, 0}).ground(5);
  sketch.trace.actors[0].has_own_states = false;
  CHECK(hazards_in(sketch).empty());
}

TEST_CASE("a Unity game that jumps from a fall state of its own, long after any coyote time, means to") {
  const auto after = [](int frames) {
    Sketch sketch = standing().enter("Fall", Role::fall).air(frames, {0, -4, 0});
    sketch.enter("Jump", Role::jump).air(20, {0, 4, 0}).trace.actors[0].kind = BodyKind::rigidbody;
    return hazards_in(sketch);
  };
  CHECK(after(30) == "air_jump 35..35");
  CHECK(after(50).empty());
}

TEST_CASE("a landing that is left at once, or a state that a press overrides, is no churn") {
  CHECK(hazards_in(standing().enter("Land", Role::land).enter("Run", Role::ground).ground(9)).empty());
  const Sketch rolling = Sketch().ground(20).enter("Fall", Role::fall).enter("Roll", Role::other).ground(9);
  CHECK(hazards_in(pressed(rolling, "roll", 2)) == "state_churn 20..20");
  CHECK(hazards_in(pressed(rolling, "roll", 20)).empty());
}

TEST_CASE("a snag is a stop of up to 0.25 s, after which the actor goes on as before") {
  const auto stopping = [](int frames, Vec3 onward) { return walking().ground(frames).ground(30, onward); };
  CHECK(hazards_in(pushed(stopping(1, {4, 0, 0}))) == "snag 20..20");
  CHECK(hazards_in(pushed(stopping(25, {4, 0, 0}))) == "snag 20..44");
  CHECK(hazards_in(pushed(stopping(27, {4, 0, 0}))).empty());
  CHECK(hazards_in(pushed(stopping(3, {0, 0, 4}))).empty());
  CHECK(hazards_in(stopping(3, {4, 0, 0})).empty());
}

TEST_CASE("jitter takes six turns of a millimetre") {
  const auto shaking = [](int turns, float speed) {
    Sketch sketch = walking();
    for (int i = 0; i < turns; ++i) sketch.ground(1, {i % 2 == 0 ? -speed : speed, 0, 0});
    return hazards_in(pushed(sketch.ground(30)));
  };
  CHECK(shaking(6, 0.2F) == "jitter 20..25");
  CHECK(shaking(5, 0.2F).empty());
  CHECK(shaking(20, 0.05F).empty());
}

TEST_CASE("drift takes 0.75 s with no input, and a run is no creep") {
  CHECK(hazards_in(pushed(Sketch().ground(76, {0.03F, 0, 0}), 0)) == "drift 0..75");
  CHECK(hazards_in(pushed(Sketch().ground(70, {0.03F, 0, 0}), 0)).empty());
  CHECK(hazards_in(pushed(Sketch().ground(99, {0.03F, 0, 0}), 0.05F)).empty());
  CHECK(hazards_in(pushed(Sketch().ground(99, {4, 0, 0}), 0)).empty());
}

TEST_CASE("a teleport is a step of 0.5 m and five times its neighbours, unless its state is meant to") {
  CHECK(hazards_in(walking().ground(1, {60, 0, 0}).ground(9, {4, 0, 0})) == "teleport 20..20");
  CHECK(hazards_in(walking().ground(1, {40, 0, 0}).ground(9, {4, 0, 0})).empty());
  CHECK(hazards_in(walking().ground(2, {60, 0, 0}).ground(9, {4, 0, 0})).empty());
  CHECK(hazards_in(walking().enter("Blink", Role::other).ground(1, {60, 0, 0}).ground(9)).empty());
}

TEST_CASE("a landing is missed after 0.3 s on the ground in an air state") {
  const Sketch falling = standing().enter("Fall", Role::fall).air(30, {0, -3, 0});
  CHECK(hazards_in(Sketch(falling).ground(30)).empty());
  CHECK(hazards_in(Sketch(falling).ground(31)) == "missed_landing 35..65");
}

TEST_CASE("a body goes through a wall if its axis crosses a solid box or ends in one") {
  const auto past = [](Box box, int frames = 20) {
    Sketch sketch = Sketch().ground(frames, {20, 0, 0});
    sketch.trace.level = std::make_shared<const Level>(Level{0.0F, {std::move(box)}});
    return hazards_in(sketch);
  };
  CHECK(past({{2.1F, 1, 0}, {0.01F, 2, 4}}) == "through_wall 10..10");
  CHECK(past({{3, 1, 0}, {1.8F, 2, 4}}, 13) == "through_wall 10..12");
  CHECK(past({{2.1F, 1.5F, 0}, {0.01F, 0.2F, 4}}) == "through_wall 10..10");
  CHECK(past({{2.1F, 1, 2.6F}, {0.01F, 2, 4}}).empty());
  CHECK(past({{2.1F, 0.1F, 0}, {0.01F, 0.2F, 4}}).empty());
  for (const BoxKind kind : {BoxKind::one_way, BoxKind::trigger})
    CHECK(past({.center = {2.1F, 1, 0}, .size = {0.01F, 2, 4}, .kind = kind}).empty());
}

TEST_CASE("the first hazard of a kind stands for the rest, and an allowed kind is left out") {
  Sketch sketch = standing();
  for (int i = 0; i < 3; ++i)
    sketch.enter("Jump", Role::jump).ground(20).enter("Idle", Role::ground).ground(20);
  const std::vector<Hazard> firsts = first_of_each_kind(hazards_of(sketch.trace, {}));
  REQUIRE(firsts.size() == 1);
  CHECK(describe(firsts[0]).starts_with("swallowed_jump, frame 5 and 2 more: "));
  CHECK(hazards_of(sketch.trace, {{"swallowed_jump", {}}}).empty());
}

TEST_CASE("every form of every hazard has a symptom, and a cure that names no key to an engine's user") {
  for (const HazardKind& kind : hazard_kinds()) {
    CAPTURE(kind.name);
    CHECK(std::ranges::count(hazard_names(), kind.name) == 1);
    REQUIRE_FALSE(kind.forms.empty());
    for (Hazard hazard{.kind = &kind}; hazard.form < kind.forms.size(); ++hazard.form) {
      CHECK_FALSE(symptom_of(hazard).empty());
      for (const BodyKind body : {BodyKind::character_controller, BodyKind::rigidbody, BodyKind::rigidbody_2d,
                                  BodyKind::transform, BodyKind::unknown}) {
        hazard.body = body;
        // Such as air_step or min_move, which only a scenario has.
        CHECK(cure_of(hazard).find('_') == std::string_view::npos);
        CHECK_FALSE(cure_of(hazard).empty());
      }
    }
  }
}

}  // namespace
}  // namespace footfall::testing
