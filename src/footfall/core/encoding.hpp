#pragma once

#include <string>
#include <string_view>

namespace footfall {

/// Turns a text file into UTF-8 piece by piece: drops a byte order mark, and converts UTF-16 with or
/// without one. UTF-32 and broken UTF-16 throw Error.
class TextDecoder {
 public:
  explicit TextDecoder(std::string file_name);

  /// The first piece decides the encoding, so it should be the whole file or at least a kilobyte of it.
  std::string decode(std::string piece);
  /// Call after the last piece. Throws if the file ended inside a character.
  void finish() const;

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void detect(std::string& piece);
  std::string from_utf16(std::string_view piece);
  [[noreturn]] void refuse(const std::string& message) const;

  std::string file_name_;
  Encoding encoding_ = Encoding::unknown;
  /// The start of a character that the last piece cut short.
  std::string pending_;
};

/// The same for a whole file.
std::string to_utf8(std::string bytes, const std::string& file_name);

bool is_utf8(std::string_view text);
/// Reads text in the Western code page of Windows, which is Latin-1 with a few more signs.
std::string from_windows_1252(std::string_view text);

}  // namespace footfall
