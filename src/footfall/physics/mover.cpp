#include <footfall/core/math.hpp>
#include <footfall/physics/mover.hpp>
#include <footfall/physics/recovery.hpp>

#include <optional>

namespace footfall {
namespace {

/// Metres along x or z. A move with less goes straight up or down, and climbs no step.
constexpr double least_lateral = 1e-6;
/// A face whose normal has less y than this is an overhang, not a slope.
constexpr double overhang_normal_y = -1e-5;
/// Taken off the cosine of the slope limit, so that rounding never blocks a ramp of exactly that angle.
constexpr double slope_cosine_slack = 1e-6;
constexpr int sliding_rounds = 10;

/// What a pass does with the rest of its way after a contact.
enum class Slide { never, along_surface, level };

/// What a pass ran into.
struct Touch {
  bool any = false;
  bool actor = false;
  /// The last face hit. An overlap or an actor has none.
  std::optional<Face> face;
  /// Of the point of contact on that face, if the pass went down.
  double height = 0;
};

/// One move of one capsule, from start to finish.
class Move {
 public:
  Move(const Mover& mover, Obstacles& obstacles, std::size_t actor, Vec3 feet, Vec3 displacement,
       bool was_grounded)
      : mover_(mover),
        obstacles_(obstacles),
        actor_(actor),
        start_(widen(feet)),
        side_(widen(displacement).level()),
        rise_(std::max<double>(displacement.y, 0)),
        drop_(std::max<double>(-displacement.y, 0)),
        lateral_(std::abs(side_.x) > least_lateral || std::abs(side_.z) > least_lateral),
        lift_(lateral_ && rise_ == 0 && (mover.air_step || was_grounded) ? mover.step : 0) {
    // Sliding never lengthens a pass, but it can turn the way up sideways, or the way along upward.
    const double sliding = side_.length() + (lateral_ ? 0 : rise_);
    range_ = {sliding + mover.skin, sliding + rise_ + drop_ + lift_ + mover.skin};
  }

  Contacts run() {
    if (!try_climbing()) go_without_climbing();
    return contacts_;
  }

  const Vec3d& feet() const { return feet_; }

 private:
  /// Returns false if the slope or the step limit refuses where this ends.
  bool try_climbing() {
    begin();
    contacts_.ceiling = pass({0, rise_ + lift_, 0}, lateral_ ? Slide::never : Slide::along_surface).any;
    const double lift = contacts_.ceiling ? std::clamp(feet_.y - start_.y, 0.0, lift_) : lift_;
    const Touch side = pass(side_, Slide::along_surface);
    contacts_.wall = side.any;
    const Vec3d before_landing = feet_;
    const Touch landing = land(lift);

    if (!landing.face) return true;
    if (is_too_steep_to_stand_on(*landing.face)) return false;
    if (landing.height <= start_bottom() + lift) return true;
    const std::optional<Face> side_face = side.face ? side.face : probe(before_landing);
    return !side_face || !mover_.is_steep(*side_face);
  }

  void go_without_climbing() {
    begin();
    contacts_.ceiling = false;
    contacts_.wall = pass(side_, Slide::level).any;
    // The lift comes off although it never went on. That is PhysX's habit, and what makes a jump snap.
    const Touch landing = land(lift_);
    if (landing.face && is_too_steep_to_stand_on(*landing.face)) {
      const double depth = drop_ + std::max(feet_.y - start_.y, 0.0);
      obstacles_.focus(actor_, capsule(), {0, depth + mover_.skin});
      pass({0, -depth, 0}, Slide::never);
    }
  }

  void begin() {
    feet_ = start_;
    obstacles_.focus(actor_, capsule(), range_);
  }

  Touch land(double lift) {
    const Touch landing = pass({0, -(drop_ + lift), 0}, Slide::never);
    contacts_.grounded = landing.any && rise_ == 0;
    return landing;
  }

  bool is_too_steep_to_stand_on(const Face& face) const {
    return rise_ == 0 && mover_.is_steep(face) && face.top > start_bottom() + mover_.step;
  }

