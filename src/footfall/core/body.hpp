#pragma once

#include <footfall/core/vec.hpp>

namespace footfall {

/// A character's upright capsule, with the settings of Unity's CharacterController.
struct Body {
  /// Metres.
  float radius = 0.5F;
  /// Metres from end to end; at least twice the radius.
  float height = 2;
  /// The gap kept from surfaces, in metres. The feet are this far below the capsule.
  float skin = 0.08F;
  /// The step offset in metres: a ledge up to step + skin high is climbed.
  float step = 0.3F;
  /// The steepest walkable slope, in degrees.
  float slope = 45;
  /// A shorter move is lost, in metres. Above 0, `grounded` flickers at high frame rates.
  float min_move = 0.001F;
  /// Whether steps are climbed in mid-air too. If so, a jump that grazes a ledge can snap.
  bool air_step = true;
};

/// What the capsule touched in a move. It fills a word so that it is returned in one piece, which is faster.
struct alignas(4) Contacts {
  bool grounded = false;
  bool ceiling = false;
  bool wall = false;

  friend constexpr bool operator==(Contacts, Contacts) = default;
};

/// Where a ray met the world.
struct RayHit {
  float distance = 0;
  Vec3 point;
  Vec3 normal;
};

/// The middle of the capsule of a body whose feet are at `feet`.
constexpr Vec3 center_of(const Body& body, Vec3 feet) { return feet + upward(body.skin + body.height / 2); }

}  // namespace footfall
