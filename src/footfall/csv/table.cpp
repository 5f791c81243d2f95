#include <footfall/core/limits.hpp>
#include <footfall/csv/rows.hpp>
#include <footfall/csv/table.hpp>
#include <footfall/csv/values.hpp>
#include <footfall/trace/validate.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace footfall {
namespace {

bool is_numeric(CellType type) { return type != CellType::text && type != CellType::skipped; }

/// What a column's numbers show of one sign, '.' or ','.
struct MarkUse {
  /// The first row in which a number seems to use it for decimals.
  std::optional<std::size_t> row;
  /// Whether any number can mean nothing else by it.
  bool is_sure = false;
};

struct Findings {
  MarkUse point;
  MarkUse comma;
  bool has_numbers = false;
  bool has_text = false;
  bool has_blanks = false;

  void add(const std::string& cell, std::size_t row, std::optional<char> decimal) {
    const char mark = decimal_mark_in(cell);
    // A number with the wrong mark counts too, so that it is refused and does not turn its column into text.
    const bool is_number = number_in<double>(cell, mark) || (decimal && number_in<double>(cell, *decimal));
    (cell.empty() ? has_blanks : is_number ? has_numbers : has_text) = true;
    if (!is_number || mark == 0) return;
    MarkUse& use = mark == '.' ? point : comma;
    if (!use.row) use.row = row;
    use.is_sure = use.is_sure || !may_be_thousands(cell);
  }
};

CellType settled_type(const Column& column, const Findings& found, std::vector<std::string>& notes) {
  if (column.type != CellType::any) return column.type;
  if (!found.has_numbers && !found.has_text) return CellType::skipped;
  if (column.name.empty()) {
    notes.emplace_back("left out a column that has no name");
    return CellType::skipped;
  }
  if (!found.has_text && !found.has_blanks) return CellType::number;
  if (found.has_numbers)
    notes.push_back(fmt::format("kept `{}` as text, since not every cell is a number", column.name));
  return CellType::text;
}

/// Each column has its own mark: Unity writes vectors with points and plain floats with the locale's commas.
/// One whose numbers all look like 1,234 goes by the rest of the file. The result is a row that is in doubt.
std::optional<std::size_t> doubtful_row(const Findings& column, const Findings& file, char separator) {
  if (column.point.row && column.comma.row) return std::max(*column.point.row, *column.comma.row);
  if (column.comma.row) return file.comma.is_sure ? std::nullopt : column.comma.row;
  const bool points_may_group = !file.point.is_sure && (file.comma.is_sure || separator != ',');
  return points_may_group ? column.point.row : std::nullopt;
}

[[noreturn]] void refuse_cell(const RowReader& reader, std::size_t column, std::string_view wanted,
                              std::string_view cure = "mend or delete the line") {
  constexpr std::size_t longest_shown = 60;
  const std::string& cell = reader.cells()[column];
  throw Error(reader.location(column),
              fmt::format("`{}` needs {}, but has {}", reader.names()[column], wanted,
                          cell.empty() ? "an empty cell" : '`' + cell.substr(0, longest_shown) + '`'),
              fmt::format("{}; if the column means something else, set `recording.columns`", cure));
}

/// Fills one column, cell by cell.
class Filler {
 public:
  Filler(Column& column, std::size_t index, char mark, std::size_t rows)
      : column_(column), index_(index), mark_(mark) {
    if (column.type == CellType::time) column.times.reserve(rows);
    if (column.type != CellType::time && column.type != CellType::skipped) column.values.reserve(rows);
  }

  /// `bytes_left` is the memory that new labels may still take.
  void add(const RowReader& reader, std::uint64_t& bytes_left) {
    const std::string& cell = reader.cells()[index_];
    if (column_.type == CellType::text) {
      add_label(reader, unguarded(cell), bytes_left);
    } else if (column_.type == CellType::time) {
      std::optional<double> time = number_in<double>(cell, mark_);
      if (!time) time = clock_seconds_in(cell);
      if (!time)
        refuse_cell(reader, index_, "a number",
                    R"(write seconds, or set `recording.rate` and `recording.columns.time = ""`)");
      column_.times.push_back(*time);
    } else if (column_.type != CellType::skipped) {
      const std::optional<float> value = number_in<float>(cell, mark_);
      if (column_.type == CellType::flag && value != 0.0F && value != 1.0F)
        refuse_cell(reader, index_, "0, 1, true or false", "write it as 0 or 1");
      if (!value) refuse_cell(reader, index_, "a number");
      column_.values.push_back(*value);
    }
  }

