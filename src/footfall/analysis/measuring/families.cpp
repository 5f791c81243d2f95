#include <footfall/analysis/hazards/hazards.hpp>
#include <footfall/analysis/measuring/known_names.hpp>
#include <footfall/analysis/measuring/measure.hpp>
#include <footfall/core/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace footfall {
namespace {

void add_distance(const Sheet& item, std::string_view name, int from, std::optional<int> to) {
  if (!to) return item.add(name, {});
  const float drift = std::max({item.speed(from), item.speed(std::max(*to - 1, 0)), item.speed(*to)});
  item.number(name, horizontal_distance(item.actor, from, *to), drift);
}

void add_impact_speed(const Sheet& item, std::optional<int> landing) {
  if (!landing) return item.add("impact_speed", {});
  const Samples& vy = item.actor.vy;
  const int last = *landing - 1;
  // Over a few rows, since a body that moves in fixed steps gains its speed unevenly.
  const int earlier = std::max(last - 3, 0);
  const double seconds = item.actor.trace.seconds_between(earlier, last);
  item.number("impact_speed", -vy[last],
              seconds > 0 ? static_cast<float>(std::abs(vy[last] - vy[earlier]) / seconds) : 0);
}

void measure_jumps(const Sheet& sheet) {
  const std::vector<Jump>& jumps = sheet.motion().jumps;
  sheet.count("jumps", jumps.size());
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const Jump& jump = jumps[i];
    const Sheet item = sheet.item("jump", i);
    item.frame("start", jump.start);
    item.number("height", jump.height);
    item.frame("apex", jump.apex);
    item.frame("landing", jump.landing);
    item.frames("air_frames", jump.take_off, jump.landing);
    add_distance(item, "distance", jump.start - 1, jump.landing);
  }
}

void measure_falls(const Sheet& sheet) {
  const ActorTrace& actor = sheet.actor;
  const std::vector<Fall>& falls = sheet.motion().falls;
  sheet.count("falls", falls.size());
  for (std::size_t i = 0; i < falls.size(); ++i) {
    const Fall& fall = falls[i];
    const Sheet item = sheet.item("fall", i);
    item.frame("start", fall.start);
    item.frames("delay", fall.begins_after, fall.start);
    item.number("drop",
                fall.landing ? std::optional(actor.rise(*fall.landing, fall.flight->top)) : std::nullopt);
    add_impact_speed(item, fall.landing);
    item.frames("recovery", fall.landing, fall.recovered);
  }
}

void measure_combos(const Sheet& sheet) {
  const std::vector<Combo> combos = combos_of(sheet.actor);
  sheet.count("combos", combos.size());
  for (std::size_t i = 0; i < combos.size(); ++i) {
    const Sheet combo = sheet.item("combo", i);
    combo.count("length", combos[i].size());
    for (std::size_t j = 0; j < combos[i].size(); ++j) {
      const Attack& attack = combos[i][j];
      const Sheet item = combo.item("attack", j);
      item.frame("start", attack.start);
      item.frames("frames", attack.start, attack.end);
      item.frames("link", attack.start, attack.link);
      add_distance(item, "lunge", attack.start, attack.end);
      item.frames("hit", attack.start, attack.hit);
    }
  }
}

void measure_presses(const Sheet& sheet) {
  struct Press {
    int frame;
    std::optional<int> used;
  };
  std::map<std::string_view, std::vector<Press>> by_button;
  for (const Event event : sheet.actor.trace.events) {
    if (event.actor != sheet.actor.index) continue;
    if (event.kind == EventKind::press) by_button[event.name].push_back({event.frame, std::nullopt});
    if (event.kind != EventKind::use) continue;
    std::vector<Press>& presses = by_button[event.name];
    const auto press = std::ranges::lower_bound(presses, event.number, {}, &Press::frame);
    if (press != presses.end() && press->frame == event.number && !press->used) press->used = event.frame;
  }
  std::size_t ignored = 0;
  for (const auto& [button, presses] : by_button) {
    for (std::size_t i = 0; i < presses.size(); ++i) {
      sheet.item("press." + std::string(button) + '.', i).frames("delay", presses[i].frame, presses[i].used);
      if (!presses[i].used) ++ignored;
    }
  }
  sheet.count("presses_ignored", ignored);
}

