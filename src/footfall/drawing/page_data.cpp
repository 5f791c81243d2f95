#include <footfall/core/text.hpp>
#include <footfall/drawing/page_data.hpp>
#include <footfall/drawing/reduce.hpp>
#include <footfall/drawing/scenery.hpp>

#include <fmt/format.h>

#include <map>

// The JSON is written as text: a tree of millions of values would take many times the traces' memory.

namespace footfall {
namespace {

constexpr int least_kept_frames = 20;
constexpr std::size_t most_events_of_a_frame = 12;
/// Frames times channels, over all runs. It bounds the work that is done before the size is known.
constexpr std::size_t most_page_values = 10'000'000;

/// With no `<` in it, nothing can end the script element or open a comment there.
std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') json += '\\';
    json += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  }
  return json + '"';
}

template <typename Range, typename Function>
std::string json_list(const Range& items, const Function& json_of) {
  std::string json = "[";
  for (const auto& item : items) json.append(json.size() > 1 ? "," : "").append(json_of(item));
  return json + ']';
}

/// Lists of numbers. Repeats are written as [value, count], and equal lists only once.
class ColumnPool {
 public:
  /// Returns the column's index.
  template <typename Function>
  std::size_t add(std::size_t size, const Function& value_at) {
    std::string json = "[";
    for (std::size_t first = 0, end = 0; first < size; first = end) {
      const auto value = value_at(first);
      for (++end; end < size && value_at(end) == value;) ++end;
      if (first > 0) json += ',';
      json += end - first == 1 ? fmt::format("{}", value) : fmt::format("[{},{}]", value, end - first);
    }
    return indices_.try_emplace(json + ']', indices_.size()).first->second;
  }

  [[nodiscard]] std::string json() const {
    std::vector<std::string_view> columns(indices_.size());
    for (const auto& [column, index] : indices_) columns[index] = column;
    return '[' + join(columns, ",") + ']';
  }

 private:
  std::map<std::string, std::size_t> indices_;
};

/// The same for every run, so that each row can be compared with its fellows.
std::vector<int> frames_to_keep(const Figure& figure, int most) {
  std::vector<int> frames;
  const int share = most / static_cast<int>(figure.runs.size());
  for (const FigureRun& run : figure.runs) {
    const Trace& trace = *run.trace;
    const bool is_whole = trace.frames <= most;
    const std::vector<int> keys = key_frames(ActorTrace(trace, 0), is_whole ? most : share);
    frames.insert(frames.end(), keys.begin(), keys.end());
    if (is_whole) continue;
    if (trace.events.size() <= static_cast<std::size_t>(share)) {
      for (const Event& event : trace.events) frames.push_back(event.frame);
    }
    const int focus = figure.difference ? figure.difference->frame : 0;
    for (int frame = std::max(0, focus - most / 16); frame <= focus + most / 4; ++frame)
      frames.push_back(frame);
  }
  put_in_order(frames);
  return frames;
}

std::string events_json(const Trace& trace, const std::vector<int>& frames) {
  std::vector<std::string> entries;
  for (std::size_t row = 0; row < frames.size(); ++row) {
    const std::size_t first = trace.events.first_from(frames[row]);
    const std::size_t end = trace.events.first_from(frames[row] + 1);
    const std::size_t shown_end = std::min(end, first + most_events_of_a_frame);
    for (std::size_t i = first; i < shown_end; ++i) {
      const Event event = trace.events[i];
      entries.push_back(fmt::format("[{},{}{}]", row, json_string(describe_with_reason(event, trace)),
                                    event.kind == EventKind::press ? ',' + json_string(event.name) : ""));
    }
    if (end > shown_end) entries.push_back(fmt::format(R"([{},"and {} more"])", row, end - shown_end));
  }
  return '[' + join(entries, ",") + ']';
}

