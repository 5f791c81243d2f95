#include <unity/host/job.hpp>
#include <unity/host/record_json.hpp>

namespace footfall {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Level, ground, boxes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InputEntry, start, end, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CodeChange, site, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Leash, path, stride, length)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StagedPrefab, path, position, yaw, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StagedCall, frame, method, arguments)

namespace unity {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NamedText, name, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GamePlan, scene, object, components, keeps_level, actors, state, channels,
                                   controls, order, wake_order, skip, allow_errors, prefabs, boot_calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FrameClock, frames, rate, first_length, times)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ActorStart, start, is_placed_by_game, state_path)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TunedValue, name, text, is_players)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DueMessage, frame, actor, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunPlan, clock, course, scene_offset, actors, tuning, controls, input,
                                   camera_yaw, pointer, messages, calls, checks_guesses, code_changes, leash)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InspectionPlan, frame, actor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Job, project, encoding, game, run, probed, inspect, cache, scratch,
                                   edition)

std::string text_of_job(const Job& job) {
  return Json(job).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace unity
}  // namespace footfall
