#include <footfall/core/text.hpp>
#include <footfall/csv/rows.hpp>
#include <footfall/csv/values.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace footfall {
namespace {

bool is_empty(const std::string& cell) { return cell.empty(); }

/// footfall's own last column. A spreadsheet may leave its empty cells out, separator and all.
bool ends_with_events(const std::vector<std::string>& names) { return lower_case(names.back()) == "events"; }

/// Whether there is a point outside brackets. Unity writes its vectors with points in any locale.
bool has_plain_point(std::string_view line) {
  int depth = 0;
  return std::ranges::any_of(line, [&](char c) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    return c == '.' && depth == 0;
  });
}

}  // namespace

RowReader::RowReader(const Path& path, HeaderPlace header)
    : lines_(path), separator_(header.separator), row_(header.separator) {
  read_header(header.line);
  if (!read_row()) throw Error(header_, "there are no rows under the header", "record at least one frame");
  find_vectors();
  fit_row();
  std::set<std::string_view> seen;
  for (const std::string& name : names_) {
    if (!name.empty() && !seen.insert(name).second) {
      throw Error(header_, fmt::format("two columns are called `{}`", name), "rename or delete one");
    }
  }
}

bool RowReader::next() {
  if (!read_row()) return false;
  fit_row();
  return true;
}

Location RowReader::location(std::size_t column) const {
  Location place = lines_.location();
  if (column < row_.starts.size() && row_.starts[column] <= place.text.size()) {
    place.column = 1 + static_cast<int>(code_points(place.text.substr(0, row_.starts[column])).size());
  }
  return place;
}

std::vector<std::string> RowReader::notes() const {
  std::vector<std::string> notes;
  if (title_lines_ > 0) {
    notes.push_back(
        fmt::format("skipped {} above the header on line {}", counted(title_lines_, "line"), header_.line));
  }
  if (repeated_header_line_ > 0) {
    notes.push_back(
        fmt::format("the header comes again on line {}; read all rows as one run", repeated_header_line_));
  }
  if (lines_.met_code_page()) notes.emplace_back("the file is not UTF-8; read it as Windows-1252");
  if (may_be_cut_)
    notes.emplace_back("the last line has no line end and a short last cell; it may be cut short");
  return notes;
}

void RowReader::read_header(int line) {
  while (lines_.next() && lines_.number() < line) {
    const std::string_view text = trimmed(lines_.text());
    if (!text.empty() && !text.starts_with("sep=")) ++title_lines_;
  }
  header_ = lines_.location();
  std::string_view text = lines_.text();
  if (text.starts_with('#')) text = text.substr(text.starts_with("# ") ? 2 : 1);
  row_.split(text);
  close_quotes();
  header_cells_ = row_.cells;
  while (header_cells_.size() > 1 && header_cells_.back().empty()) header_cells_.pop_back();
  if (row_.cells.size() > csv_columns)
    throw Error(header_, "the file is past the limit of 65,536 columns", "record fewer");
  names_ = header_cells_;
}

bool RowReader::read_row() {
  while (lines_.next()) {
    row_.split(lines_.text());
    if (is_comment()) continue;
    close_quotes();
    if (repeats_header()) {
      repeated_header_line_ = lines_.number();
    } else if (!std::ranges::all_of(row_.cells, is_empty)) {
      return true;
    }
  }
  return false;
}

void RowReader::close_quotes() {
  if (!row_.is_open()) return;
  const Location start = location(row_.cells.size() - 1);
  while (row_.is_open()) {
    const std::string_view line_end = lines_.ending();
    if (row_.cells.back().size() > csv_line_bytes || !lines_.next()) {
      throw Error(start, "this quote is never closed", "close it, or record again if the file was cut short");
    }
    row_.resume(line_end, lines_.text());
  }
}

