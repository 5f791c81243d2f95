#include <footfall/core/text.hpp>
#include <footfall/storage/csv_export.hpp>
#include <footfall/storage/event_text.hpp>

namespace footfall {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 18U;

/// Spreadsheets skip blanks before a formula. A `'` is guarded too, so that the guard can be told from text.
bool needs_guard(std::string_view text) {
  return !text.empty() && std::string_view("=+-@' \t\r\n").find(text.front()) != std::string_view::npos;
}

std::string header_line(const Trace& trace) {
  std::string line = "frame,time,";
  for (const Channel& channel : trace.channels) {
    line += csv_text(channel.name) + (channel.name == "state" ? ",state_id," : ",");
  }
  return line + "events\n";
}

/// Makes a channel's cells. Most values repeat the row before, and are not formatted again.
class CellMaker {
 public:
  explicit CellMaker(const Channel& channel) : channel_(channel) {}

  const std::string& at(int frame) {
    const float value = channel_.values[frame];
    if (frame == 0 || value != channel_.values[frame - 1]) {
      cell_ = channel_.kind == ChannelKind::label ? csv_text(channel_.label_at(frame)) : decimal(value);
      if (channel_.name == "state") cell_ += ',' + decimal(value);
      cell_ += ',';
    }
    return cell_;
  }

 private:
  const Channel& channel_;
  std::string cell_;
};

}  // namespace

void export_csv(const Trace& trace, const Sink& sink) {
  std::vector<CellMaker> cells(trace.channels.begin(), trace.channels.end());
  std::string piece = header_line(trace);
  for (int frame = 0; frame < trace.frames; ++frame) {
    piece += std::to_string(frame) + ',';
    piece += decimal(trace.time_of(frame)) + ',';
    for (CellMaker& cell : cells) piece += cell.at(frame);
    piece += csv_text(events_text(trace, frame)) + '\n';
    if (piece.size() >= piece_bytes || frame + 1 == trace.frames) {
      sink(piece);
      piece.clear();
    }
  }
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
