#include <footfall/analysis/hazards.hpp>
#include <footfall/analysis/measure.hpp>
#include <footfall/analysis/names.hpp>
#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace footfall {
namespace {

/// In a pattern, `#` is a number from 1 up, `@` is one part of a name, and `*` is any text.
struct Form {
  std::string_view pattern;
  Family family;
  Quantity quantity;
};

constexpr auto forms = std::to_array<Form>({
    {"jumps", Family::jumps, Quantity::count},
    {"jump#.start", Family::jumps, Quantity::frame},
    {"jump#.height", Family::jumps, Quantity::metres},
    {"jump#.apex", Family::jumps, Quantity::frame},
    {"jump#.landing", Family::jumps, Quantity::frame},
    {"jump#.air_frames", Family::jumps, Quantity::frames},
    {"jump#.distance", Family::jumps, Quantity::metres},
    {"falls", Family::falls, Quantity::count},
    {"fall#.start", Family::falls, Quantity::frame},
    {"fall#.delay", Family::falls, Quantity::frames},
    {"fall#.drop", Family::falls, Quantity::metres},
    {"fall#.impact_speed", Family::falls, Quantity::speed},
    {"fall#.recovery", Family::falls, Quantity::frames},
    {"combos", Family::combos, Quantity::count},
    {"combo#.length", Family::combos, Quantity::count},
    {"combo#.attack#.start", Family::combos, Quantity::frame},
    {"combo#.attack#.frames", Family::combos, Quantity::frames},
    {"combo#.attack#.link", Family::combos, Quantity::frames},
    {"combo#.attack#.lunge", Family::combos, Quantity::metres},
    {"combo#.attack#.hit", Family::combos, Quantity::frames},
    {"press.@.#.delay", Family::presses, Quantity::frames},
    {"presses_ignored", Family::presses, Quantity::count},
    {"event.*.count", Family::events, Quantity::count},
    {"top_speed", Family::overall, Quantity::speed},
    {"end.x", Family::overall, Quantity::metres},
    {"end.y", Family::overall, Quantity::metres},
    {"end.z", Family::overall, Quantity::metres},
    {"health", Family::overall, Quantity::amount},
    {"states", Family::overall, Quantity::states},
    {"hazard.@", Family::hazards, Quantity::count},
});

bool fits(std::string_view pattern, std::string_view name) {
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    if (pattern.front() == '*') return matches_glob(pattern, name);
    const std::string_view part = name.substr(0, name.find('.'));
    const bool is_wild = pattern.front() == '#' || pattern.front() == '@';
    if (pattern.front() == '#' && !parse_ordinal(part)) return false;
    if (is_wild ? part.empty() : !name.starts_with(pattern.front())) return false;
    name.remove_prefix(is_wild ? part.size() : 1);
  }
  return name.empty();
}

bool counts_frames(Quantity quantity) { return quantity == Quantity::frame || quantity == Quantity::frames; }

std::vector<std::string> buttons_of(const Trace& trace) {
  constexpr std::string_view prefix = "input.";
  std::vector<std::string> buttons;
  for (const Channel& channel : trace.channels) {
    if (channel.kind == ChannelKind::flag && channel.name.starts_with(prefix)) {
      buttons.push_back(channel.name.substr(prefix.size()));
    }
  }
  return buttons;
}

/// One name of each form, with `number` and `word` filled in, and their twins in seconds.
std::vector<std::string> example_names(std::string_view prefix, std::string_view number,
                                       std::string_view word) {
  std::vector<std::string> names;
  for (const Form& form : forms) {
    if (form.family == Family::hazards) continue;
    std::string name(prefix);
    for (const char& c : form.pattern)
      name += c == '#' ? number : c == '@' || c == '*' ? word : std::string_view(&c, 1);
    if (counts_frames(form.quantity)) names.push_back(name + std::string(seconds_suffix));
    names.push_back(std::move(name));
  }
  return names;
}

[[noreturn]] void refuse_measurement(const Mention& mention) {
  const std::string_view name = mention.name;
  const std::vector<std::string_view> parts = split(name, '.');
  const bool has_actor = parts.size() > 2 && parts[0] == "actor";
  const std::size_t digit = std::min(name.find_first_of("123456789"), name.size());
  const std::string_view number = digit < name.size() ? name.substr(digit, 1) : "1";
  std::vector<std::string> known = example_names(has_actor ? fmt::format("actor.{}.", parts[1]) : "", number,
                                                 parts.size() > 1 ? parts[1] : "NAME");
  for (const std::string_view hazard : hazard_names) known.push_back("hazard." + std::string(hazard));
  const std::string_view close = closest_name(name, {known.begin(), known.end()});
  std::string cure = close.empty()
                         ? "measurements have names such as jump1.height, fall1.delay and combo1.length"
                         : fmt::format("did you mean `{}`?", close);
  // A misspelt bound reads as one more part of the name.
  const std::string_view stem = name.substr(0, name.rfind('.'));
  if ((close.empty() || close == stem) && parse_measurement_name(stem)) {
    cure = "for a bound, " + suggest(parts.back(), {"min", "max", "near", "within", "spread"});
  }
  mention.origin.fail(fmt::format("unknown measurement `{}`", name), cure);
}

template <typename Names>
void require_among(const Origin& origin, std::string_view what, std::string_view name, const Names& known) {
  if (std::ranges::find(known, name) == known.end()) {
    origin.fail(fmt::format("unknown {} `{}`", what, name), suggest(name, known));
  }
}

