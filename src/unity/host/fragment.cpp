#include <footfall/core/text.hpp>
#include <footfall/core/time.hpp>
#include <footfall/files/toml/document.hpp>

#include <fmt/format.h>
#include <unity/host/fragment.hpp>

namespace footfall::unity {
namespace {

constexpr std::size_t most_workarounds = 40;

constexpr std::string_view tolerances = R"(
# A change to what is only seen, or to the order of a sum, is no regression.
[tolerance]
ignore = ["clip", "clip_time", "animation"{}]
position = 0.001
velocity = 0.01
angle = 0.01
)";

/// A JSON string is a TOML string too.
std::string toml_of(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string keys_of(const Candidate& player) {
  if (!player.components.empty()) return fmt::format("components = {}\n", toml_of(player.components));
  std::string toml = fmt::format("scene = {}\nobject = {}\n", toml_of(player.scene), toml_of(player.object));
  if (!player.prefab.empty()) toml += fmt::format("prefabs = [{{ path = {} }}]\n", toml_of(player.prefab));
  if (!player.boot_call.empty())
    toml += fmt::format("calls = [{{ at = \"boot\", method = {} }}]\n", toml_of(player.boot_call));
  if (!player.next_scene.empty()) {
    toml += fmt::format("calls = [{{ at = \"boot\", method = \"SceneManager.LoadScene\", with = [{}] }}]\n",
                        toml_of(player.next_scene));
  }
  return toml;
}

std::string list_with_reasons(std::string_view comment, std::string_view key,
                              const std::map<std::string, std::string>& reasons) {
  if (reasons.empty()) return "";
  std::string toml = fmt::format("# {}\n{} = [\n", comment, key);
  for (const auto& [name, reason] : reasons)
    toml += fmt::format("  {},  # {}\n", toml_of(name), printable(reason));
  return toml + "]\n";
}

}  // namespace

std::string Fragment::text() const {
  std::string toml =
      "# Shared by the scenarios. `footfall controllers scenarios/stand.toml` lists the controls and the "
      "tuning.\n";
  if (aims_camera) {
    toml +=
        "\n# The player steers by a camera that footfall does not run, so the scenarios aim it.\n"
        "input.camera_yaw = [{ at = 0, value = 0 }]\n\n";
  }
  const Path from_scenarios = real_path(project).lexically_proximate(real_path(path_from(folder)));
  toml += fmt::format("[player]\ncontroller = \"unity\"\n\n[unity]\nproject = {}\n{}",
                      toml_of(text_of(from_scenarios)), keys_of(player.value()));
  for (const auto& [control, keys] : controls)
    toml += fmt::format("controls.{} = {}\n", control, toml_of(keys));
  toml += list_with_reasons("These threw in a trial run. The game goes on past them, as it would in Unity.",
                            "allow_errors", allowed_errors);
  toml += list_with_reasons("footfall cannot run these. Check that none affects how the player moves.",
                            "skip", skips);
  // Whether a 2D game flips its sprite or its Transform, it moves the same.
  return toml + fmt::format(tolerances, is_2d ? R"(, "yaw")" : "");
}

Value Fragment::document() const {
  if (!player) return read_document(path_from(path()));
  Value root = parse_toml(std::make_shared<const Source>(Source{path(), text()}));
  stamp_rate(root, default_rate);
  return root;
}

bool Fragment::work_around(const StopReport& stop) {
  if (!player) return false;
  if (stop.cure.find("camera_yaw") != std::string::npos && !std::exchange(aims_camera, true)) return true;
  return !stop.may_move_player && force_past(stop);
}

bool Fragment::force_past(const StopReport& stop) {
  if (!player || skips.size() + allowed_errors.size() >= most_workarounds) return false;
  // A script that goes on after an exception does more of its work than one that is skipped.
  if (!stop.thrower.empty() && allowed_errors.emplace(stop.thrower, stop.message).second) return true;
  return !stop.skippable.empty() && skips.emplace(stop.skippable, stop.message).second;
}

std::string name_of(const Candidate& candidate) {
  if (!candidate.components.empty()) return "a new object with " + join(candidate.components, ", ");
  if (!candidate.prefab.empty()) return fmt::format("{}, added to {}", candidate.prefab, candidate.scene);
  if (!candidate.next_scene.empty())
    return fmt::format("`{}` in {}, after {}", candidate.object, candidate.next_scene, candidate.scene);
  const std::string call = candidate.boot_call.empty() ? "" : ", after " + candidate.boot_call;
  return fmt::format("`{}` in {}{}", candidate.object, candidate.scene, call);
}

}  // namespace footfall::unity
