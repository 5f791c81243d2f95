#include <footfall/core/clock.hpp>

#include <doctest/doctest.h>

namespace footfall {

TEST_CASE("an even clock has frame k at k / rate") {
  const Clock clock{.rate = 50};
  CHECK(clock.time_of(25) == 0.5);
  CHECK(clock.seconds_between(10, 60) == 1);
  CHECK(clock.length_of(7) == 0.02F);
}

TEST_CASE("a frame of an uneven clock lasts from the frame before to itself") {
  const Clock clock{.rate = 8, .times = {0, 0.125, 0.625, 0.75}};
  CHECK(clock.time_of(2) == 0.625);
  CHECK(clock.seconds_between(1, 3) == 0.625);
  CHECK(clock.length_of(0) == 0.125F);
  CHECK(clock.length_of(2) == 0.5F);
}

TEST_CASE("fixed steps do not drift from the frames in the longest run") {
  for (const int rate : {7, 49, 60, 999}) {
    const Clock clock{.rate = static_cast<double>(rate)};
    CHECK(clock.steps_by(-1, 50) == 0);
    CHECK(clock.steps_by(0, 50) == 1);
    CHECK(clock.steps_by(10'000 * rate, 1000) == 10'000'001);
    CHECK(clock.steps_by(10'000 * rate - 1, 1) == 10'000);
  }
}

}  // namespace footfall
