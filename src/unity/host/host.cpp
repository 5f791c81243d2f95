#include <unity/host/host.hpp>
#include <unity/host/starter.hpp>
#include <unity/host/unity_game.hpp>

namespace footfall::unity {
namespace {

class UnityHost : public GameHost {
 public:
  explicit UnityHost(std::function<void(std::string_view)> remark) : workers_(std::move(remark)) {}

  std::shared_ptr<const Game> load(const UnityPlan& plan, const Value& table) override {
    if (!is_folder(plan.project)) {
      table.origin_of("project").fail("there is no folder `" + text_of(plan.project) + "`",
                                      "name the folder that holds Assets, relative to this file");
    }
    // One at a time, so that a project is compiled once however many threads want it.
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const Game>& game = games_[{text_of_job(job_for(plan, table)), plan.roles}];
    if (!game) game = std::make_shared<const UnityGame>(plan, table, workers_);
    return game;
  }

  Trace run(const Scenario& scenario, std::vector<std::string>& notes) override {
    return static_cast<const UnityGame&>(*scenario.game).run(scenario, notes);
  }

  ScriptReport inspect(const Scenario& scenario, std::optional<int> frame, std::size_t actor) override {
    return static_cast<const UnityGame&>(*scenario.game).inspect(scenario, {frame, actor});
  }

  OwnCode own_code(const Game& game) override { return static_cast<const UnityGame&>(game).own_code(); }

  Starter start(const Path& project, const Registry& registry) override {
    return first_scenarios(project, workers_, registry);
  }

  void expect(Workload workload) override { WorkerPool::tune_for(workload); }

  void forget() override {
    games_.clear();
    workers_.forget_files();
  }

 private:
  WorkerPool workers_;
  std::mutex mutex_;
  /// By the job that describes each, and the roles of its states.
  std::map<std::pair<std::string, std::map<std::string, Role>>, std::shared_ptr<const Game>> games_;
};

}  // namespace

std::unique_ptr<GameHost> make_host(std::function<void(std::string_view)> remark) {
  return std::make_unique<UnityHost>(std::move(remark));
}

}  // namespace footfall::unity
