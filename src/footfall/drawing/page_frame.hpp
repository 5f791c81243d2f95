#pragma once

#include <string>
#include <string_view>

namespace footfall {

/// A whole HTML document, with the style and the script of page/. `title` is text, and `body` is markup.
std::string framed_page(std::string_view title, std::string_view body);

}  // namespace footfall
