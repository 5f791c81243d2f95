#include <footfall/hazards/hazards.hpp>
#include <footfall/measuring/measure.hpp>
#include <footfall/motion/combos.hpp>

#include <algorithm>
#include <cfloat>

namespace footfall {
namespace {

/// Adds measurements under a prefix, such as `actor.orc.jump2.`.
class Sheet {
 public:
  Sheet(const Trace& trace, std::string prefix, std::vector<Measurement>& out)
      : trace_(trace), prefix_(std::move(prefix)), out_(out) {}

  /// The sheet of item `index` of a numbered series.
  [[nodiscard]] Sheet item(std::string_view stem, std::size_t index) const {
    return {trace_, named(stem) + std::to_string(index + 1) + '.', out_};
  }

  void add(std::string_view name, Reading value) const { out_.push_back({named(name), std::move(value)}); }
  void count(std::string_view name, std::size_t count) const { add(name, static_cast<float>(count)); }
  void number(std::string_view name, std::optional<float> value) const {
    // Differences of huge coordinates can overflow, and -0 must read as 0.
    add(name, value ? Reading(std::clamp(*value, -FLT_MAX, FLT_MAX) + 0.0F) : Reading());
  }
  /// The frames from one frame to another, and their twin in seconds.
  void frames(std::string_view name, std::optional<int> from, std::optional<int> to) const {
    const bool occurred = from && to;
    add(name, occurred ? Reading(static_cast<float>(*to - *from)) : Reading());
    out_.push_back({named(name).append(seconds_suffix),
                    occurred ? Reading(static_cast<float>(trace_.seconds_between(*from, *to))) : Reading()});
  }
  void frame(std::string_view name, std::optional<int> frame) const { frames(name, 0, frame); }

 private:
  [[nodiscard]] std::string named(std::string_view name) const { return std::string(prefix_).append(name); }

  const Trace& trace_;
  std::string prefix_;
  std::vector<Measurement>& out_;
};

std::optional<float> distance_to(const ActorTrace& actor, int from, std::optional<int> to) {
  return to ? std::optional(level_distance(actor, from, *to)) : std::nullopt;
}

void measure_jumps(const ActorTrace& actor, const std::vector<Jump>& jumps, const Sheet& sheet) {
  sheet.count("jumps", jumps.size());
  for (std::size_t i = 0; i < jumps.size(); ++i) {
    const Jump& jump = jumps[i];
    const Sheet item = sheet.item("jump", i);
    item.frame("start", jump.start);
    item.number("height", jump.height);
    item.frame("apex", jump.apex);
    item.frame("landing", jump.landing);
    item.frames("air_frames", jump.take_off, jump.landing);
    item.number("distance", distance_to(actor, jump.start - 1, jump.landing));
  }
}

void measure_falls(const ActorTrace& actor, const std::vector<Fall>& falls, const Sheet& sheet) {
  sheet.count("falls", falls.size());
  for (std::size_t i = 0; i < falls.size(); ++i) {
    const Fall& fall = falls[i];
    const Sheet item = sheet.item("fall", i);
    item.frame("start", fall.start);
    item.frames("delay", fall.begins_after, fall.start);
    item.number("drop",
                fall.landing ? std::optional(fall.spell->highest - actor.y[*fall.landing]) : std::nullopt);
    item.number("impact_speed", fall.landing ? std::optional(-actor.vy[*fall.landing - 1]) : std::nullopt);
    item.frames("recovery", fall.landing, fall.recovered);
  }
}

void measure_combos(const ActorTrace& actor, const Sheet& sheet) {
  const std::vector<Combo> combos = combos_of(actor);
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
      item.number("lunge", distance_to(actor, attack.start, attack.end));
      item.frames("hit", attack.start, attack.hit);
    }
  }
}

void measure_presses(const ActorTrace& actor, const Sheet& sheet) {
  struct Press {
    int frame;
    std::optional<int> used;
  };
  std::map<std::string_view, std::vector<Press>> by_button;
  for (const Event event : actor.trace.events) {
    if (event.actor != actor.index) continue;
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

void measure_events(const ActorTrace& actor, const Sheet& sheet) {
  std::map<std::string_view, std::size_t> counts;
  for (const Event event : actor.trace.events) {
    if (event.actor == actor.index &&
        (event.kind == EventKind::animation || event.kind == EventKind::message)) {
      ++counts[event.name];
    }
  }
  for (const auto& [name, count] : counts) sheet.count("event." + std::string(name) + ".count", count);
}

void measure_overall(const ActorTrace& actor, const Sheet& sheet) {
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

void measure_hazards(const ActorTrace& actor, const Motion& motion, const Sheet& sheet) {
  std::array<std::size_t, hazard_names.size()> counts{};
  for (const Hazard& hazard : hazards_of(actor, motion)) ++counts[static_cast<std::size_t>(hazard.kind)];
  for (std::size_t i = 0; i < counts.size(); ++i)
    sheet.count("hazard." + std::string(hazard_names[i]), counts[i]);
}

}  // namespace

std::string measurement_prefix(const Trace& trace, std::size_t actor) {
  return actor == 0 ? "" : "actor." + trace.actors[actor].name + '.';
}

void Measurer::measure(std::size_t actor, Family family, std::vector<Measurement>& out) {
  const ActorTrace rows(trace_, actor);
  const Sheet sheet(trace_, measurement_prefix(trace_, actor), out);
  const auto motion = [&]() -> const Motion& {
    const auto known = motions_.find(actor);
    return known != motions_.end() ? known->second : motions_.emplace(actor, motion_of(rows)).first->second;
  };
  switch (family) {
    case Family::jumps:
      return measure_jumps(rows, motion().jumps, sheet);
    case Family::falls:
      return measure_falls(rows, motion().falls, sheet);
    case Family::combos:
      return measure_combos(rows, sheet);
    case Family::presses:
      return measure_presses(rows, sheet);
    case Family::events:
      return measure_events(rows, sheet);
    case Family::overall:
      return measure_overall(rows, sheet);
    case Family::hazards:
      return measure_hazards(rows, motion(), sheet);
  }
}

Reading Measurer::read(std::string_view name) {
  const std::optional<MeasurementName> parsed = parse_measurement_name(name);
  if (!parsed) return {};
  const auto actor = parsed->actor.empty()
                         ? trace_.actors.begin()
                         : std::ranges::find(trace_.actors, parsed->actor, &TracedActor::name);
  if (actor == trace_.actors.end()) return {};
  const auto index = static_cast<std::size_t>(actor - trace_.actors.begin());
  const auto [family, is_new] = families_.try_emplace({index, parsed->family});
  if (is_new) measure(index, parsed->family, family->second);
  const auto found = std::ranges::find(family->second, name, &Measurement::name);
  if (found != family->second.end()) return found->value;
  return reading_if_absent(name);
}

std::vector<Measurement> Measurer::all() {
  std::vector<Measurement> measurements;
  for (std::size_t actor = 0; actor < trace_.actors.size(); ++actor) {
    for (const Family family :
         {Family::jumps, Family::falls, Family::combos, Family::presses, Family::events, Family::overall}) {
      measure(actor, family, measurements);
    }
  }
  return measurements;
}

}  // namespace footfall