void measure_events(const Sheet& sheet) {
  std::map<std::string_view, std::size_t> counts;
  for (const Event event : sheet.actor.trace.events) {
    if (event.actor == sheet.actor.index && is_counted_by_name(event.kind)) ++counts[event.name];
  }
  for (const auto& [name, count] : counts) sheet.count("event." + std::string(name) + ".count", count);
}

void measure_overall(const Sheet& sheet) {
  const ActorTrace& actor = sheet.actor;
  const Trace& trace = actor.trace;
  sheet.top_speed({0, trace.frames});
  sheet.number("end.x", actor.x.back());
  sheet.number("end.y", actor.y.back());
  sheet.number("end.z", actor.z.back());
  const Channel* health = trace.find(trace.channel_name(static_cast<std::size_t>(actor.index), "health"));
  const bool has_health = health != nullptr && health->kind != ChannelKind::label;
  sheet.number("health", has_health ? std::optional(health->values.back()) : std::nullopt);
  std::vector<std::string> states;
  for (const Visit& visit : visits_of(actor)) {
    if (visit.is_entry && (visit.start > 0 || visit.state != no_state)) states.emplace_back(visit.state);
  }
  sheet.add("states", std::move(states));
}

void measure_hazards(const Sheet& sheet) {
  const std::vector<Hazard> hazards = hazards_of(sheet.actor, sheet.motion());
  for (const HazardKind& kind : hazard_kinds()) {
    sheet.count("hazard." + std::string(kind.name),
                static_cast<std::size_t>(std::ranges::count(hazards, &kind, &Hazard::kind)));
  }
}

void require_hazard(const Origin& origin, const MeasurementName& name, Vocabulary& /*known*/) {
  require_among(origin, "hazard", name.parts[0], hazard_names());
}

void require_button(const Origin& origin, const MeasurementName& name, Vocabulary& known) {
  if (!name.parts[0].empty()) require_among(origin, "button", name.parts[0], buttons_of(known.trace));
}

/// Any event may be one that never fires, but not one that differs only in letter case from one that does.
void refuse_miscased_event(const Origin& origin, const MeasurementName& name, Vocabulary& known) {
  const std::string_view event = name.parts[0];
  if (known.events().contains(event)) return;
  for (const std::string_view fired : known.events()) {
    if (fired.size() == event.size() && lower_case(fired) == lower_case(event))
      origin.fail(fmt::format("unknown event `{}`", event), fmt::format("did you mean `{}`?", fired));
  }
}

std::vector<Family> first_families() {
  using enum Quantity;
  // clang-format off: one row for each family
  return {
      {measure_jumps, {{"jumps", count}, {"jump#.start", frame}, {"jump#.height", metres},
                       {"jump#.apex", frame}, {"jump#.landing", frame}, {"jump#.air_frames", frames},
                       {"jump#.distance", metres}}},
      {measure_falls, {{"falls", count}, {"fall#.start", frame}, {"fall#.delay", frames},
                       {"fall#.drop", metres}, {"fall#.impact_speed", speed}, {"fall#.recovery", frames}}},
      {measure_combos, {{"combos", count}, {"combo#.length", count}, {"combo#.attack#.start", frame},
                        {"combo#.attack#.frames", frames}, {"combo#.attack#.link", frames},
                        {"combo#.attack#.lunge", metres}, {"combo#.attack#.hit", frames}}},
      {measure_presses, {{"press.@.#.delay", frames}, {"presses_ignored", count}}, require_button},
      {.measure = measure_events, .forms = {{"event.*.count", count}}, .require = refuse_miscased_event,
       .if_absent = 0.0F},
      {measure_overall, {{"top_speed", speed}, {"end.x", metres}, {"end.y", metres}, {"end.z", metres},
                         {"health", amount}, {"states", states}}},
      {.measure = measure_hazards, .forms = {{"hazard.@", count}}, .require = require_hazard,
       .listing = Listing::on_request},
  };
  // clang-format on
}

}  // namespace

const std::vector<Family>& families() {
  // Never destroyed, as a controller may call exit() while another thread reads it.
  static const auto& all = *new std::vector<Family>([] {
    std::vector<Family> rows = first_families();
    for (const auto& more : {move_families(), span_families()})
      rows.insert(rows.end(), more.begin(), more.end());
    return rows;
  }());
  return all;
}

}  // namespace footfall
