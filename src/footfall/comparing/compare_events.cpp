#include <footfall/comparing/compare.hpp>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace footfall {
namespace {

/// One actor's events of one kind. Presses keep their frames while transitions move past them, so matching
/// kind by kind keeps one change from reading as many.
struct Series {
  std::vector<Event> golden;
  std::vector<Event> fresh;
};

/// How many events to skip on each side to reach the nearest pair that is the same but for its time.
std::pair<std::size_t, std::size_t> distance_to_next_match(std::span<const Event> golden,
                                                           std::span<const Event> fresh) {
  constexpr std::size_t furthest = 12;
  for (std::size_t distance = 0; distance <= furthest; ++distance) {
    for (std::size_t gone = 0, added = distance; gone <= distance; ++gone, --added) {
      if (gone >= golden.size() || added >= fresh.size()) continue;
      const Event& a = golden[gone];
      const Event& b = fresh[added];
      if (a.name == b.name && a.from == b.from && a.to == b.to) return {gone, added};
    }
  }
  return {golden.empty() ? 0 : 1, fresh.empty() ? 0 : 1};
}

void match(std::string_view actor, std::span<const Event> golden, std::span<const Event> fresh,
           std::vector<EventChange>& changes) {
  const auto report = [&](const Event& event, std::optional<int> before, std::optional<int> after,
                          bool differs_in_detail = false) {
    changes.push_back({event.kind, std::string(actor), std::string(event.name), std::string(event.from),
                       std::string(event.to), std::string(event.reason), event.role, event.number, before,
                       after, differs_in_detail});
  };
  for (int last_shift = 0; !golden.empty() || !fresh.empty();) {
    const auto [gone, added] = distance_to_next_match(golden, fresh);
    for (const Event& event : golden.first(gone)) report(event, event.frame, {});
    for (const Event& event : fresh.first(added)) report(event, {}, event.frame);
    const bool is_pair = gone + added == 0;
    const int shift = is_pair ? fresh[0].frame - golden[0].frame : 0;
    if (is_pair && shift == 0 && (golden[0].role != fresh[0].role || golden[0].number != fresh[0].number)) {
      report(golden[0], golden[0].frame, {}, true);
      report(fresh[0], {}, fresh[0].frame, true);
    }
    if (shift != 0 && shift == last_shift) ++changes.back().followers;
    if (shift != 0 && shift != last_shift) report(fresh[0], golden[0].frame, fresh[0].frame);
    last_shift = shift;
    golden = golden.subspan(is_pair ? 1 : gone);
    fresh = fresh.subspan(is_pair ? 1 : added);
  }
}

}  // namespace

void compare_events(const Trace& golden, const Trace& fresh, Comparison& result) {
  std::map<std::pair<std::string_view, EventKind>, Series> all_series;
  std::array<bool, event_kind_names.size()> golden_has{};
  std::array<bool, event_kind_names.size()> is_noted{};
  for (const Event event : golden.events) {
    golden_has[static_cast<std::size_t>(event.kind)] = true;
    all_series[{golden.actors[event.actor].name, event.kind}].golden.push_back(event);
  }
  for (const Event event : fresh.events) {
    const auto kind = static_cast<std::size_t>(event.kind);
    if (golden_has[kind]) {
      all_series[{fresh.actors[event.actor].name, event.kind}].fresh.push_back(event);
    } else if (!std::exchange(is_noted[kind], true)) {
      result.notes.push_back(
          {Remark::Kind::events_added, {std::string(name_of(event.kind))}, 0, 1.0 * event.frame});
    }
  }
  for (const auto& [key, series] : all_series) match(key.first, series.golden, series.fresh, result.events);
  std::ranges::stable_sort(result.events, {}, &EventChange::first_frame);
}

}  // namespace footfall