/// Any event may be one that never fires, but not one that differs only in letter case from one that does.
void refuse_miscased_event(const Mention& mention, std::string_view event, const Trace& trace) {
  const std::string lower = lower_case(event);
  std::string_view meant;
  for (const Event fired : trace.events) {
    if (fired.kind != EventKind::animation && fired.kind != EventKind::message) continue;
    if (fired.name == event) return;
    if (meant.empty() && lower_case(fired.name) == lower) meant = fired.name;
  }
  if (!meant.empty())
    mention.origin.fail(fmt::format("unknown event `{}`", event), fmt::format("did you mean `{}`?", meant));
}

void refuse_idle_bounds(const Expectation& expected) {
  const bool is_count = quantity_of(expected.measurement.name) == Quantity::count &&
                        !expected.measurement.name.ends_with(".length");  // which may be none
  if (is_count && expected.min && *expected.min <= 0 && !expected.max) {
    expected.measurement.origin.fail("a count is never below 0, so this tests nothing",
                                     "raise `min`, or add a `max`");
  }
}

void require_measurement_pattern(const Mention& pattern, const Trace& trace) {
  if (pattern.name.find('*') == std::string::npos) return require_measurement(pattern, trace);
  const auto matches = [&](const std::string& name) { return matches_glob(pattern.name, name); };
  std::vector<std::string> words = buttons_of(trace);
  words.emplace_back("NAME");
  for (std::size_t actor = 0; actor < trace.actors.size(); ++actor) {
    for (const std::string& word : words) {
      if (std::ranges::any_of(example_names(measurement_prefix(trace, actor), "1", word), matches)) return;
    }
  }
  if (std::ranges::any_of(Measurer(trace).all(), matches, &Measurement::name)) return;
  pattern.origin.fail(fmt::format("`{}` matches no measurement", pattern.name),
                      R"(write it as in "jump*.height")");
}

}  // namespace

std::optional<MeasurementName> parse_measurement_name(std::string_view name) {
  std::string_view actor;
  if (constexpr std::string_view prefix = "actor."; name.starts_with(prefix)) {
    const std::size_t dot = name.find('.', prefix.size());
    if (dot == std::string_view::npos || dot == prefix.size()) return std::nullopt;
    actor = name.substr(prefix.size(), dot - prefix.size());
    name.remove_prefix(dot + 1);
  }
  const bool is_twin = name.ends_with(seconds_suffix);
  const std::string_view stem = name.substr(0, name.size() - (is_twin ? seconds_suffix.size() : 0));
  for (const Form& form : forms) {
    if (fits(form.pattern, stem) && (!is_twin || counts_frames(form.quantity))) {
      return MeasurementName{actor, name, form.family, is_twin ? Quantity::seconds : form.quantity};
    }
  }
  return std::nullopt;
}

Quantity quantity_of(std::string_view name) {
  const std::optional<MeasurementName> parsed = parse_measurement_name(name);
  return parsed ? parsed->quantity : Quantity::amount;
}

std::vector<std::string> first_of_each_series() {
  std::vector<std::string> names = example_names("", "1", "NAME");
  std::erase_if(names, [](const std::string& name) { return !split(name, '.')[0].ends_with('1'); });
  return names;
}

void require_measurement(const Mention& measurement, const Trace& trace) {
  const std::optional<MeasurementName> name = parse_measurement_name(measurement.name);
  if (!name) refuse_measurement(measurement);
  if (!name->actor.empty()) {
    std::vector<std::string_view> others;
    for (const TracedActor& actor : std::span(trace.actors).subspan(1)) others.emplace_back(actor.name);
    require_among(measurement.origin, "actor", name->actor, others);
  }
  if (name->family == Family::hazards)
    require_among(measurement.origin, "hazard", split(name->local, '.')[1], hazard_names);
  if (name->family == Family::events) {
    const std::size_t start = name->local.find('.') + 1;
    refuse_miscased_event(measurement, name->local.substr(start, name->local.rfind('.') - start), trace);
  }
  if (name->local.starts_with("press.")) {
    require_among(measurement.origin, "button", split(name->local, '.')[1], buttons_of(trace));
  }
}

void require_known_names(const Tolerance& tolerance, const Trace& trace) {
  for (const Allowance& allowance : tolerance.measurements)
    require_measurement_pattern(allowance.pattern, trace);
  for (const Allowance& allowance : tolerance.channels) {
    const Mention& pattern = allowance.pattern;
    std::vector<std::string_view> numeric{"time"};
    for (const Channel& channel : trace.channels) {
      if (channel.kind != ChannelKind::label) numeric.emplace_back(channel.name);
    }
    if (std::ranges::none_of(numeric,
                             [&](std::string_view name) { return matches_glob(pattern.name, name); })) {
      pattern.origin.fail(fmt::format("unknown channel of numbers `{}`", pattern.name),
                          suggest(pattern.name, numeric));
    }
  }
}

void require_known_names(const Scenario& scenario, const Trace& trace) {
  for (const Expectation& expected : scenario.expect) {
    require_measurement(expected.measurement, trace);
    refuse_idle_bounds(expected);
  }
  for (const SweepPlan& sweep : scenario.sweeps) {
    for (const Mention& watched : sweep.watch) require_measurement(watched, trace);
  }
  for (const Mention& hazard : scenario.allowed_hazards)
    require_among(hazard.origin, "hazard", hazard.name, hazard_names);
  require_known_names(scenario.tolerance, trace);
}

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
