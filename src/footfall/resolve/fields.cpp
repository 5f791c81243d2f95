#include <footfall/core/suggest.hpp>
#include <footfall/core/text.hpp>
#include <footfall/core/time.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/keys.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace footfall {
namespace {

std::string name_of(const Value& value) {
  return value.key.empty() ? "this" : fmt::format("`{}`", value.key);
}

/// Where a key that was put under the wrong table belongs, or nothing.
std::string home_of(std::string_view key) {
  for (const TableKeys& table : scenario_tables()) {
    if (std::ranges::find(table.keys, key) == table.keys.end() || table.path.ends_with('*')) continue;
    return table.path.empty()
               ? fmt::format("`{}` belongs at the top of the file, above the first [table]", key)
               : fmt::format("`{}` belongs under [{}]", key, table.path);
  }
  return {};
}

double in_range(const Value& value, double number, Range range, std::string_view unit) {
  if (!std::isfinite(number)) refuse(value, "a finite number");
  if (number < range.min || number > range.max) {
    const bool is_coordinate =
        range.max == coordinate_range.max && unit == "m" && std::abs(number) > range.max;
    value.origin.fail(fmt::format("{} is {}, which is out of range", name_of(value), number),
                      is_coordinate
                          ? "the limit on coordinates is 100 km"
                          : std::string(trimmed(fmt::format("use {} to {} {}", range.min, range.max, unit))));
  }
  return number;
}

template <std::size_t Size>
std::array<float, Size> as_vector(const Value& value, Range range, std::string_view unit) {
  std::array<float, Size> parts{};
  if (value.is_table()) {
    std::vector<std::string_view> axes{"x", "y", "z"};
    axes.resize(Size);
    for (const Value& item : value.items) {
      const auto axis = std::ranges::find(axes, item.key);
      if (axis == axes.end()) refuse_key(item, "axis", axes);
      parts[static_cast<std::size_t>(axis - axes.begin())] = as_float(item, range, unit);
    }
    return parts;
  }
  if (!value.is_list() || value.items.size() != Size) {
    refuse(value, Size == 2 ? "two numbers, as in [0, 1]" : "three numbers, as in [0, 1, 0]",
           value.items.size() > Size ? "write decimals with a point, not a comma: 0.5" : "");
  }
  for (std::size_t i = 0; i < Size; ++i) parts[i] = as_float(value.items[i], range, unit);
  return parts;
}

}  // namespace

void refuse(const Value& value, std::string_view must_be, std::string cure) {
  value.origin.fail(fmt::format("{} must be {}", name_of(value), must_be), std::move(cure));
}

void refuse_key(const Value& item, std::string_view what, const std::vector<std::string_view>& known) {
  std::string cure = home_of(item.key);
  if (cure.empty()) cure = suggest(item.key, known);
  throw UnknownKey(item.key_origin(), fmt::format("unknown {} `{}`", what, item.key), cure);
}

const Value& as_table(const Value& value) {
  if (!value.is_table()) refuse(value, "a table", "write it as { key = value, ... } or under a [header]");
  return value;
}

const Value& as_table(const Value& value, std::string_view path) {
  const std::vector<std::string_view>& keys = keys_of(path);
  for (const Value& item : as_table(value).items) {
    if (std::ranges::find(keys, item.key) == keys.end()) refuse_key(item, "key", keys);
  }
  return value;
}

const Value& required(const Value& table, std::string_view key, std::string_view example) {
  if (const Value* value = table.find(key)) return *value;
  table.origin.fail(fmt::format("`{}` is missing", key), fmt::format("add {}", example));
}

std::span<const Value> as_list(const Value& value, std::string_view example) {
  if (!value.is_list()) refuse(value, "a list", fmt::format("write it as in {}", example));
  return value.items;
}

bool as_boolean(const Value& value) {
  if (value.kind != Value::Kind::boolean)
    refuse(value, "true or false", "write it in lower case, with no quotes");
  return value.number != 0;
}

double as_number(const Value& value, Range range, std::string_view unit) {
  if (!value.is_number()) {
    refuse(value, "a number", "write it as in 0.5: with a decimal point, and no quotes, unit or suffix");
  }
  return in_range(value, value.number, range, unit) + 0.0;  // -0 becomes 0
}

float as_float(const Value& value, Range range, std::string_view unit) {
  return static_cast<float>(as_number(value, range, unit));
}

int as_integer(const Value& value, Range range) {
  if (!value.is_number() || value.number != std::floor(value.number))
    refuse(value, "a whole number", "write it with no decimals and no quotes");
  return static_cast<int>(as_number(value, range));
}

const std::string& as_text(const Value& value) {
  if (!value.is_text()) refuse(value, "text", "put it in quotes");
  return value.text;
}

std::vector<std::string> as_texts(const Value& value) {
  std::vector<std::string> texts;
  for (const Value& item : as_list(value, R"(["one", "two"])")) texts.push_back(as_text(item));
  return texts;
}

std::size_t as_choice(const Value& value, std::span<const std::string_view> choices) {
  const auto choice = std::ranges::find(choices, as_text(value));
  if (choice == choices.end()) {
    value.origin.fail(fmt::format("{} cannot be `{}`", name_of(value), value.text),
                      suggest(value.text, choices));
  }
  return static_cast<std::size_t>(choice - choices.begin());
}

Vec3 as_vec3(const Value& value, Range range, std::string_view unit) {
  const auto [x, y, z] = as_vector<3>(value, range, unit);
  return {x, y, z};
}

Vec2 as_vec2(const Value& value, Range range) {
  const auto [x, y] = as_vector<2>(value, range, {});
  return {x, y};
}

double as_seconds(const Value& value, Range range) {
  const std::optional<double> seconds = value.is_number() ? value.number : parse_seconds(value.text);
  if (!seconds) refuse(value, "a time", R"(write seconds, as in 0.5, or give a unit: "0.5s", "80ms")");
  return in_range(value, *seconds, range, "s");
}

double as_time(const Value& value) {
  const bool is_frames = value.kind == Value::Kind::integer;
  const std::optional<double> seconds = is_frames ? value.number / value.rate : parse_seconds(value.text);
  if (!seconds) refuse(value, "a time", R"(write whole frames, as in 30, or give a unit: "0.5s", "80ms")");
  if (*seconds < 0) refuse(value, "a time from 0 on");
  return *seconds;
}

void require_identifier(std::string_view name, const Origin& origin) {
  if (!is_identifier(name)) {
    origin.fail(fmt::format("`{}` cannot be a name", name),
                "use letters, digits and `_`, with no digit first");
  }
}

}  // namespace footfall
