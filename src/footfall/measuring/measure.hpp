#pragma once

#include <footfall/measuring/names.hpp>
#include <footfall/motion/motion.hpp>
#include <footfall/trace/trace.hpp>

#include <map>

namespace footfall {

struct Measurement {
  std::string name;
  Reading value;
};

/// "" for the player, "actor.orc." for another actor.
std::string measurement_prefix(const Trace& trace, std::size_t actor);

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
  void measure(std::size_t actor, Family family, std::vector<Measurement>& out);

  const Trace& trace_;
  std::map<std::size_t, Motion> motions_;
  std::map<std::pair<std::size_t, Family>, std::vector<Measurement>> families_;
};

}  // namespace footfall
