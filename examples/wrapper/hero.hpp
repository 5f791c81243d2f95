#pragma once

// The game's own code, which knows nothing of footfall. It works in pixels, and y points down.

#include <algorithm>

namespace game {

inline constexpr float tile = 16;

/// The level: a floor, with a block one tile high from the third tile on.
inline float floor_at(float x) { return x >= 2 * tile ? -tile : 0; }

struct Pad {
  float stick = 0;
  bool jump = false;
};

struct Hero {
  enum class Mode { standing, rising, falling };

  Mode mode = Mode::standing;
  float x = 0;
  float y = 0;
  float fall_speed = 0;
  bool is_blocked = false;

  float walk_speed = 64;
  float jump_speed = 160;
  float gravity = 400;

  void tick(Pad pad, float dt) {
    if (mode == Mode::standing && pad.jump) fall_speed = -jump_speed;

    const float next_x = x + pad.stick * walk_speed * dt;
    is_blocked = floor_at(next_x) < y;
    if (!is_blocked) x = next_x;

    y = std::min(y + (fall_speed + gravity * dt / 2) * dt, floor_at(x));
    fall_speed += gravity * dt;
    mode = fall_speed < 0 ? Mode::rising : Mode::falling;
    if (y == floor_at(x)) {
      mode = Mode::standing;
      fall_speed = 0;
    }
  }
};

}  // namespace game
