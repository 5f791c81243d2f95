#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace footfall {

/// What a state means. Measurements read roles, so states may have any names.
enum class Role : std::uint8_t { ground, jump, fall, land, attack, other };

/// The names of the roles, in their order.
inline constexpr std::array<std::string_view, 6> role_names{"ground", "jump",   "fall",
                                                            "land",   "attack", "other"};

constexpr std::string_view name_of(Role role) { return role_names[static_cast<std::size_t>(role)]; }

}  // namespace footfall
