#include <footfall/resolve/keys.hpp>
#include <footfall/scenario/recording.hpp>

#include <algorithm>
#include <cassert>

namespace footfall {

std::span<const TableKeys> scenario_tables() {
  static const std::vector<TableKeys> tables{
      {"", {"format",  "description", "include", "tags",   "rate",      "fixed_rate", "duration",
            "compare", "input_file",  "world",   "player", "actor",     "input",      "events",
            "camera",  "recording",   "expect",  "sweep",  "tolerance", "hazards"}},
      {"world", {"ground", "boxes"}},
      {"player", {"controller", "position", "yaw", "tuning", "body"}},
      {"player.body", {"radius", "height", "skin", "step", "slope", "min_move", "air_step"}},
      {"world.boxes.*", {"center", "size", "rotation", "name"}},
      {"input.*.*", {"at", "for", "every", "value"}},
      {"events", {"impulse", "message"}},
      {"events.impulse.*", {"at", "value", "actor"}},
      {"events.message.*", {"at", "name", "delay", "actor"}},
      {"camera", {"look_height", "radius", "blend", "shots"}},
      {"camera.shots.*", {"name", "offset", "rail", "damping", "states"}},
      {"recording",
       {"file", "columns", "roles", "up", "scale", "rate", "separator", "decimal", "time_scale", "encoding"}},
      {"recording.columns", {recording_column_keys.begin(), recording_column_keys.end()}},
      {"sweep.*", {"vary", "watch", "expect"}},
      {"tolerance", {"position", "velocity", "angle", "channels", "measurements"}},
      {"hazards", {"allow"}},
  };
  return tables;
}

const std::vector<std::string_view>& keys_of(std::string_view path) {
  const std::span<const TableKeys> tables = scenario_tables();
  const auto table = std::ranges::find(tables, path, &TableKeys::path);
  assert(table != tables.end());
  return table->keys;
}

}  // namespace footfall