std::string run_json(const FigureRun& run, const Pen& pen, const std::vector<int>& frames, ColumnPool& pool) {
  const Trace& trace = *run.trace;
  const std::size_t rows = frames.size();
  const auto channel_json = [&](const Channel& channel) {
    const std::size_t column = pool.add(rows, [&](std::size_t row) { return channel.values[frames[row]]; });
    const bool has_labels = channel.kind == ChannelKind::label;
    return fmt::format("[{},{}{}]", json_string(channel.name), column,
                       has_labels ? ',' + json_list(channel.labels, json_string) : "");
  };
  const auto actor_json = [](const TracedActor& actor) {
    return fmt::format(R"({{"name":{},"radius":{},"height":{},"skin":{}}})", json_string(actor.name),
                       actor.body.radius, actor.body.height, actor.body.skin);
  };
  const std::size_t steps =
      pool.add(rows, [&](std::size_t row) { return frames[row] - (row == 0 ? 0 : frames[row - 1]); });
  const std::vector<Visit> visits = visits_of(ActorTrace(trace, 0));
  const std::size_t visit_numbers = pool.add(rows, [&](std::size_t row) {
    return std::ranges::upper_bound(visits, frames[row], {}, &Visit::start) - visits.begin();
  });
  const auto time_at = [&](std::size_t row) { return trace.times[frames[row]]; };
  const std::string times = trace.times.empty() ? "null" : std::to_string(pool.add(rows, time_at));
  const std::string channels = json_list(trace.channels, channel_json);
  return fmt::format(
      R"({{"label":{},"colour":"{}","dashes":[{}],"rate":{},"steps":{},"visits":{},"times":{},)"
      R"("ground":{},"actors":{},"channels":{},"events":{}}})",
      json_string(run.label), pen.colour, pen.dashes, trace.rate, steps, visit_numbers, times,
      trace.level && trace.level->ground ? decimal(*trace.level->ground) : "null",
      json_list(trace.actors, actor_json), channels, events_json(trace, frames));
}

std::string view_json(const Scenery& scenery, const Projection& view, const SeenBoxes& seen) {
  const auto point_json = [](Point2 point) {
    return fmt::format("[{},{}]", static_cast<float>(point.x), static_cast<float>(point.y));
  };
  const auto box_json = [&](const SeenBox& box) {
    const Interval& depth = box.bounds[view.depth];
    return fmt::format(
        R"({{"corners":{},"depth":{}{}}})", json_list(silhouette_of(box.box, view), point_json),
        point_json({depth.low, depth.high}), box.only_in ? fmt::format(R"(,"onlyIn":{})", *box.only_in) : "");
  };
  const Interval& across = scenery.region()[view.across];
  const Interval& up = scenery.region()[view.up];
  return fmt::format(R"({{"across":"{}","up":"{}","region":[{},{}],"boxes":{}}})", "xyz"[view.across],
                     "xyz"[view.up], point_json({across.low, up.low}), point_json({across.high, up.high}),
                     json_list(seen.boxes, box_json));
}

/// The runs and their columns, as members of an object.
std::string runs_json(const Figure& figure, const std::vector<int>& frames) {
  ColumnPool pool;
  std::vector<std::string> runs;
  for (std::size_t i = 0; i < figure.runs.size(); ++i) {
    const std::vector<int> own(frames.begin(),
                               std::ranges::lower_bound(frames, figure.runs[i].trace->frames));
    runs.push_back(run_json(figure.runs[i], run_pens[i], own, pool));
  }
  return fmt::format(R"("runs":[{}],"columns":{})", join(runs, ","), pool.json());
}

}  // namespace

PageData page_data(const Figure& figure, const Fidelity& fidelity) {
  int longest = 0;
  std::size_t channels = 0;
  for (const FigureRun& run : figure.runs) {
    longest = std::max(longest, run.trace->frames);
    channels += run.trace->channels.size();
  }
  const Scenery scenery(figure);
  const SeenBoxes seen = scenery.boxes(fidelity.most_boxes, [](const Region&) { return true; });
  const std::string views =
      view_json(scenery, scenery.side(), seen) + ',' + view_json(scenery, scenery.top(), seen);

  std::vector<int> frames;
  std::string runs;
  const int affordable = static_cast<int>(most_page_values / std::max<std::size_t>(channels, 1));
  for (int most = std::max(1, std::min({longest, fidelity.most_frames, affordable}));; most /= 2) {
    frames = frames_to_keep(figure, most);
    runs = runs_json(figure, frames);
    if (runs.size() + views.size() <= fidelity.most_bytes || most / 2 < least_kept_frames) break;
  }

  std::vector<std::string> notes;
  if (const auto kept = std::ranges::lower_bound(frames, longest) - frames.begin(); kept < longest) {
    notes.push_back(fmt::format(
        "Of {} frames, only {} are here: the player's peaks, and the frames {}. The other frames and their "
        "events are left out.",
        longest, kept, figure.difference ? "around the first difference" : "at the start"));
  }
  if (seen.left_out > 0) notes.push_back(seen.note());
  const std::string difference =
      figure.difference ? fmt::format(R"({{"time":{},"text":{}}})", figure.seconds_to_difference(),
                                      json_string(describe(*figure.difference)))
                        : "null";
  return {fmt::format(R"({{"notes":{},"difference":{},"roleColours":{},"views":[{}],{}}})",
                      json_list(notes, json_string), difference, json_list(role_colours, json_string), views,
                      runs),
          notes.empty()};
}

}  // namespace footfall
