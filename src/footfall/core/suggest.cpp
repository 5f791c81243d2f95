#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace footfall {
namespace {

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before_last(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
    before_last.swap(last);
    last.swap(row);
  }
  return last.back();
}

}  // namespace

std::string_view closest_name(std::string_view name, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest_name = 100;  // the distance costs the square of the length
  const std::string wanted = lower_case(name.substr(0, longest_name));
  std::string_view best;
  std::size_t best_distance = std::clamp<std::size_t>((wanted.size() + 2) / 3, 1, 3) + 1;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(wanted, lower_case(candidate.substr(0, longest_name)));
    if (distance < best_distance && distance < wanted.size()) {
      best = candidate;
      best_distance = distance;
    }
  }
  return best;
}

std::string suggest(std::string_view name, const std::vector<std::string_view>& known) {
  if (const std::string_view best = closest_name(name, known); !best.empty()) {
    return fmt::format("did you mean `{}`?", best);
  }
  if (known.empty()) return "there are none to choose from";
  constexpr std::size_t most_listed = 32;  // enough for the keys of any table
  const std::span listed(known.data(), std::min(known.size(), most_listed));
  return fmt::format("choose from: {}{}", join(listed, ", "), known.size() > most_listed ? ", ..." : "");
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
    text += (i > 0 ? ", `" : "`") + names[i] + '`';
  return names.size() > most ? fmt::format("{} and {} more", text, names.size() - most) : text;
}

}  // namespace footfall
