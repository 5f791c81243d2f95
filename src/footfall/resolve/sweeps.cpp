#include <footfall/core/text.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace footfall {
namespace {

/// An axis's values as text, which a list or a single number may stand in for.
std::string axis_text(const Value& values) {
  if (values.is_table()) refuse(values, "a range or a list", R"(write "60..80" or "30,60,144")");
  if (values.is_text()) return values.text;
  if (values.kind == Value::Kind::boolean) return values.number != 0 ? "true" : "false";
  if (values.is_number()) return decimal(as_number(values, any_number));
  std::vector<std::string> parts;
  parts.reserve(values.items.size());
  for (const Value& item : values.items)
    parts.push_back(item.is_list() ? '[' + axis_text(item) + ']' : axis_text(item));
  return join(parts, ",");
}

}  // namespace

void add_axis(const std::string& key, const Value& values, SweepPlan& sweep) {
  if (std::ranges::count(sweep.axes, key, &Axis::key) > 0) {
    values.origin.fail(fmt::format("`{}` is varied twice", key), "give all its values at once");
  }
  const std::string_view section = std::string_view(key).substr(0, key.find('.'));
  for (const std::string_view inert :
       {"description", "tags", "compare", "expect", "sweep", "tolerance", "hazards"}) {
    if (section == inert)
      values.origin.fail(fmt::format("`{}` has no effect on a run", key), "vary another key");
  }
  if (section == "include" || section == "input_file" || section == "format")
    values.origin.fail(fmt::format("`{}` cannot be varied", key), "write one scenario for each value");
  std::string text = axis_text(values);
  try {
    sweep.axes.emplace_back(key, std::move(text));
    grid_size(sweep.axes);
  } catch (const Error& error) {
    values.origin.fail(error.message(), error.cure());
  }
  sweep.axis_origins.push_back(values.key_origin());
  sweep.axis_rates.push_back(values.rate);
}

SweepPlan read_sweep(const Value& table) {
  require_identifier(table.key, table.key_origin());
  if (!table.is_table())
    refuse(table, "a sweep's table", "give each sweep a header of its own: [sweep.rates]");
  const Value& vary =
      as_table(required(as_table(table, "sweep.*"), "vary", R"(vary = { rate = "30,60,144" })"));
  if (vary.items.empty()) refuse(vary, "one key or more");
  constexpr std::size_t most_axes = 20;  // of two values each, more would pass the limit on runs
  if (vary.items.size() > most_axes) refuse(vary, "20 keys at most");

  // The longest axis goes last, where equal neighbours merge into ranges.
  std::multimap<std::size_t, const Value*> by_size;
  for (const Value& values : vary.items) {
    SweepPlan alone;
    add_axis(values.key, values, alone);
    by_size.emplace(alone.axes.front().size(), &values);
  }
  SweepPlan sweep;
  sweep.name = table.key;
  for (const auto& [size, values] : by_size) add_axis(values->key, *values, sweep);

  if (const Value* watch = table.find("watch")) sweep.watch = read_mentions(*watch);
  std::set<std::string_view> watched;
  for (const auto& [name, origin] : sweep.watch) {
    if (!watched.insert(name).second) origin.fail(fmt::format("`{}` is watched twice", name), "remove one");
  }
  if (const Value* expect = table.find("expect")) sweep.expect = read_expectations(*expect, true);
  for (const Expectation& expected : sweep.expect) {
    if (expected.spread && grid_size(sweep.axes) == 1)
      expected.measurement.origin.fail("one point has no spread", "give `vary` two values or more");
    if (std::ranges::count(sweep.watch, expected.measurement.name, &Mention::name) == 0) {
      sweep.watch.push_back(expected.measurement);
    }
  }
  if (sweep.watch.empty()) table.origin.fail("this sweep watches nothing", R"(add watch = ["jump1.height"])");
  return sweep;
}

}  // namespace footfall
