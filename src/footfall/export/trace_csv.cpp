#include <footfall/core/text.hpp>
#include <footfall/csv/cells.hpp>
#include <footfall/export/event_text.hpp>
#include <footfall/export/trace_csv.hpp>

namespace footfall {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 18U;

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

}  // namespace footfall
