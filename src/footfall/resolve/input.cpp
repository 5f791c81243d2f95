#include <footfall/core/time.hpp>
#include <footfall/resolve/fields.hpp>
#include <footfall/resolve/sections.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace footfall {
namespace {

enum class TrackKind { button, stick, angle };

/// The frame of an `at`, which must be within the run.
int read_start(const Value& at, const Scenario& scenario) {
  const int frame = nearest_frame(as_time(at), scenario.rate);
  if (frame >= scenario.frames) {
    at.origin.fail(fmt::format("this is on frame {}, after the last frame, {}", frame, scenario.frames - 1),
                   "make the duration longer (a bare number is frames, not seconds), or remove the entry");
  }
  return frame;
}

double read_length(const Value& value) {
  const double seconds = as_time(value);
  if (seconds == 0) refuse(value, "longer than 0");
  return seconds;
}

class TrackReader {
 public:
  TrackReader(TrackKind kind, const Scenario& scenario) : kind_(kind), scenario_(scenario) {}

  InputTrack read(const Value& list) {
    for (const Value& entry : as_list(list, example())) read_entry(entry);
    const auto start = [](const Placed& placed) { return placed.entry.start; };
    if (!std::ranges::is_sorted(placed_, {}, start)) std::ranges::stable_sort(placed_, {}, start);

    InputTrack track;
    track.reserve(placed_.size());
    for (const auto& [entry, source] : placed_) {
      // A stick or an angle with no end lasts until the next entry.
      if (!track.empty() && track.back().end == never)
        track.back().end = std::max(entry.start, track.back().start + 1);
      if (!track.empty() && track.back().end > entry.start) refuse_overlap(*source, entry.start);
      track.push_back(entry);
    }
    return track;
  }

 private:
  struct Placed {
    InputEntry entry;
    const Value* source;
  };

  [[nodiscard]] std::string_view example() const {
    if (kind_ == TrackKind::button) return "[10, { at = 30, for = 5 }]";
    return kind_ == TrackKind::stick ? "[{ at = 5, for = 60, value = [0, 1] }]" : "[{ at = 0, value = 90 }]";
  }

  [[noreturn]] void refuse_overlap(const Value& source, int frame) const {
    source.origin.fail(
        fmt::format("this entry overlaps another on frame {}, at {} frames a second", frame, scenario_.rate),
        "move it, or end the other sooner with `for`");
  }

  void place(InputEntry entry, const Value& source) {
    // More entries than frames must overlap, and saying so now bounds the memory.
    if (std::ssize(placed_) >= scenario_.frames) refuse_overlap(source, entry.start);
    placed_.push_back({entry, &source});
  }

  void forbid(const Value& entry, std::string_view key) const {
    if (const Value* value = entry.find(key)) {
      throw UnknownKey(value->key_origin(), fmt::format("an entry of this control takes no `{}`", key),
                       fmt::format("write it as in {}", example()));
    }
  }

  void read_entry(const Value& entry) {
    if (!entry.is_table()) {
      if (kind_ != TrackKind::button) refuse(entry, "a table", fmt::format("write it as in {}", example()));
      const int start = read_start(entry, scenario_);
      return place({start, start + 1, {1, 0}}, entry);
    }
    as_table(entry, "input.*.*");
    forbid(entry, kind_ == TrackKind::button ? "value" : "every");
    if (kind_ == TrackKind::angle) forbid(entry, "for");

    const Value& at = required(entry, "at", "at = 10");
    const int start = read_start(at, scenario_);
    const Value* length = entry.find("for");
    const double run_seconds = static_cast<double>(scenario_.frames) / scenario_.rate;
    const double end_seconds = length != nullptr ? as_time(at) + read_length(*length) : run_seconds;
    if (const Value* every = entry.find("every")) return place_taps(as_time(at), end_seconds, *every);

    const bool is_open = length == nullptr && kind_ != TrackKind::button;
    const int end = std::clamp(nearest_frame(end_seconds, scenario_.rate), start + 1, scenario_.frames);
    place({start, is_open ? never : end, value_of(entry)}, entry);
  }

