#include <footfall/core/text.hpp>
#include <footfall/csv/cells.hpp>
#include <footfall/csv/column_names.hpp>
#include <footfall/csv/header.hpp>
#include <footfall/csv/lines.hpp>
#include <footfall/csv/values.hpp>

#include <algorithm>
#include <set>

namespace footfall {
namespace {

constexpr int lines_searched = 200;

/// How one line reads with one separator.
struct Candidate {
  HeaderPlace place;
  /// Distinct meanings among its cells.
  std::size_t known = 0;
  std::size_t cells = 0;
  bool has_numbers = false;
};

Candidate weigh(const LineReader& lines, char separator, const Recording& recording) {
  constexpr std::size_t cells_weighed = 500;
  CellSplitter row(separator);
  row.split(lines.text());
  Candidate candidate{{lines.number(), separator}};
  std::set<std::string_view> keys;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    if (++candidate.cells > cells_weighed) break;
    if (number_in<double>(cell, decimal_mark_in(cell))) {
      candidate.has_numbers = true;
      continue;
    }
    for (const auto& [key, name] : recording.columns) {
      if (lower_case(name) == lower_case(cell)) keys.insert(key);
    }
    if (lower_case(cell).starts_with("input.")) keys.insert("input");
    keys.insert(meaning_of(cell).key);
  }
  keys.erase("");
  candidate.known = keys.size();
  return candidate;
}

Candidate best_reading(const LineReader& lines, std::string_view separators, const Recording& recording) {
  Candidate best;
  for (const char separator : separators) {
    if (best.cells > 0 && lines.text().find(separator) == std::string::npos) continue;
    const Candidate next = weigh(lines, separator, recording);
    if (std::pair(next.known, next.cells) > std::pair(best.known, best.cells)) best = next;
  }
  return best;
}

/// With no known name anywhere, the result is the line of text above the first numbers.
Candidate search(std::string_view separators, const Recording& recording) {
  LineReader lines(recording.file);
  Candidate best;
  bool rows_began = false;
  for (int seen = 0; seen < lines_searched && lines.next();) {
    if (trimmed(lines.text()).empty()) continue;
    ++seen;
    const Candidate next = best_reading(lines, separators, recording);
    if (next.has_numbers && next.known <= std::max<std::size_t>(best.known, 1)) {
      rows_began = rows_began || (best.cells > 0 && next.cells >= best.cells);
      if (rows_began && best.known >= 2) break;
    } else if (next.known > best.known ||
               (next.known == best.known && next.cells >= best.cells && !rows_began)) {
      best = next;
      rows_began = false;
    }
  }
  return best;
}

}  // namespace

HeaderPlace find_header(const Recording& recording) {
  Candidate best = search(recording.separator ? std::string(1, *recording.separator) : "\t;|,", recording);
  if (best.known < 2 && best.cells < 2 && !recording.separator) {
    // Last, because a title's words would otherwise pass for columns.
    if (const Candidate spaced = search(" ", recording); spaced.known >= 2) best = spaced;
  }
  if (best.cells == 0) {
    throw Error(Location{text_of(recording.file)}, "the file has no header",
                "start it with a line that names the columns, such as `time,state,x,y,z,grounded`");
  }
  return best.place;
}

}  // namespace footfall
