#include <footfall/data/inference/attacks.hpp>
#include <footfall/data/inference/role_names.hpp>
#include <footfall/data/inference/states.hpp>

#include <algorithm>
#include <span>

namespace footfall {
namespace {

/// What each visit to a state means.
class Meanings {
 public:
  Meanings(const Trace& trace, const GameStates& states, const MotionRoles& motion, bool is_top_down)
      : states_(states), motion_(motion), is_top_down_(is_top_down) {
    for (const std::string& name : states.names) learn({0, name});
    for (const StateEntry& entry : states.entries) learn(entry);
    // Where some states are unknown, only a jump in none of these shows that the game has no state for one.
    const bool may_have_jump_state =
        states.names.empty() && std::ranges::count(motion.roles, Role::jump) == 0;
    names_tell_jumps_ = names_tell_jumps_ || may_have_jump_state;
    // Its jump state may be nested in Airborne, or be for a jump from the ground alone.
    for (const int row : motion.pressed_take_offs) {
      if (has_state_near(trace, row, Role::fall) && !has_state_near(trace, row, Role::jump))
        stateless_take_offs_.push_back(row);
    }
  }

  /// The role of the visit that `entry` begins, on one row of it.
  /// `before` is its role on the row before, if it had one.
  [[nodiscard]] Role role_on(int row, const StateEntry& entry, std::optional<Role> before) const {
    if (const std::optional<Role> given = given_role(entry)) return *given;
    const Role moving = motion_.roles[row];
    const std::optional<Role> named = named_.at(entry.name);
    if (!named) return moving;
    if (*named == Role::jump) return before.value_or(is_mere_fall(entry) ? Role::fall : Role::jump);
    if (*named != Role::ground && *named != Role::fall) return *named;
    // With no state for a jump, names such as Air and Walk cannot say when there is one.
    if (moving == Role::jump && lacks_jump_state(row)) return Role::jump;
    if (names_tell_jumps_) return *named;
    const bool leaves_fall_to_other = names_tell_falls_ && before.value_or(Role::ground) == Role::ground;
    return *named == Role::fall || leaves_fall_to_other ? *named : moving;
  }

  /// Whether a take-off in this state is a new jump, though the state goes on.
  [[nodiscard]] bool follows_motion(const StateEntry& entry) const {
    return !given_role(entry) && named_.at(entry.name) != Role::jump;
  }

 private:
  [[nodiscard]] std::optional<Role> given_role(const StateEntry& entry) const {
    const auto given = states_.roles.find(entry.name);
    return given != states_.roles.end() ? given->second : entry.role;
  }

  [[nodiscard]] std::optional<Role> stated_role(const StateEntry& entry) const {
    const std::optional<Role> given = given_role(entry);
    return given ? given : named_.at(entry.name);
  }

  /// A state may change a little before the speed does, or after it.
  [[nodiscard]] bool has_state_near(const Trace& trace, int row, Role role) const {
    constexpr double near_seconds = 0.1;
    const auto is_long_before = [&](const StateEntry& entry) {
      return entry.frame == 0 || trace.seconds_between(entry.frame, row) > near_seconds;
    };
    const auto is_not_long_after = [&](const StateEntry& entry) {
      return trace.seconds_between(row, entry.frame) <= near_seconds;
    };
    return std::any_of(std::ranges::partition_point(states_.entries, is_long_before) - 1,
                       std::ranges::partition_point(states_.entries, is_not_long_after),
                       [&](const StateEntry& entry) { return stated_role(entry) == role; });
  }

  /// Whether no state of the game's stands for the jump that is under way on this row.
  [[nodiscard]] bool lacks_jump_state(int row) const {
    const auto next = std::ranges::upper_bound(motion_.take_offs, row);
    return !names_tell_jumps_ ||
           (next != motion_.take_offs.begin() && std::ranges::binary_search(stateless_take_offs_, next[-1]));
  }

  void learn(const StateEntry& entry) {
    const auto [named, is_new] = named_.try_emplace(entry.name);
    if (is_new) named->second = role_in_name(entry.name);
    // Seen from above, a jump or a fall is only a picture of one.
    if (is_top_down_ && (named->second == Role::jump || named->second == Role::fall))
      named->second = Role::other;
    const std::optional<Role> role = stated_role(entry);
    names_tell_jumps_ = names_tell_jumps_ || role == Role::jump;
    names_tell_falls_ = names_tell_falls_ || role == Role::fall;
  }