  void place_taps(double first, double end, const Value& every) {
    constexpr double same_moment = 1e-7;  // seconds
    const double period = read_length(every);
    for (int tap = 0; tap == 0 || first + tap * period < end - same_moment; ++tap) {
      const int frame = nearest_frame(first + tap * period, scenario_.rate);
      if (frame >= scenario_.frames) break;
      place({frame, frame + 1, {1, 0}}, every);
    }
  }

  [[nodiscard]] Vec2 value_of(const Value& entry) const {
    if (kind_ == TrackKind::button) return {1, 0};
    if (kind_ == TrackKind::stick) return as_vec2(required(entry, "value", "value = [0, 1]"), {-1000, 1000});
    return {as_float(required(entry, "value", "value = 90"), angle_range, "deg"), 0};
  }

  TrackKind kind_;
  const Scenario& scenario_;
  std::vector<Placed> placed_;
};

std::size_t read_actor_index(const Value& entry, const Scenario& scenario) {
  const Value* actor = entry.find("actor");
  if (actor == nullptr) return 0;
  std::vector<std::string_view> names;
  names.reserve(scenario.actors.size());
  for (const ActorPlan& plan : scenario.actors) names.emplace_back(plan.name);
  return as_choice(*actor, names);
}

}  // namespace

void read_input(const Value& table, const Description& player, Scenario& scenario) {
  for (const Value& track : as_table(table).items) {
    if (track.key == "camera_yaw") {
      scenario.camera_yaw = TrackReader(TrackKind::angle, scenario).read(track);
      continue;
    }
    const auto control = std::ranges::find(player.controls, track.key, &Control::name);
    if (control == player.controls.end()) {
      std::vector<std::string_view> names;
      names.reserve(player.controls.size() + 1);
      for (const Control& known : player.controls) names.emplace_back(known.name);
      names.emplace_back("camera_yaw");
      refuse_key(track, player.name + " control", names);
    }
    scenario.input[static_cast<std::size_t>(control - player.controls.begin())] =
        TrackReader(control->is_stick ? TrackKind::stick : TrackKind::button, scenario).read(track);
  }
}

void read_script(const Value& table, Scenario& scenario) {
  if (const Value* impulses = as_table(table, "events").find("impulse")) {
    for (const Value& entry : as_list(*impulses, "[{ at = 40, value = [3, 0, 0] }]")) {
      as_table(entry, "events.impulse.*");
      scenario.impulses.push_back(
          {read_start(required(entry, "at", "at = 40"), scenario), read_actor_index(entry, scenario),
           as_vec3(required(entry, "value", "value = [3, 0, 0]"), {-10000, 10000}, "m/s"), entry.origin});
    }
    std::ranges::stable_sort(scenario.impulses, {}, &ScriptedImpulse::frame);
  }
  if (const Value* messages = table.find("message")) {
    for (const Value& entry : as_list(*messages, R"([{ at = 50, name = "Taunt" }])")) {
      as_table(entry, "events.message.*");
      const Value& name = required(entry, "name", R"(name = "Taunt")");
      if (as_text(name).empty()) refuse(name, "a name, not empty");
      const int frame = read_start(required(entry, "at", "at = 50"), scenario);
      const Value* delay = entry.find("delay");
      const int delay_frames = delay != nullptr ? frames_in(as_time(*delay), scenario.rate) : 0;
      if (frame + delay_frames >= scenario.frames) {
        entry.origin.fail("this message is due after the last frame", "make the duration longer");
      }
      scenario.messages.push_back({frame, read_actor_index(entry, scenario), name.text, delay_frames});
    }
    std::ranges::stable_sort(scenario.messages, {}, &ScriptedMessage::frame);
  }
}

}  // namespace footfall
