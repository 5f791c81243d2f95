#pragma once

#include <footfall/core/encoding.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/platform.hpp>

#include <string>

namespace footfall {

/// The most that one line, or one quoted cell, may hold.
inline constexpr std::size_t csv_line_bytes = std::size_t{16} << 20U;

/// Streams the lines of a text file as UTF-8, whatever its encoding and its line ends.
class LineReader {
 public:
  explicit LineReader(const Path& path);

  /// Moves to the next line. False at the end of the file.
  bool next();

  [[nodiscard]] const std::string& text() const { return line_; }
  /// "\n", "\r\n" or "\r"; empty if the file stops without one.
  [[nodiscard]] std::string_view ending() const { return ending_; }
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] Location location() const { return {name_, number_, 0, line_}; }
  /// Whether any line so far was not UTF-8, and was read as Windows-1252.
  [[nodiscard]] bool met_code_page() const { return met_code_page_; }

 private:
  /// Reads on if the piece is used up. False at the end of the file.
  bool has_more();
  void check_text();

  std::string name_;
  FileReader file_;
  TextDecoder decoder_;
  std::string piece_;
  std::size_t used_ = 0;
  std::string line_;
  std::string_view ending_;
  int number_ = 0;
  bool met_code_page_ = false;
};

}  // namespace footfall
