#pragma once

#include <footfall/scenario/origin.hpp>

#include <string_view>

// What footfall adds to the TOML parser: guards in front of it, and cures for its errors.

namespace footfall {

[[noreturn]] void refuse_depth(const Origin& origin);

/// Throws Error on a key with too many dotted parts, on which the parser would overflow the stack.
void refuse_deep_keys(const std::shared_ptr<const Source>& source);

/// Throws Error on a character beyond ASCII where the parser would ask whether it is a blank. toml++ 3.3 has
/// undefined behaviour for many of them there, such as é and all of Cyrillic.
void refuse_bare_unicode(const std::shared_ptr<const Source>& source);

/// The cure for a line that the parser rejected with `complaint`.
std::string syntax_cure(std::string_view line, std::string_view complaint);

}  // namespace footfall
