#include <footfall/core/text.hpp>
#include <footfall/hazards/hazards.hpp>
#include <footfall/measuring/known_names.hpp>
#include <footfall/measuring/measure.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace footfall {
namespace {

std::optional<float> distance_to(const ActorTrace& actor, int from, std::optional<int> to) {
  return to ? std::optional(horizontal_distance(actor, from, *to)) : std::nullopt;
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
    item.number("distance", distance_to(sheet.actor, jump.start - 1, jump.landing));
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
                fall.landing ? std::optional(fall.flight->highest - actor.y[*fall.landing]) : std::nullopt);
    item.number("impact_speed", fall.landing ? std::optional(-actor.vy[*fall.landing - 1]) : std::nullopt);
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
      item.number("lunge", distance_to(sheet.actor, attack.start, attack.end));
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
    if (event.actor == sheet.actor.index &&
        (event.kind == EventKind::animation || event.kind == EventKind::message)) {
      ++counts[event.name];
    }
  }
  for (const auto& [name, count] : counts) sheet.count("event." + std::string(name) + ".count", count);
}

void measure_overall(const Sheet& sheet) {
  const ActorTrace& actor = sheet.actor;
  const Trace& trace = actor.trace;
  float top_speed_squared = 0;
  for (int frame = 0; frame < trace.frames; ++frame) {
    top_speed_squared =
        std::max(top_speed_squared, actor.vx[frame] * actor.vx[frame] + actor.vz[frame] * actor.vz[frame]);
  }
  sheet.number("top_speed", std::sqrt(top_speed_squared));
  sheet.number("end.x", actor.x.back());
  sheet.number("end.y", actor.y.back());
  sheet.number("end.z", actor.z.back());
  const Channel* health = trace.find(trace.channel_name(static_cast<std::size_t>(actor.index), "health"));
  const bool has_health = health != nullptr && health->kind != ChannelKind::label;
  sheet.number("health", has_health ? std::optional(health->values.back()) : std::nullopt);
  std::vector<std::string> states;
  for (const Visit& visit : visits_of(actor)) states.emplace_back(visit.state);
  sheet.add("states", std::move(states));
}

void measure_hazards(const Sheet& sheet) {
  const std::vector<Hazard> hazards = hazards_of(sheet.actor, sheet.motion());
  for (const HazardKind& kind : hazard_kinds()) {
    sheet.count("hazard." + std::string(kind.name),
                static_cast<std::size_t>(std::ranges::count(hazards, &kind, &Hazard::kind)));
  }
}

void require_hazard(const Origin& origin, std::string_view local, const Trace& /*trace*/) {
  require_among(origin, "hazard", split(local, '.')[1], hazard_names());
}

void require_button(const Origin& origin, std::string_view local, const Trace& trace) {
  if (local.starts_with("press.")) require_among(origin, "button", split(local, '.')[1], buttons_of(trace));
}

/// Any event may be one that never fires, but not one that differs only in letter case from one that does.
void refuse_miscased_event(const Origin& origin, std::string_view local, const Trace& trace) {
  const std::size_t start = local.find('.') + 1;
  const std::string_view event = local.substr(start, local.rfind('.') - start);
  const std::string lower = lower_case(event);
  std::string_view meant;
  for (const Event fired : trace.events) {
    if (fired.kind != EventKind::animation && fired.kind != EventKind::message) continue;
    if (fired.name == event) return;
    if (meant.empty() && lower_case(fired.name) == lower) meant = fired.name;
  }
  if (!meant.empty())
    origin.fail(fmt::format("unknown event `{}`", event), fmt::format("did you mean `{}`?", meant));
}

}  // namespace

const std::vector<Family>& families() {
  using enum Quantity;
  // clang-format off: one row for each family
  static const std::vector<Family> all{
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
       .is_listed = false},
  };
  // clang-format on
  return all;
}

}  // namespace footfall