 private:
  void add_label(const RowReader& reader, std::string_view label, std::uint64_t& bytes_left) {
    auto known = indices_.find(label);
    if (known == indices_.end()) {
      const std::size_t bytes = 2 * (label.size() + 2 * sizeof(std::string));
      if (bytes > bytes_left) {
        throw Error(reader.location(index_), "the file's text is past the limit of 2 GiB of traces in memory",
                    "shorten the recording, or leave this column out");
      }
      bytes_left -= bytes;
      known = indices_.emplace(label, static_cast<float>(column_.labels.size())).first;
      column_.labels.emplace_back(label);
    }
    column_.values.push_back(known->second);
  }

  Column& column_;
  std::size_t index_;
  char mark_;
  std::map<std::string, float, std::less<>> indices_;
};

}  // namespace

CsvTable::CsvTable(const Recording& recording)
    : file_(recording.file), decimal_(recording.decimal), place_(find_header(recording)) {
  const RowReader reader(file_, place_);
  header_ = reader.header();
  for (std::size_t i = 0; i < reader.names().size(); ++i) {
    columns.push_back({std::string(unguarded(reader.names()[i])), reader.cells()[i]});
  }
}

void CsvTable::load(std::vector<std::string>& notes) {
  const std::vector<char> marks = survey(notes);
  std::vector<Filler> fillers;
  fillers.reserve(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) fillers.emplace_back(columns[i], i, marks[i], rows_);
  std::uint64_t bytes_left = limits::trace_bytes - std::uint64_t{rows_} * columns.size() * sizeof(float);

  RowReader reader(file_, place_);
  bool more = reader.names().size() == columns.size();
  std::size_t row = 0;
  for (; more && row < rows_; ++row, more = reader.next()) {
    for (Filler& filler : fillers) filler.add(reader, bytes_left);
  }
  if (more || row < rows_) {
    throw Error(Location{header_.file}, "the file changed while it was read",
                "wait for the engine to finish");
  }
  std::ranges::move(reader.notes(), std::back_inserter(notes));
}

std::vector<char> CsvTable::survey(std::vector<std::string>& notes) {
  std::vector<Findings> findings(columns.size());
  RowReader reader(file_, place_);
  for (bool more = reader.names().size() == columns.size(); more; more = reader.next()) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (is_numeric(columns[i].type)) findings[i].add(reader.cells()[i], rows_, decimal_);
    }
    if (!fits_in_memory(++rows_, columns.size())) {
      throw Error(reader.location(0),
                  "the file is past the limit of 10 million frames, or of 2 GiB of traces in memory",
                  "shorten the recording");
    }
  }

  Findings file;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].type = settled_type(columns[i], findings[i], notes);
    if (!is_numeric(columns[i].type)) findings[i] = {};
    file.point.is_sure |= findings[i].point.is_sure;
    file.comma.is_sure |= findings[i].comma.is_sure;
  }
  std::vector<char> marks;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (const auto row = doubtful_row(findings[i], file, place_.separator); row && !decimal_) {
      throw Error(
          locate(*row, i),
          fmt::format("cannot tell whether `{}` has a decimal point or a decimal comma", columns[i].name),
          "set `recording.decimal` to \".\" or \",\"; the other sign then groups thousands");
    }
    marks.push_back(decimal_.value_or(findings[i].comma.row ? ',' : '.'));
  }
  return marks;
}

std::vector<std::string> CsvTable::names() const {
  std::vector<std::string> all(columns.size());
  std::ranges::transform(columns, all.begin(), &Column::name);
  return all;
}

Location CsvTable::locate(std::size_t row, std::size_t column) const {
  RowReader reader(file_, place_);
  while (row > 0 && reader.next()) --row;
  return reader.location(column);
}

}  // namespace footfall
