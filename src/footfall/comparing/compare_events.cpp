#include <footfall/comparing/compare.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace footfall {
namespace {

bool is_same_but_for_time(const Event& a, const Event& b) {
  return a.name == b.name && a.from == b.from && a.to == b.to;
}

/// What measurements read of an event, beyond its description.
std::string detail_of(const Event& event) {
  if (event.kind == EventKind::transition) return fmt::format(", as a {} state", name_of(event.role));
  return (event.kind == EventKind::use ? ", pressed on frame " : ", as number ") +
         std::to_string(event.number);
}

/// One actor's events of one kind, as indices into each log. Presses keep their frames while transitions
/// move past them, so matching kind by kind keeps one change from reading as many.
struct Series {
  std::vector<std::size_t> golden;
  std::vector<std::size_t> fresh;
};

class Matcher {
 public:
  Matcher(const Trace& golden, const Trace& fresh, const Series& series, std::vector<EventChange>& changes)
      : golden_(golden), fresh_(fresh), series_(series), changes_(changes) {}

  void match() {
    while (old_next_ < series_.golden.size() || new_next_ < series_.fresh.size()) {
      const auto [gone, added] = distance_to_next_match();
      for (std::size_t i = 0; i < gone; ++i) report_gone(old_event(old_next_++));
      for (std::size_t i = 0; i < added; ++i) report_added(new_event(new_next_++));
      if (gone + added == 0) report_pair(old_event(old_next_++), new_event(new_next_++));
    }
  }

 private:
  [[nodiscard]] Event old_event(std::size_t index) const { return golden_.events[series_.golden[index]]; }
  [[nodiscard]] Event new_event(std::size_t index) const { return fresh_.events[series_.fresh[index]]; }

  /// How many events to skip on each side to reach the nearest pair that is the same.
  [[nodiscard]] std::pair<std::size_t, std::size_t> distance_to_next_match() const {
    constexpr std::size_t furthest = 12;
    const std::size_t old_left = series_.golden.size() - old_next_;
    const std::size_t new_left = series_.fresh.size() - new_next_;
    for (std::size_t distance = 0; distance <= furthest; ++distance) {
      for (std::size_t gone = 0; gone <= distance; ++gone) {
        const std::size_t added = distance - gone;
        if (gone < old_left && added < new_left &&
            is_same_but_for_time(old_event(old_next_ + gone), new_event(new_next_ + added))) {
          return {gone, added};
        }
      }
    }
    return {std::min<std::size_t>(old_left, 1), std::min<std::size_t>(new_left, 1)};
  }

  void report_gone(const Event& event, const std::string& detail = {}) {
    changes_.push_back({event.kind, describe(event, golden_) + detail, event.frame, std::nullopt,
                        std::string(event.reason)});
    shift_ = 0;
  }

  void report_added(const Event& event, const std::string& detail = {}) {
    changes_.push_back(
        {event.kind, describe(event, fresh_) + detail, std::nullopt, event.frame, std::string(event.reason)});
    shift_ = 0;
  }

  void report_pair(const Event& before, const Event& after) {
    const int shift = after.frame - before.frame;
    if (shift == 0 && (before.role != after.role || before.number != after.number)) {
      report_gone(before, detail_of(before));
      report_added(after, detail_of(after));
    } else if (shift != 0 && shift == shift_) {
      ++changes_.back().followers;
    } else if (shift != 0) {
      changes_.push_back(
          {after.kind, describe(after, fresh_), before.frame, after.frame, std::string(after.reason)});
    }
    shift_ = shift;
  }

  const Trace& golden_;
  const Trace& fresh_;
  const Series& series_;
  std::vector<EventChange>& changes_;
  std::size_t old_next_ = 0;
  std::size_t new_next_ = 0;
  int shift_ = 0;
};

}  // namespace

std::string describe(const Event& event, const Trace& trace) {
  const std::string who = event.actor == 0 ? "" : trace.actors[event.actor].name + ": ";
  switch (event.kind) {
    case EventKind::transition:
      return event.is_first_state() ? fmt::format("{}start in {}", who, event.to)
                                    : fmt::format("{}{} -> {}", who, event.from, event.to);
    case EventKind::use:
      return fmt::format("{}{} used for {}", who, event.name, event.to);
    case EventKind::attack:
      return fmt::format("{}{} starts", who, event.name);
    case EventKind::link:
      return fmt::format("{}{} links", who, event.name);
    case EventKind::hit:
      return fmt::format("{}hit on {}", who, event.to);
    case EventKind::animation:
      return fmt::format("{}animation event {}", who, event.name);
    default:
      return fmt::format("{}{} {}", who, name_of(event.kind), event.name);
  }
}

std::string describe_with_reason(const Event& event, const Trace& trace) {
  return describe(event, trace) + (event.reason.empty() ? "" : fmt::format(" ({})", event.reason));
}

void compare_events(const Trace& golden, const Trace& fresh, Comparison& result) {
  std::map<std::pair<std::string_view, EventKind>, Series> all_series;
  std::array<bool, event_kind_names.size()> golden_has{};
  std::array<bool, event_kind_names.size()> is_noted{};
  for (std::size_t i = 0; i < golden.events.size(); ++i) {
    const Event event = golden.events[i];
    golden_has[static_cast<std::size_t>(event.kind)] = true;
    all_series[{golden.actors[event.actor].name, event.kind}].golden.push_back(i);
  }
  for (std::size_t i = 0; i < fresh.events.size(); ++i) {
    const Event event = fresh.events[i];
    const auto kind = static_cast<std::size_t>(event.kind);
    if (golden_has[kind]) {
      all_series[{fresh.actors[event.actor].name, event.kind}].fresh.push_back(i);
    } else if (!std::exchange(is_noted[kind], true)) {
      result.notes.push_back(
          fmt::format("not compared, as the golden has none: {} events, the first on frame {}",
                      name_of(event.kind), event.frame));
    }
  }
  for (const auto& [key, series] : all_series) Matcher(golden, fresh, series, result.events).match();
  std::ranges::stable_sort(result.events, {}, &EventChange::first_frame);
}

}  // namespace footfall