  /// The face within a radius ahead. Without this, short moves would creep up a ledge that long ones hit.
  std::optional<Face> probe(const Vec3d& feet) {
    const double length = side_.length();
    if (length == 0 || length >= mover_.radius || mover_.radius <= mover_.min_move) return std::nullopt;
    const Capsule capsule = mover_.capsule_at(feet);
    const Path path{side_ / length, mover_.radius + mover_.skin};
    obstacles_.focus(actor_, capsule, {path.reach, 0});
    return face_of(obstacles_.cast(capsule, path), path);
  }

  /// Goes along `way`, keeping one skin short of whatever is ahead.
  Touch pass(const Vec3d& way, Slide slide) {
    Touch touch;
    Vec3d rest = way;
    for (int round = 0; round < sliding_rounds; ++round) {
      const double length = rest.length();
      if (length <= mover_.min_move || rest.dot(way) <= 0) break;
      const Path path{rest / length, length + mover_.skin};
      const Hit hit = obstacles_.cast(capsule(), path);
      if (!hit.happened()) {
        feet_ = feet_ + rest;
        break;
      }
      touch.any = true;
      if (hit.is_overlap()) {
        get_clear();
        break;
      }
      const double advance = std::max(hit.distance - mover_.skin, 0.0);
      if (const std::optional<Face> face = face_of(hit, path)) {
        touch.face = face;
        touch.height = capsule().bottom() - hit.distance + mover_.radius * (1 - hit.normal.y);
      }
      feet_ = feet_ + path.direction * advance;
      if (slide == Slide::never) {
        // On a level face the height is known exactly, which keeps rounding out of a walk.
        if (advance > 0 && hit.normal.y == 1 && touch.face && touch.face->normal_y == 1) {
          feet_.y = touch.face->top;
        }
        break;
      }
      const Vec3d normal = slide == Slide::level ? hit.normal.level().unit() : hit.normal;
      rest = (path.direction - normal * path.direction.dot(normal)) * (length - advance);
    }
    return touch;
  }

  std::optional<Face> face_of(const Hit& hit, const Path& path) const {
    if (!hit.happened() || hit.is_overlap() || hit.kind == Hit::Kind::actor) return std::nullopt;
    if (hit.kind == Hit::Kind::ground) return Face{.top = *obstacles_.world().ground()};
    return hit.box->face_at(hit.normal, path.direction);
  }

  void get_clear() {
    Capsule with_skin = capsule();
    with_skin.radius += mover_.skin;
    feet_ = recover(obstacles_.world(), with_skin).raised(-mover_.center_height);
    obstacles_.focus(actor_, capsule(), range_);
  }

  Capsule capsule() const { return mover_.capsule_at(feet_); }
  double start_bottom() const { return start_.y + mover_.skin; }

  const Mover& mover_;
  Obstacles& obstacles_;
  std::size_t actor_;
  Vec3d start_;
  /// The displacement, in three parts.
  Vec3d side_;
  double rise_;
  double drop_;
  bool lateral_;
  /// How far the capsule is raised to clear a step, and lowered again afterwards.
  double lift_;
  Range range_;
  Vec3d feet_;
  Contacts contacts_;
};

}  // namespace

Mover::Mover(const Body& body)
    : radius(body.radius),
      half_segment(capsule_of(body, {}).half_segment),
      center_height(capsule_of(body, {}).center.y),
      skin(skin_of(body)),
      step(body.step),
      min_move(body.min_move),
      // At 90 degrees no face is steep, not even a wall.
      walkable_normal_y(body.slope < 90 ? cos_degrees(body.slope) - slope_cosine_slack : overhang_normal_y),
      air_step(body.air_step) {}

bool Mover::is_steep(const Face& face) const {
  return face.normal_y >= overhang_normal_y && face.normal_y < walkable_normal_y;
}

Contacts move_capsule(const Mover& mover, Obstacles& obstacles, std::size_t actor, Vec3& feet,
                      Vec3 displacement, bool was_grounded) {
  Move move(mover, obstacles, actor, feet, displacement, was_grounded);
  const Contacts contacts = move.run();
  feet = narrow(move.feet());
  return contacts;
}

}  // namespace footfall
