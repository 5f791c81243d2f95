#include <footfall/measuring/measure.hpp>

namespace footfall {

std::string measurement_prefix(const Trace& trace, std::size_t actor) {
  return actor == 0 ? "" : "actor." + trace.actors[actor].name + '.';
}

void Measurer::measure(std::size_t actor, const Family& family, std::vector<Measurement>& out) {
  family.measure({ActorTrace(trace_, actor), motions_[actor], measurement_prefix(trace_, actor), out});
}

Reading Measurer::read(std::string_view name) {
  const std::optional<MeasurementName> parsed = parse_measurement_name(name);
  if (!parsed) return {};
  const auto actor = parsed->actor.empty()
                         ? trace_.actors.begin()
                         : std::ranges::find(trace_.actors, parsed->actor, &TracedActor::name);
  if (actor == trace_.actors.end()) return {};
  const auto index = static_cast<std::size_t>(actor - trace_.actors.begin());
  const auto [family, is_new] = families_.try_emplace({index, parsed->family});
  if (is_new) measure(index, *parsed->family, family->second);
  const auto found = std::ranges::find(family->second, name, &Measurement::name);
  return found != family->second.end() ? found->value : parsed->family->if_absent;
}

std::vector<Measurement> Measurer::all() {
  std::vector<Measurement> measurements;
  for (std::size_t actor = 0; actor < trace_.actors.size(); ++actor) {
    for (const Family& family : families()) {
      if (family.is_listed) measure(actor, family, measurements);
    }
  }
  return measurements;
}

}  // namespace footfall
