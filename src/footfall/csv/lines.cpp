#include <footfall/core/limits.hpp>
#include <footfall/csv/lines.hpp>

#include <algorithm>

namespace footfall {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{1} << 16U;
/// Leaves room for blank lines and comments between the rows.
constexpr int most_lines = 10 * limits::frames;

}  // namespace

LineReader::LineReader(const Path& path) : name_(text_of(path)), file_(path), decoder_(name_) {}

bool LineReader::next() {
  if (!has_more()) return false;
  line_.clear();
  ending_ = {};
  if (++number_ > most_lines)
    throw Error(location(), "the file is past the limit of 100 million lines", "shorten it");
  while (ending_.empty() && has_more()) {
    const std::string_view rest = std::string_view(piece_).substr(used_);
    const auto end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
    line_.append(rest.begin(), end);
    used_ += static_cast<std::size_t>(end - rest.begin());
    if (end != rest.end()) ending_ = piece_[used_++] == '\n' ? "\n" : "\r";
    if (line_.size() > csv_line_bytes) {
      throw Error(Location{name_, number_}, "the line is past the limit of 16 MiB",
                  "write one row on each line");
    }
  }
  if (ending_ == "\r" && has_more() && piece_[used_] == '\n') {
    ending_ = "\r\n";
    ++used_;
  }
  check_text();
  return true;
}

bool LineReader::has_more() {
  while (used_ == piece_.size()) {
    piece_.resize(std::min<std::uint64_t>(buffer_bytes, file_.size() + 1));
    piece_.resize(file_.read(piece_));
    used_ = 0;
    if (piece_.empty()) {
      decoder_.finish();
      return false;
    }
    piece_ = decoder_.decode(std::move(piece_));
  }
  return true;
}

void LineReader::check_text() {
  if (number_ == 1 && (line_.starts_with("PK\3\4") || line_.starts_with("\xD0\xCF\x11\xE0"))) {
    throw Error(Location{name_}, "this is a workbook or an archive, not a CSV file", "save the sheet as CSV");
  }
  if (line_.find('\0') != std::string::npos) {
    throw Error(Location{name_, number_}, "the line holds zero bytes, so this is not text",
                "name a CSV file; if the engine crashed while writing this one, record it again");
  }
  // Files that were joined keep their byte order marks, and old Windows tools end a file with Ctrl-Z.
  if (line_.starts_with("\xEF\xBB\xBF")) line_.erase(0, 3);
  if (line_ == "\x1A") line_.clear();
  if (!is_utf8(line_)) {
    line_ = from_windows_1252(line_);
    met_code_page_ = true;
  }
}

}  // namespace footfall