  /// Many games use their jump state for any time in the air, as after a ledge or an attack.
  [[nodiscard]] bool is_mere_fall(const StateEntry& entry) const {
    const int frames = static_cast<int>(motion_.roles.size());
    const int end = &entry == &states_.entries.back() ? frames : (&entry)[1].frame;
    // The speed may change a row after the state.
    const auto rows = std::span(motion_.roles).subspan(entry.frame, std::min(end + 1, frames) - entry.frame);
    return end > entry.frame && rows.front() == Role::fall && std::ranges::count(rows, Role::jump) == 0;
  }

  const GameStates& states_;
  const MotionRoles& motion_;
  const bool is_top_down_;
  std::map<std::string, std::optional<Role>> named_;
  std::vector<int> stateless_take_offs_;
  bool names_tell_jumps_ = false;
  bool names_tell_falls_ = false;
};

/// With no states to go by, each role stands in as one.
GameStates states_named_after(const MotionRoles& motion, const GameStates& given) {
  GameStates states = given;
  for (int row = 0; row < std::ssize(motion.roles); ++row) {
    const Role role = motion.roles[row];
    if (row > 0 && role == motion.roles[row - 1] && !std::ranges::binary_search(motion.take_offs, row))
      continue;
    std::string name(name_of(role));
    name.front() += 'A' - 'a';
    states.entries.push_back({row, name, role});
  }
  return states;
}

EventLog transitions_of(int actor, const GameStates& states, const MotionRoles& motion,
                        const Meanings& meanings) {
  EventLog log;
  std::string_view state;
  Role role = Role::ground;
  const auto enter = [&](int row, std::string_view next, Role next_role, std::string_view reason = {}) {
    log.add({.frame = row, .actor = actor, .from = state, .to = next, .reason = reason, .role = next_role});
    state = next;
    role = next_role;
  };
  for (const StateEntry& entry : states.entries) {
    enter(entry.frame, entry.name, meanings.role_on(entry.frame, entry, std::nullopt));
    const auto end = &entry == &states.entries.back() ? std::ssize(motion.roles) : (&entry)[1].frame;
    for (int row = entry.frame + 1; row < end; ++row) {
      const Role now = meanings.role_on(row, entry, role);
      if (now != role) {
        enter(row, entry.name, now);
      } else if (now == Role::jump && std::ranges::binary_search(motion.take_offs, row) &&
                 meanings.follows_motion(entry)) {
        enter(row, entry.name, now, take_off_reason);
      }
    }
  }
  return log;
}

void fill_channels(const EventLog& transitions, int frames, Channel& state, Channel& role) {
  std::map<std::string, std::size_t, std::less<>> ids;
  for (const std::string& label : state.labels) ids.emplace(label, ids.size());
  state.values.resize(frames);
  role.values.resize(frames);
  role.labels.assign(role_names.begin(), role_names.end());
  for (std::size_t i = 0; i < transitions.size(); ++i) {
    const Event event = transitions[i];
    const auto [id, is_new] = ids.try_emplace(std::string(event.to), state.labels.size());
    if (is_new) state.labels.emplace_back(event.to);
    const int rows = (i + 1 < transitions.size() ? transitions[i + 1].frame : frames) - event.frame;
    std::fill_n(state.values.begin() + event.frame, rows, static_cast<float>(id->second));
    std::fill_n(role.values.begin() + event.frame, rows, static_cast<float>(static_cast<int>(event.role)));
  }
}

}  // namespace

EventLog fill_states(Trace& trace, std::size_t actor, const GameStates& states, const MotionRoles& motion) {
  GameStates whole = states.entries.empty() ? states_named_after(motion, states) : states;
  if (whole.entries.front().frame > 0)
    whole.entries.insert(whole.entries.begin(), {0, std::string(no_state)});
  const Meanings meanings(trace, whole, motion, trace.actors[actor].is_top_down);
  EventLog transitions = transitions_of(static_cast<int>(actor), whole, motion, meanings);
  Channel& state = trace.standard(actor, "state");
  state.labels = states.names;
  fill_channels(transitions, trace.frames, state, trace.standard(actor, "role"));
  return transitions;
}

EventLog infer_states(Trace& trace, std::size_t actor, const GameStates& states) {
  const ActorTrace body(trace, actor);
  return with_numbered_attacks(body, fill_states(trace, actor, states, motion_roles_of(body)));
}

}  // namespace footfall