/// A full row is never taken for a comment, since a spreadsheet's #N/A starts the same way.
bool RowReader::is_comment() const {
  const std::string& first = row_.cells.front();
  if (!first.starts_with('#') && !first.starts_with("//")) return false;
  return first.starts_with("# ") || first.starts_with("// ") ||
         row_.cells.size() + 1 < header_cells_.size() ||
         std::all_of(row_.cells.begin() + 1, row_.cells.end(), is_empty);
}

bool RowReader::repeats_header() const {
  return row_.cells.size() >= header_cells_.size() &&
         std::equal(header_cells_.begin(), header_cells_.end(), row_.cells.begin());
}

void RowReader::find_vectors() {
  if (ends_with_events(names_) && std::ranges::count(names_, "state_id") > 0) return;
  std::size_t spread = 0;
  for (const std::string& cell : row_.cells) {
    // Where commas may be decimal, (0,50,1,25) could be two numbers or four.
    const bool is_doubtful = separator_ != ',' && cell.find_first_of(".; ") == std::string::npos;
    vector_sizes_.push_back(is_doubtful ? 0 : vector_in(cell).size());
    spread += std::max<std::size_t>(vector_sizes_.back(), 1);
  }
  if (spread == row_.cells.size()) vector_sizes_.clear();
  // Where the row is shorter than the header, the header names each component itself.
  const auto filled = std::find_if_not(row_.cells.rbegin(), row_.cells.rend(), is_empty);
  const auto trailing = static_cast<std::size_t>(filled - row_.cells.rbegin());
  if (vector_sizes_.size() < names_.size() || spread - trailing == names_.size()) return;
  names_.clear();
  for (std::size_t i = 0; i < header_cells_.size(); ++i) {
    if (vector_sizes_[i] == 0) names_.push_back(header_cells_[i]);
    for (std::size_t part = 0; part < vector_sizes_[i]; ++part)
      names_.push_back(header_cells_[i] + '.' + "xyzw"[part]);
  }
}

void RowReader::spread_vectors() {
  CellSplitter spread(separator_);
  for (std::size_t i = 0; i < row_.cells.size(); ++i) {
    const std::size_t size = i < vector_sizes_.size() ? vector_sizes_[i] : 0;
    const std::vector<std::string> parts = size == 0 ? std::vector{row_.cells[i]} : vector_in(row_.cells[i]);
    if (size > 0 && parts.size() != size) {
      throw Error(location(i), fmt::format("this is not a vector of {} numbers, as in the first row", size),
                  "mend or delete the line");
    }
    spread.cells.insert(spread.cells.end(), parts.begin(), parts.end());
    spread.starts.insert(spread.starts.end(), parts.size(), row_.starts[i]);
  }
  row_ = std::move(spread);
}

void RowReader::fit_row() {
  if (!vector_sizes_.empty()) spread_vectors();
  std::vector<std::string>& cells = row_.cells;
  while (cells.size() > names_.size() && cells.back().empty()) cells.pop_back();
  if (cells.size() + 1 == names_.size() && ends_with_events(names_) && !lines_.ending().empty())
    cells.emplace_back();
  if (cells.size() != names_.size()) refuse_ragged_row();
  may_be_cut_ = lines_.ending().empty() && !cells.back().empty() && cells.back().size() < last_cell_size_;
  last_cell_size_ = cells.back().size();
}

void RowReader::refuse_ragged_row() const {
  const std::size_t count = row_.cells.size();
  const std::string message = fmt::format("the row has {}, but the header on line {} has {}",
                                          counted(count, "cell"), header_.line, names_.size());
  if (count < names_.size() && lines_.ending().empty()) {
    throw Error(lines_.location(), message + ": the last line is cut short",
                "have the recorder close its file before the engine quits, or delete the line");
  }
  if (count > names_.size() && separator_ == ',' && !has_plain_point(lines_.text())) {
    throw Error(
        lines_.location(), message + ": its decimal commas cannot be told from its separators",
        "write numbers with a point (in C#, with CultureInfo.InvariantCulture), or put `;` between cells");
  }
  throw Error(
      lines_.location(), message,
      "mend or delete the line; if the cells are split in the wrong places, set `recording.separator`");
}

}  // namespace footfall
