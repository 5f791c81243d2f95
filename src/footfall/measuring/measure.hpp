#pragma once

#include <footfall/measuring/names.hpp>
#include <footfall/motion/motion.hpp>

#include <algorithm>
#include <cfloat>
#include <map>

namespace footfall {

struct Measurement {
  std::string name;
  Reading value;
};

/// "" for the player, "actor.orc." for another actor.
std::string measurement_prefix(const Trace& trace, std::size_t actor);

/// Takes one actor's measurements under a prefix, such as `actor.orc.jump2.`.
class Sheet {
 public:
  Sheet(const ActorTrace& rows, std::optional<Motion>& motion, std::string prefix,
        std::vector<Measurement>& out)
      : actor(rows), motion_(motion), prefix_(std::move(prefix)), out_(out) {}

  [[nodiscard]] const Motion& motion() const {
    return motion_ ? *motion_ : motion_.emplace(motion_of(actor));
  }

  /// The sheet of item `index` of a numbered series.
  [[nodiscard]] Sheet item(std::string_view stem, std::size_t index) const {
    return {actor, motion_, named(stem) + std::to_string(index + 1) + '.', out_};
  }

  void add(std::string_view name, Reading value) const { out_.push_back({named(name), std::move(value)}); }
  void count(std::string_view name, std::size_t count) const { add(name, static_cast<float>(count)); }
  void number(std::string_view name, std::optional<float> value) const {
    // Differences of huge coordinates can overflow, and -0 must read as 0.
    add(name, value ? Reading(std::clamp(*value, -FLT_MAX, FLT_MAX) + 0.0F) : Reading());
  }
  /// The frames from one frame to another, and their twin in seconds.
  void frames(std::string_view name, std::optional<int> from, std::optional<int> to) const {
    const bool occurred = from && to;
    add(name, occurred ? Reading(static_cast<float>(*to - *from)) : Reading());
    out_.push_back(
        {named(name).append(seconds_suffix),
         occurred ? Reading(static_cast<float>(actor.trace.seconds_between(*from, *to))) : Reading()});
  }
  void frame(std::string_view name, std::optional<int> frame) const { frames(name, 0, frame); }

  const ActorTrace& actor;

 private:
  [[nodiscard]] std::string named(std::string_view name) const { return std::string(prefix_).append(name); }

  std::optional<Motion>& motion_;
  std::string prefix_;
  std::vector<Measurement>& out_;
};

/// Works out a trace's measurements, each family only when it is asked for. The trace must outlive it.
class Measurer {
 public:
  explicit Measurer(const Trace& trace) : trace_(trace) {}

  /// The value of any valid name: none, or a count of 0, if it did not occur.
  Reading read(std::string_view name);
  /// Every actor's measurements of what occurred, in the manual's order, without hazards.
  /// A twin in seconds comes right after the count of frames that it belongs to.
  std::vector<Measurement> all();

 private:
  void measure(std::size_t actor, const Family& family, std::vector<Measurement>& out);

  const Trace& trace_;
  std::map<std::size_t, std::optional<Motion>> motions_;
  std::map<std::pair<std::size_t, const Family*>, std::vector<Measurement>> families_;
};

}  // namespace footfall
