#pragma once

#include <footfall/character/controller.hpp>
#include <footfall/core/error.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace footfall {

/// A value of the controller's own enum of states.
struct StateId {
  int value = -1;

  constexpr StateId() noexcept = default;
  template <typename Enum>
    requires std::is_enum_v<Enum>
  constexpr StateId(Enum id) noexcept : value(static_cast<int>(id)) {}

  friend bool operator==(StateId, StateId) = default;
};

/// A tree of states whose hooks are member functions of the controller `Owner`.
/// A parent's hook runs before its child's, and the first transition ends that pass.
template <typename Owner>
class StateMachine final : public detail::Machine {
 public:
  struct State {
    StateId id{};
    /// Must outlive the machine, as a string literal does.
    std::string_view name{};
    /// Must come earlier in the table.
    StateId parent{};
    /// By default its parent's, or `ground` if it has none.
    std::optional<Role> role{};
    void (Owner::*enter)(Context&) = nullptr;
    void (Owner::*fixed_update)(Context&) = nullptr;
    void (Owner::*input)(Context&, InputEdge) = nullptr;
    void (Owner::*message)(Context&, std::string_view) = nullptr;
    void (Owner::*update)(Context&) = nullptr;
    void (Owner::*exit)(Context&) = nullptr;
  };

  /// The first state in the table is the first to be entered.
  StateMachine(Owner& owner, std::initializer_list<State> table) : owner_(owner) {
    Controller& base = owner;
    if (base.machine_ != nullptr || table.size() == 0) {
      throw Error("a controller has one state machine at most, and that has one state at least");
    }
    base.machine_ = this;
    nodes_.reserve(table.size());
    for (const State& state : table) {
      if (state.id == StateId{} || find(state.id) != nullptr) {
        throw Error("state `" + std::string(state.name) + "` needs an id of its own");
      }
      Node* parent = state.parent == StateId{} ? nullptr : &get(state.parent);
      const Role role = state.role.value_or(parent != nullptr ? parent->role : Role::ground);
      const Node& node = nodes_.emplace_back(Node{state, role, parent});
      if (parent != nullptr && parent->first_child == nullptr) parent->first_child = &node;
      if (state.fixed_update != nullptr) base.has_fixed_state_ = true;
      base.state(state.name, role, parent != nullptr ? parent->state.name : std::string_view{});
    }
  }
  StateMachine(const StateMachine&) = delete;
  StateMachine& operator=(const StateMachine&) = delete;
  ~StateMachine() = default;

  /// Whether `id` is the current state or one of its parents.
  [[nodiscard]] bool is(StateId id) const {
    const Node* node = current_;
    while (node != nullptr && node->state.id != id) node = node->parent;
    return node != nullptr;
  }

  /// Transitions at once: exits, then enters, even if `id` is the current state.
  /// Going to a parent enters its first child.
  void go(Context& c, StateId id, std::string_view reason) {
    const Node* target = &get(id);
    while (target->first_child != nullptr) target = target->first_child;
    const unsigned transition = ++transitions_;
    while (current_ != nullptr && !is_above(current_, target)) {
      const Node* leaving = current_;
      current_ = leaving->parent;
      if (!call(leaving->state.exit, transition, c)) return;
    }
    c.report_transition(target->state.name, target->role, reason);
    while (current_ != target) {
      const Node* next = target;
      while (next->parent != current_) next = next->parent;
      current_ = next;
      if (!call(next->state.enter, transition, c)) return;
    }
  }

  /// Transitions unless the machine is in `id` already.
  void ensure(Context& c, StateId id, std::string_view reason) {
    if (!is(id)) go(c, id, reason);
  }

  // A controller that overrides a hook calls these where its states should run.
  void start(Context& c) override { go(c, nodes_.front().state.id, "start"); }
  void fixed_update(Context& c) override { run(current_, &State::fixed_update, c); }
  void on_input(Context& c, InputEdge edge) override { run(current_, &State::input, c, edge); }
  void on_message(Context& c, std::string_view name) override { run(current_, &State::message, c, name); }
  void update(Context& c) override {
    if (current_ == nullptr) throw Error("its state machine never started", "call its start() in your own");
    run(current_, &State::update, c);
  }

 private:
  struct Node {
    State state;
    Role role;
    const Node* parent = nullptr;
    const Node* first_child = nullptr;
  };

  Node* find(StateId id) {
    for (Node& node : nodes_) {
      if (node.state.id == id) return &node;
    }
    return nullptr;
  }

  Node& get(StateId id) {
    if (Node* node = find(id)) return *node;
    throw Error("state " + std::to_string(id.value) + " is not in the table", "list it, above its children");
  }

  static bool is_above(const Node* ancestor, const Node* node) {
    while (node != nullptr && node->parent != ancestor) node = node->parent;
    return node != nullptr;
  }

  /// Calls a hook, if there is one. Returns false if a transition after number `transition` overtook it.
  template <typename Hook, typename... Arguments>
  bool call(Hook hook, unsigned transition, Arguments&... arguments) {
    if (hook != nullptr) (owner_.*hook)(arguments...);
    return transitions_ == transition;
  }

  /// Runs one hook of each state from the root down to `node`. Returns false once one transitions.
  template <typename Hook, typename... Arguments>
  bool run(const Node* node, Hook State::* hook, Arguments&... arguments) {
    if (node == nullptr) return true;
    return (node->parent == nullptr || run(node->parent, hook, arguments...)) &&
           call(node->state.*hook, transitions_, arguments...);
  }

  Owner& owner_;
  std::vector<Node> nodes_;
  const Node* current_ = nullptr;
  unsigned transitions_ = 0;
};

}  // namespace footfall
