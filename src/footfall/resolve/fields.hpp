#pragma once

#include <footfall/character/setup.hpp>
#include <footfall/core/limits.hpp>
#include <footfall/document/value.hpp>

#include <span>

// Typed reading of a scenario's values. Each function throws an Error at the value if it does not fit.

namespace footfall {

inline constexpr Range coordinate_range{-limits::coordinate_metres, limits::coordinate_metres};
inline constexpr Range angle_range{-1e6, 1e6};
/// All that a float32 holds.
inline constexpr Range any_number{-3e38, 3e38};

/// Says that `value` "must be ...".
[[noreturn]] void refuse(const Value& value, std::string_view must_be, std::string cure = {});
/// Throws UnknownKey, with the nearest of `known` or the table that the key belongs in.
[[noreturn]] void refuse_key(const Value& item, std::string_view what,
                             const std::vector<std::string_view>& known);

/// Checks that this is a table, with any keys.
const Value& as_table(const Value& value);
/// Checks that this is a table with only the keys that `keys_of(path)` lists.
const Value& as_table(const Value& value, std::string_view path);
// What these returned would dangle.
const Value& as_table(Value&& value) = delete;
const Value& as_table(Value&& value, std::string_view path) = delete;
const Value& required(const Value& table, std::string_view key, std::string_view example);

std::span<const Value> as_list(const Value& value, std::string_view example);
bool as_boolean(const Value& value);
double as_number(const Value& value, Range range, std::string_view unit = {});
float as_float(const Value& value, Range range, std::string_view unit = {});
int as_integer(const Value& value, Range range);
const std::string& as_text(const Value& value);
std::vector<std::string> as_texts(const Value& value);
/// The index of the text among `choices`.
std::size_t as_choice(const Value& value, std::span<const std::string_view> choices);
/// `[x, y, z]`, or a table of any of the three, the rest being zero.
Vec3 as_vec3(const Value& value, Range range, std::string_view unit = {});
Vec2 as_vec2(const Value& value, Range range);
/// Seconds as a number, or as text with a unit.
double as_seconds(const Value& value, Range range);
/// The seconds of a whole number of frames at the rate of the value's file, or of text with a unit.
double as_time(const Value& value);

/// Checks that a name which the user chose can be part of a dotted key.
void require_identifier(std::string_view name, const Origin& origin);

}  // namespace footfall
