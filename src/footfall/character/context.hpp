#pragma once

#include <footfall/character/clip.hpp>
#include <footfall/character/queries.hpp>
#include <footfall/character/setup.hpp>

#include <optional>
#include <string_view>

namespace footfall {

namespace detail {
struct Actor;
}  // namespace detail

/// What one actor can see of another.
struct ActorView {
  std::string_view name;
  Vec3 position;
  float yaw = 0;
  /// False only for an actor that has health and has lost it all.
  bool alive = true;
};

/// A sphere ahead of the body's centre that hurts other actors.
struct Weapon {
  /// Metres.
  float radius = 0.5F;
  /// Metres from the body's centre to the sphere's, along the facing.
  float reach = 0.9F;
  float damage = 0;
  /// The victim's impulse, in metres a second, level and away from the attacker.
  float force = 0;
};

/// An actor's view of the run: all that a controller can read and do. Every hook gets one.
class Context {
 public:
  using Shape = detail::QueryShape;
  using Filter = detail::QueryFilter;
  using Surface = detail::QuerySurface;
  using Box = detail::BoxView;

  explicit Context(detail::Actor& actor) : actor_(&actor) {}

  // Time

  /// Counts from 0.
  [[nodiscard]] int frame() const;
  /// The seconds in this frame, up to `clock.max_step`; during a fixed update, in a fixed step.
  [[nodiscard]] float dt() const;
  /// The sum of `dt` after frame 0, like Unity's Time.time.
  [[nodiscard]] double time() const;
  /// The whole frames of the usual length that a duration takes.
  [[nodiscard]] int frames(double seconds) const;
  /// Whether that long has gone by since the end of an earlier frame, or of this one. Unlike a count of
  /// frames it holds when frames are long, and unlike a sum of `dt` it does not suffer from rounding. `since`
  /// may be -1.
  [[nodiscard]] bool has_passed(double seconds, int since) const;

  // Input. Only the player gets any.

  [[nodiscard]] bool held(Button button) const;
  /// Whether the button went down on this frame.
  [[nodiscard]] bool pressed(Button button) const;
  /// Whether the button came up on this frame.
  [[nodiscard]] bool released(Button button) const;
  /// As scripted: neither clamped nor normalised.
  [[nodiscard]] Vec2 stick(Stick stick) const;
  /// A stick's position as a level vector in the world, turned by the scenario's `camera_yaw`.
  [[nodiscard]] Vec3 heading(Vec2 stick) const;
  /// Claims the button's latest press, however old, as having had `effect`. A press counts once.
  /// The measurements `press.CONTROL.N.delay` and `presses_ignored` come from this.
  void use(Button button, std::string_view effect);

  // Body

  [[nodiscard]] const Body& body() const;
  /// The feet.
  [[nodiscard]] Vec3 position() const;
  /// The last move's real displacement over dt. It leaves out what a moving box does to the actor.
  [[nodiscard]] Vec3 velocity() const;
  /// What the last move touched.
  [[nodiscard]] Contacts contacts() const;
  [[nodiscard]] bool grounded() const { return contacts().grounded; }
  /// Moves the capsule through the world, like Unity's CharacterController.Move.
  Contacts move(Vec3 displacement);
  /// The same move. It replaces `hits` with what the capsule ran into, in order.
  Contacts move_with_hits(Vec3 displacement, std::vector<Surface>& hits);
  /// Takes the place of `move` for a controller that does its own collision.
  void place(Vec3 feet, Contacts touching);
  /// What the capsule rests on, with the velocity of that point.
  [[nodiscard]] std::optional<Surface> underfoot() const;
  /// Lets the next moves go down through the one-way boxes that it rests on.
  void drop_through();
  /// Whether a capsule of this size, on the same feet, would be clear of the ground and the solid boxes.
  [[nodiscard]] bool has_room(float radius, float height) const;
  /// The feet stay where they are, whether or not there is room.
  void resize(float radius, float height);

  /// Degrees in [0, 360).
  [[nodiscard]] float yaw() const;
  void set_yaw(float degrees);
  /// The level unit vector of the yaw.
  [[nodiscard]] Vec3 facing() const;
  /// Turns at once to face along `direction`, unless its level part is zero.
  void face(Vec3 direction);

  // World. Queries see the ground and the boxes that would block this actor, and never other actors.

  [[nodiscard]] std::optional<RayHit> raycast(Vec3 origin, Vec3 direction, float reach) const;
  [[nodiscard]] bool overlaps_sphere(Vec3 center, float radius) const;
  /// The first thing in a shape's way. As in Unity, what the shape overlaps at the start is not in its way.
  [[nodiscard]] std::optional<Surface> cast(const Shape& shape, Vec3 direction, float reach,
                                            const Filter& filter = {}) const;
  /// All that a shape touches or penetrates: the ground, then boxes by index.
  [[nodiscard]] std::vector<Surface> overlaps(const Shape& shape, const Filter& filter = {}) const;

  // The level, for a controller that does its own collision

  [[nodiscard]] std::optional<float> ground_height() const;
  [[nodiscard]] int box_count() const;
  [[nodiscard]] Box box(int index) const;
  /// Gives plots and hazards the game's own level in place of the scenario's. Moves and queries do not see
  /// it.
  void report_level(const std::vector<Box>& boxes, std::optional<float> ground = std::nullopt);

  // Actors. The player is 0, and the others follow by name.

  [[nodiscard]] int actor_count() const;
  [[nodiscard]] ActorView actor(int index) const;
  /// This actor's index.
  [[nodiscard]] int self() const;

  // States. A StateMachine calls these itself.

  /// Says which state the actor is in. It may be called every frame: only a change is a transition.
  void report_state(std::string_view name, Role role, std::string_view reason = {});
  /// Records a transition, even into the same state.
  void report_transition(std::string_view name, Role role, std::string_view reason);

  // Animation and messages

  /// Starts a clip. During a fade the old clip runs on, and still fires its events.
  void play(const Clip& clip, double fade_seconds = 0);
  void stop_clip();
  /// Whether the clip has played for `progress` of its length.
  [[nodiscard]] bool reached(double progress) const;
  /// Sends this actor a message: at once, or in the input step of the first frame by which the delay has
  /// passed.
  void send(std::string_view name, double delay_seconds = 0);

  // Combat

  /// Records that attack `number` of a combo begins, counting from 1.
  void report_attack(int number);
  /// Records that the attack under way has accepted the next one.
  void report_link();
  /// Until it is disarmed, the weapon hits each other living actor that has health, once.
  void arm(const Weapon& weapon);
  void disarm();

 private:
  detail::Actor* actor_;
};

}  // namespace footfall
