#include <unity/host/record_json.hpp>
#include <unity/host/reply.hpp>

namespace footfall {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Body, radius, height, skin, step, slope, min_move)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CodeSite, kind, file, line, method, text, is_changeable, value, is_whole,
                                   is_limit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Prop, box, prefab, object)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LogLine, frame, level, text, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScriptCall, file, line, method)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Deed, frame, kind, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScriptReport, log, scripts, deeds)

namespace unity {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StopReport, file, line, key, message, cure, skippable, thrower,
                                   may_move_player, first, frame, is_timeout, calls)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Candidate, score, scene, object, components, prefab, boot_call, next_scene)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SurveyResult, candidates, unread)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PossibleState, name, is_base)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ActorDescription, path, kind, is_flat, box_width, body, start, is_staged,
                                   is_placed_by_game, state_path, states)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TunableValue, name, value, is_whole, is_players, field)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FoundControl, name, source, is_stick, binding)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SceneBox, box, pivot)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameDescription, actors, tuning, controls, fixed_step, is_top_down, boxes,
                                   order, scripts, components, wall_layer, wall_tag, inert, files, early_stop)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameEvent, frame, actor, kind, name, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ColliderChange, name, path)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunRecord, frames, events, changes, has_placed, notes, errors, late_files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProbeList, sites, names, branches_left_out)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, doing, stop, survey, description, own_code, props, record,
                                   inspection)

Reply parse_reply(std::string_view line) {
  const Json json = Json::parse(line);
  Reply reply = json;
  if (reply.record) {
    reply.record->samples.resize(json.at("record").at("samples"));
    reply.record->visits.resize(json.at("record").at("visits"));
  }
  return reply;
}

std::optional<int> first_difference(const RunRecord& a, const RunRecord& b) {
  const auto same_bytes = std::ranges::mismatch(a.samples, b.samples).in1 - a.samples.begin();
  int frame = static_cast<int>(static_cast<std::size_t>(same_bytes) / a.bytes_a_frame());
  const auto [in_a, in_b] = std::ranges::mismatch(a.events, b.events);
  if (in_a != a.events.end()) frame = std::min(frame, in_a->frame);
  if (in_b != b.events.end()) frame = std::min(frame, in_b->frame);
  return frame < a.frames ? std::optional(frame) : std::nullopt;
}

}  // namespace unity
}  // namespace footfall
