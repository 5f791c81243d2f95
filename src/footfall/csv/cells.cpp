#include <footfall/csv/cells.hpp>
#include <footfall/csv/values.hpp>

#include <algorithm>

namespace footfall {
namespace {

constexpr std::size_t longest_vector = 200;

bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// Spreadsheets skip blanks before a formula. A `'` is guarded too, so that the guard can be told from text.
bool needs_guard(std::string_view text) {
  return !text.empty() && std::string_view("=+-@' \t\r\n").find(text.front()) != std::string_view::npos;
}

}  // namespace

void CellSplitter::split(std::string_view line) {
  cells.clear();
  starts.clear();
  open_ = false;
  split_rest(line);
}

void CellSplitter::resume(std::string_view line_end, std::string_view line) {
  cells.back() += line_end;
  split_rest(line);
}

void CellSplitter::split_rest(std::string_view line) {
  std::string_view rest = line;
  while (cells.size() <= csv_columns) {
    if (!open_) {
      while (!rest.empty() && is_blank(rest.front()) && (rest.front() != '\t' || separator_ != '\t')) {
        rest.remove_prefix(1);
      }
      cells.emplace_back();
      starts.push_back(line.size() - rest.size());
      open_ = rest.starts_with('"');
      if (open_) rest.remove_prefix(1);
    }
    if (open_) take_quoted(rest);
    if (open_) return;
    const std::size_t size = plain_size(rest);
    std::string_view plain = rest.substr(0, size);
    while (!plain.empty() && is_blank(plain.back())) plain.remove_suffix(1);
    cells.back() += plain;
    if (size == rest.size()) return;
    rest.remove_prefix(size + 1);
  }
}

void CellSplitter::take_quoted(std::string_view& rest) {
  while (open_ && !rest.empty()) {
    const bool doubled = rest.starts_with("\"\"");
    open_ = doubled || rest.front() != '"';
    if (open_) cells.back() += rest.front();
    rest.remove_prefix(doubled ? 2 : 1);
  }
}

std::size_t CellSplitter::plain_size(std::string_view rest) const {
  std::size_t vector_size = 0;
  if (rest.starts_with('(') || rest.starts_with('[') || rest.starts_with('<')) {
    const std::size_t close = rest.substr(0, longest_vector).find_first_of(")]>");
    if (close != std::string_view::npos && !vector_in(rest.substr(0, close + 1)).empty()) vector_size = close;
  }
  return static_cast<std::size_t>(std::find(rest.begin() + vector_size, rest.end(), separator_) -
                                  rest.begin());
}

std::string csv_text(std::string_view text) {
  std::string cell = needs_guard(text) ? '\'' + std::string(text) : std::string(text);
  // Besides CSV's own signs: other locales' separators, gnuplot's comment sign, and the start of a vector.
  if (cell.find_first_of(",\"\r\n;\t#([") == std::string::npos && !cell.ends_with(' ')) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace footfall
