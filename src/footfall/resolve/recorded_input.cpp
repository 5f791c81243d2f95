#include <footfall/core/text.hpp>
#include <footfall/core/time.hpp>
#include <footfall/export/recorded_controls.hpp>
#include <footfall/resolve/sections.hpp>

#include <fmt/core.h>

#include <utility>

namespace footfall {
namespace {

/// Makes values that point at the `input_file` line, and count frames at the recording's rate.
struct Maker {
  Origin origin;
  int rate;
  /// An entry that ends on this frame goes on to the end of the run.
  int open_end;

  [[nodiscard]] Value make(Value::Kind kind, double number = 0) const {
    return {.kind = kind, .rate = rate, .number = number, .origin = origin, .key_column = origin.column};
  }
  [[nodiscard]] Value frames(int count) const { return make(Value::Kind::integer, count); }
  [[nodiscard]] Value real(float value) const { return make(Value::Kind::real, widened(value)); }

  [[nodiscard]] Value entry(RecordedTrack::Kind kind, const InputEntry& recorded) const {
    const int length = recorded.end - recorded.start;
    const bool ends = kind != RecordedTrack::Kind::angle && recorded.end != open_end;
    if (kind == RecordedTrack::Kind::button && length == 1 && ends) return frames(recorded.start);
    Value table = make(Value::Kind::table);
    table.put("at", frames(recorded.start));
    if (ends) table.put("for", frames(length));
    if (kind == RecordedTrack::Kind::angle) table.put("value", real(recorded.value.x));
    if (kind == RecordedTrack::Kind::stick) {
      table.put("value", make(Value::Kind::list)).items = {real(recorded.value.x), real(recorded.value.y)};
    }
    return table;
  }
};

}  // namespace

std::optional<Path> take_recorded_input(Value& root, int rate) {
  const Value* name = root.find("input_file");
  if (name == nullptr) return std::nullopt;
  Path file = path_named_by(as_text(*name), name->origin);
  const RecordedInput recorded = read_recorded_controls(file);
  const Maker maker{name->origin, recorded.rate, recorded.is_export ? never : recorded.frames};
  std::erase_if(root.items, [](const Value& item) { return item.key == "input_file"; });

  if (root.find("duration") == nullptr) root.put("duration", maker.frames(recorded.frames));
  const int run_frames = frames_in(as_time(*root.find("duration")), rate);
  Value& input =
      root.find("input") != nullptr ? *root.find("input") : root.put("input", maker.make(Value::Kind::table));
  for (const RecordedTrack& track : recorded.tracks) {
    Value list = maker.make(Value::Kind::list);
    int last_frame = -1;
    for (const InputEntry& entry : track.entries) {
      const int frame = nearest_frame(static_cast<double>(entry.start) / recorded.rate, rate);
      if (frame >= run_frames) break;
      // At a lower rate than the recording's, several of its rows fall on one frame. The last one holds.
      if (std::exchange(last_frame, frame) == frame) list.items.pop_back();
      list.items.push_back(maker.entry(track.kind, entry));
    }
    if (list.items.empty() && !track.entries.empty() && !recorded.is_export) {
      maker.origin.fail(fmt::format("all of the file's `{}` input comes after the last frame", track.control),
                        "count its times in seconds from the start of the run, or make the duration longer");
    }
    if (list.items.empty()) continue;
    if (const Value* written = as_table(input).find(track.control)) {
      written->key_origin().fail(fmt::format("`{}` is in the input_file too", track.control),
                                 "remove one of the two");
    }
    input.put(track.control, std::move(list));
  }
  return file;
}

}  // namespace footfall
