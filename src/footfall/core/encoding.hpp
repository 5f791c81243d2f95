#pragma once

#include <string>
#include <string_view>

namespace footfall {

/// A file's text, with no byte order mark. `encoding` is a name that iconv knows. With none, UTF-16 is
/// converted and other bytes are kept. Throws Error if the bytes do not fit the encoding.
std::string to_utf8(std::string bytes, const std::string& file_name, std::string encoding = {});

/// Any bytes, read in the Western code page of Windows.
std::string from_windows_1252(std::string_view bytes);

}  // namespace footfall
