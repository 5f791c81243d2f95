#include <footfall/core/text.hpp>
#include <footfall/measuring/reading_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace footfall {

std::string format_reading(const Reading& reading, Quantity quantity, int decimals) {
  if (const auto* states = std::get_if<std::vector<std::string>>(&reading)) {
    constexpr std::size_t most_shown = 40;
    const std::string shown = join(std::span(*states).first(std::min(states->size(), most_shown)), ", ");
    return states->size() > most_shown ? fmt::format("{} and {} more", shown, states->size() - most_shown)
                                       : shown;
  }
  const auto* number = std::get_if<float>(&reading);
  if (number == nullptr) return "none";
  switch (quantity) {
    case Quantity::frame:
      return "frame " + decimal(*number);
    case Quantity::frames:
      return decimal(*number) + (std::abs(*number) == 1 ? " frame" : " frames");
    case Quantity::seconds:
      return fmt::format("{:.{}f} s", *number, decimals);
    case Quantity::metres:
      return fmt::format("{:.{}f} m", *number, decimals);
    case Quantity::speed:
      return fmt::format("{:.{}f} m/s", *number, decimals);
    default:
      return decimal(*number);
  }
}

int decimals_to_tell_apart(double a, double b, int least) {
  constexpr int smallest_float = 46;
  int decimals = least;
  while (a != b && decimals < smallest_float &&
         fmt::format("{:.{}f}", a, decimals) == fmt::format("{:.{}f}", b, decimals)) {
    ++decimals;
  }
  return decimals;
}

int decimals_to_tell_apart(const Reading& a, const Reading& b) {
  const auto* first = std::get_if<float>(&a);
  const auto* second = std::get_if<float>(&b);
  return first != nullptr && second != nullptr ? decimals_to_tell_apart(double{*first}, double{*second}) : 3;
}

}  // namespace footfall
