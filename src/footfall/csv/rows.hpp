#pragma once

#include <footfall/csv/cells.hpp>
#include <footfall/csv/header.hpp>
#include <footfall/csv/lines.hpp>

#include <string>
#include <vector>

namespace footfall {

/// Streams the rows under a header, each with one cell for each name. Blank rows, comments and repeats of
/// the header are passed over; a ragged row throws Error. A vector becomes a cell for each component.
class RowReader {
 public:
  /// Stands on the first row, and throws Error if there is none.
  RowReader(const Path& path, HeaderPlace header);

  /// False after the last row.
  bool next();

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::vector<std::string>& cells() const { return row_.cells; }
  [[nodiscard]] const Location& header() const { return header_; }
  /// The place of one cell of this row.
  [[nodiscard]] Location location(std::size_t column) const;
  /// What was passed over or guessed so far.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  void read_header(int line);
  bool read_row();
  void close_quotes();
  [[nodiscard]] bool is_comment() const;
  [[nodiscard]] bool repeats_header() const;
  void find_vectors();
  void spread_vectors();
  void fit_row();
  [[noreturn]] void refuse_ragged_row() const;

  LineReader lines_;
  char separator_;
  CellSplitter row_;
  Location header_;
  /// As the file has them, before vectors are spread.
  std::vector<std::string> header_cells_;
  std::vector<std::string> names_;
  /// For each of the file's cells, its components in the first row, or 0. Empty if none is a vector.
  std::vector<std::size_t> vector_sizes_;
  std::size_t title_lines_ = 0;
  int repeated_header_line_ = 0;
  std::size_t last_cell_size_ = 0;
  bool may_be_cut_ = false;
};

}  // namespace footfall
