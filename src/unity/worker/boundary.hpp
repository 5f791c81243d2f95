#pragma once

#include <footfall/core/vec.hpp>

#include <cstdint>

// All that the C# runner can ask of the worker's C++. runner/Host/Native.cs mirrors it, field for field.

namespace footfall::unity {

/// A box thickened by a radius. One of endless size is all that lies below its centre.
struct Solid {
  Vec3 center;
  Vec3 size;
  Vec3 rotation;
  float radius;
};

struct Contact {
  float distance;
  Vec3 point;
  Vec3 normal;
};

/// A CharacterController. A move changes its feet and its flags.
struct Walker {
  Vec3 feet;
  float radius, height, skin, step, slope, min_move;
  /// As Unity's CollisionFlags.
  std::int32_t flags;
};

struct WalkerHit {
  Vec3 point, normal, direction;
  float length;
  std::int32_t obstacle;
};

struct Body2D {
  /// As Unity's RigidbodyType2D.
  std::int32_t type;
  Vec2 position, velocity, force, center;
  float angle, spin, torque, mass, inertia, gravity_scale, damping, spin_damping;
  std::int32_t is_upright, is_bullet, may_sleep, is_awake;
};

struct Fixture2D {
  /// A loop is solid on its left, and a line on both sides.
  enum class Outline : std::int32_t { circle, polygon, loop, line } outline;
  std::int32_t points;
  float radius, friction, bounciness;
  std::int32_t is_trigger;
};

struct Step2D {
  Vec2 gravity;
  float seconds;
  std::int32_t velocity_iterations, position_iterations;
};

/// A point where two colliders touch, with the normal from the first; or a query's hit on one.
struct Contact2D {
  std::int32_t collider, other, is_enabled;
  Vec2 point, normal;
  float distance, normal_impulse, tangent_impulse;
};

enum class Verdict2D : std::int32_t { passes, solid, slippery };
using Judge = Verdict2D (*)(std::int32_t collider, std::int32_t other, const Vec2* normal);

/// JSON that lasts until the next call: the index for an empty `file`, a hash for "#FILE", or else the asset.
const char* read_asset(const char* project, const char* file) noexcept;

/// Returns whether it hits. A distance of 0 is an overlap.
std::int32_t cast_solid(const Solid* moving, const Vec3* direction, float reach, const Solid* target,
                        Contact* hit) noexcept;
void separate_solids(const Solid* solid, const Solid* other, Contact* gap) noexcept;
/// Among boxes, the ground and upright capsules. Returns how many hits it wrote.
std::int32_t move_walker(Walker* walker, const Vec3* motion, const Solid* obstacles, std::int32_t count,
                         WalkerHit* hits, std::int32_t room) noexcept;

// Box2D. Bodies and colliders go by the runner's ids, and body 0 is the fixed world. Those that fill a list
// return how long it is, even if that is more than `room`.
void reset_2d() noexcept;
void set_body(std::int32_t id, const Body2D* state) noexcept;
void get_body(std::int32_t id, Body2D* state) noexcept;
void remove_body(std::int32_t id) noexcept;
void add_fixture(std::int32_t collider, std::int32_t body, const Fixture2D* fixture,
                 const Vec2* points) noexcept;
void remove_fixtures(std::int32_t collider) noexcept;
void step_2d(const Step2D* step, Judge judge) noexcept;
std::int32_t list_contacts(Contact2D* contacts, std::int32_t room) noexcept;
/// Casts a convex shape at every fixture. A reach below 0 asks for overlaps, with the fixtures' skins.
std::int32_t cast_2d(const Vec2* points, std::int32_t count, float radius, const Vec2* direction, float reach,
                     Contact2D* hits, std::int32_t room) noexcept;
void separate_2d(const Vec2* points, std::int32_t count, float radius, std::int32_t collider,
                 Contact2D* gap) noexcept;

struct Boundary {
  decltype(&read_asset) asset = read_asset;
  decltype(&cast_solid) cast = cast_solid;
  decltype(&separate_solids) separate = separate_solids;
  decltype(&move_walker) move = move_walker;
  decltype(&reset_2d) reset = reset_2d;
  decltype(&set_body) set = set_body;
  decltype(&get_body) get = get_body;
  decltype(&remove_body) remove = remove_body;
  decltype(&add_fixture) add_part = add_fixture;
  decltype(&remove_fixtures) remove_parts = remove_fixtures;
  decltype(&step_2d) step = step_2d;
  decltype(&list_contacts) contacts = list_contacts;
  decltype(&cast_2d) cast_flat = cast_2d;
  decltype(&separate_2d) separate_flat = separate_2d;
};

}  // namespace footfall::unity
