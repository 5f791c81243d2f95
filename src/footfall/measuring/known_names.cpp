#include <footfall/core/text.hpp>
#include <footfall/hazards/hazards.hpp>
#include <footfall/measuring/known_names.hpp>
#include <footfall/measuring/measure.hpp>
#include <footfall/scenario/keys.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace footfall {
namespace {

[[noreturn]] void refuse_measurement(const Mention& mention) {
  const std::string_view name = mention.name;
  const std::vector<std::string_view> parts = split(name, '.');
  const bool has_actor = parts.size() > 2 && parts[0] == "actor";
  const std::size_t digit = std::min(name.find_first_of("123456789"), name.size());
  const std::string_view number = digit < name.size() ? name.substr(digit, 1) : "1";
  std::vector<std::string> known = example_names(has_actor ? fmt::format("actor.{}.", parts[1]) : "", number,
                                                 parts.size() > 1 ? parts[1] : "NAME");
  for (const std::string_view hazard : hazard_names()) known.push_back("hazard." + std::string(hazard));
  const std::string_view close = closest_name(name, {known.begin(), known.end()});
  std::string cure = close.empty()
                         ? "measurements have names such as jump1.height, fall1.delay and combo1.length"
                         : fmt::format("did you mean `{}`?", close);
  // A misspelt bound reads as one more part of the name.
  const std::string_view stem = name.substr(0, name.rfind('.'));
  if ((close.empty() || close == stem) && parse_measurement_name(stem)) {
    cure = "for a bound, " + suggest(parts.back(), names_of(bound_keys().keys));
  }
  mention.origin.fail(fmt::format("unknown measurement `{}`", name), cure);
}

void refuse_idle_bounds(const Expectation& expected) {
  const bool is_count = quantity_of(expected.measurement.name) == Quantity::count &&
                        !expected.measurement.name.ends_with(".length");  // which may be none
  if (is_count && expected.min && *expected.min <= 0 && !expected.max && !expected.spread) {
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

void require_measurement(const Mention& measurement, const Trace& trace) {
  const std::optional<MeasurementName> name = parse_measurement_name(measurement.name);
  if (!name) refuse_measurement(measurement);
  if (!name->actor.empty()) {
    std::vector<std::string_view> others;
    for (const TracedActor& actor : std::span(trace.actors).subspan(1)) others.emplace_back(actor.name);
    require_among(measurement.origin, "actor", name->actor, others);
  }
  if (name->family->require != nullptr) name->family->require(measurement.origin, name->local, trace);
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
    for (const Expectation& expected : sweep.expect) refuse_idle_bounds(expected);
  }
  for (const Mention& hazard : scenario.allowed_hazards)
    require_among(hazard.origin, "hazard", hazard.name, hazard_names());
  require_known_names(scenario.tolerance, trace);
}

}  // namespace footfall
