#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

#include <algorithm>
#include <map>

namespace footfall {
namespace {

constexpr Range any_amount{0, any_number.max};
constexpr const char* bound_forms = "write { min = 1.2, max = 1.3 } or { near = 3, within = 1 }";

/// The player's `states`, or another actor's.
bool is_states(std::string_view name) { return name == "states" || name.ends_with(".states"); }

/// The bounds that were written for one measurement.
struct WrittenBounds {
  const Value* first = nullptr;
  const Value* min = nullptr;
  const Value* max = nullptr;
  const Value* near_value = nullptr;
  const Value* within = nullptr;
  const Value* spread = nullptr;

  const Value** named(std::string_view name) {
    if (name == "min") return &min;
    if (name == "max") return &max;
    if (name == "near") return &near_value;
    if (name == "within") return &within;
    return name == "spread" ? &spread : nullptr;
  }
};

Expectation expect_bounds(const std::string& name, const WrittenBounds& bounds, bool in_sweep) {
  Expectation expected{{name, bounds.first->key_origin()}};
  const Origin& origin = expected.measurement.origin;
  if (is_states(name)) origin.fail("`states` is a list, not a number", R"(write states = ["Idle", "Jump"])");
  if ((bounds.near_value == nullptr) != (bounds.within == nullptr)) {
    origin.fail("`near` and `within` go together", bound_forms);
  }
  if (bounds.near_value != nullptr) {
    if (bounds.min != nullptr || bounds.max != nullptr)
      origin.fail("`near` leaves no use for `min` or `max`", bound_forms);
    expected.min = as_number(*bounds.near_value, any_number) - as_number(*bounds.within, any_amount);
    expected.max = bounds.near_value->number + bounds.within->number;
  }
  if (bounds.min != nullptr) expected.min = as_number(*bounds.min, any_number);
  if (bounds.max != nullptr) expected.max = as_number(*bounds.max, any_number);
  if (expected.min && expected.max && *expected.min > *expected.max) {
    origin.fail("no value is within these bounds", "swap `min` and `max`");
  }
  if (bounds.spread != nullptr) {
    if (!in_sweep) origin.fail("`spread` compares the points of a sweep", "move it to a sweep's `expect`");
    expected.spread = as_number(*bounds.spread, any_amount);
  }
  return expected;
}

Expectation expect_exactly(const Value& value) {
  Expectation expected{{value.key, value.key_origin()}};
  if (is_states(value.key)) {
    expected.states = as_texts(value);
  } else if (value.is_number()) {
    expected.min = expected.max = as_number(value, any_number);
  } else if (value.is_text() && value.text == "none") {
    expected.none = true;
  } else if (value.is_table()) {
    value.origin.fail("empty bounds test nothing", bound_forms);
  } else {
    refuse(value, R"(a number, bounds or "none")", bound_forms);
  }
  return expected;
}

std::vector<Allowance> read_allowances(const Value* table) {
  std::vector<Allowance> allowances;
  if (table == nullptr) return allowances;
  for (const Value& item : as_table(*table).items) {
    allowances.push_back({{item.key, item.key_origin()}, as_number(item, any_amount)});
  }
  return allowances;
}

}  // namespace

std::vector<Expectation> read_expectations(const Value& table, bool in_sweep) {
  std::vector<Expectation> expectations;
  std::map<std::string, WrittenBounds> bounded;
  for (const Value& item : as_table(table).items) {
    const std::size_t dot = item.key.rfind('.');
    const std::string_view last_part = std::string_view(item.key).substr(dot + 1);
    if (dot == std::string::npos || WrittenBounds{}.named(last_part) == nullptr) {
      expectations.push_back(expect_exactly(item));
      continue;
    }
    WrittenBounds& bounds = bounded.try_emplace(item.key.substr(0, dot), WrittenBounds{&item}).first->second;
    *bounds.named(last_part) = &item;
  }
  for (const auto& [name, bounds] : bounded) expectations.push_back(expect_bounds(name, bounds, in_sweep));
  std::ranges::stable_sort(expectations, {}, [](const Expectation& e) { return e.measurement.origin.line; });
  return expectations;
}

Tolerance read_tolerance(const Value& table) {
  const auto amount = [&](std::string_view key) {
    const Value* value = table.find(key);
    return value != nullptr ? as_number(*value, any_amount) : 0;
  };
  as_table(table, "tolerance");
  return {amount("position"), amount("velocity"), amount("angle"), read_allowances(table.find("channels")),
          read_allowances(table.find("measurements"))};
}

std::vector<Mention> read_mentions(const Value& list) {
  std::vector<Mention> mentions;
  for (const Value& item : as_list(list, R"(["one", "two"])"))
    mentions.push_back({as_text(item), item.origin});
  return mentions;
}

}  // namespace footfall
