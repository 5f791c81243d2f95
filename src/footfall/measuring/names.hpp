#pragma once

#include <footfall/scenario/scenario.hpp>
#include <footfall/trace/trace.hpp>

// The grammar of measurement names.

namespace footfall {

enum class Quantity { count, amount, frame, frames, seconds, metres, speed, states };

class Sheet;

/// Measurements that are worked out together.
struct Family {
  /// In a pattern, `#` is a number from 1 up, `@` is one part of a name, and `*` is any text.
  struct Form {
    std::string_view pattern;
    Quantity quantity;
  };

  void (*measure)(const Sheet&);
  std::vector<Form> forms;
  /// Throws Error for a name that has one of the forms, but that this trace cannot have.
  void (*require)(const Origin&, std::string_view local, const Trace&) = nullptr;
  /// The value of one that did not occur.
  Reading if_absent{};
  /// Whether summaries and comparisons hold it without being asked to.
  bool is_listed = true;
};

const std::vector<Family>& families();

inline constexpr std::string_view seconds_suffix = ".seconds";

struct MeasurementName {
  /// Empty for the player.
  std::string_view actor;
  /// The name without the actor's prefix.
  std::string_view local;
  const Family* family;
  Quantity quantity;
};

/// None if no measurement has a name of this form.
std::optional<MeasurementName> parse_measurement_name(std::string_view name);
/// The quantity of a name, or `amount` if it is not known to this release.
Quantity quantity_of(std::string_view name);

/// None, but 0 for the count of an event.
Reading reading_if_absent(std::string_view name);

/// One name of each form, with `number` and `word` filled in, and their twins in seconds.
std::vector<std::string> example_names(std::string_view prefix, std::string_view number,
                                       std::string_view word);
/// The names of all the measurements of the first jump, fall and combo.
std::vector<std::string> first_of_each_series();

}  // namespace footfall
