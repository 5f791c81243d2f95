#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footfall {

/// The most cells that a row may have.
inline constexpr std::size_t csv_columns = 65'536;

/// Cuts rows into cells. Blanks around a cell are dropped, and quotes keep what is inside them.
/// A vector in brackets is one cell, even with no quotes. A space as the separator means any run of blanks.
class CellSplitter {
 public:
  explicit CellSplitter(char separator) : separator_(separator) {}

  /// Starts a row. It stops one cell past `csv_columns`.
  void split(std::string_view line);
  /// Whether the row's last cell is inside quotes that are still open.
  [[nodiscard]] bool is_open() const { return open_; }
  /// Goes on with an open row.
  void resume(std::string_view line_end, std::string_view line);

  std::vector<std::string> cells;
  /// The byte of the line at which each cell starts.
  std::vector<std::size_t> starts;

 private:
  void split_rest(std::string_view line);
  void take_quoted(std::string_view& rest);
  [[nodiscard]] std::size_t plain_size(std::string_view rest) const;

  char separator_;
  bool open_ = false;
};

/// One cell of users' text: quoted if need be, and with a `'` before what a spreadsheet would run as a
/// formula.
std::string csv_text(std::string_view text);
/// The text of such a cell, once its quotes are off: without that `'`.
std::string_view unguarded(std::string_view cell);

}  // namespace footfall
