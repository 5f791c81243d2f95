#include <footfall/core/text.hpp>

#include <fmt/format.h>
#include <unity/host/workers.hpp>
#include <unity/worker/dotnet.hpp>

#include <algorithm>

namespace footfall::unity {
namespace {

/// Starts each of a worker's own lines.
constexpr char marker = '\x01';

}  // namespace

class WorkerPool::Worker {
 public:
  int number = 0;

  [[nodiscard]] bool is_alive() const { return is_alive_; }
  [[nodiscard]] bool has_compiled() const { return has_compiled_; }
  [[nodiscard]] int edition() const { return edition_; }

  void forget_files() { ++edition_; }

  Reply ask(Job job, const std::function<void(std::string_view)>& remark) {
    job.scratch = text_of(scratch_.path);
    job.cache = text_of(cache_folder());
    job.edition = edition_;
    process_.write(text_of_job(job) + '\n');
    std::string output;
    while (const std::optional<std::string> line = next_line()) {
      if (!line->starts_with(marker)) {
        if (!line->empty() && output.size() < most_output) output += '\n' + printable(trimmed(*line));
        continue;
      }
      Reply reply = parse_reply(std::string_view(*line).substr(1));
      if (reply.record && !(read_into(reply.record->samples) && read_into(reply.record->visits))) break;
      // Its scripts may still be running.
      if (reply.stop && reply.stop->is_timeout) is_alive_ = false;
      if (!reply.doing) return reply;
      has_compiled_ = true;
      remark(*reply.doing + '\n');
    }
    is_alive_ = false;
    return {.stop =
                StopReport{.message = fmt::format("a script ended the process that ran it, with status {}{}",
                                                  process_.finish(), output),
                           .cure = "look for an endless recursion, or a call that ends the program"}};
  }

 private:
  static constexpr std::size_t most_output = 300;

  std::optional<std::string> next_line() {
    for (std::size_t searched = 0;;) {
      if (const std::size_t end = unread_.find('\n', searched); end != std::string::npos) {
        std::string line = unread_.substr(0, end);
        unread_.erase(0, end + 1);
        return line;
      }
      searched = unread_.size();
      if (!read_more()) return std::nullopt;
    }
  }

  /// Fills all of `bytes`, unless the worker ends first.
  bool read_into(std::string& bytes) {
    while (unread_.size() < bytes.size()) {
      if (!read_more()) return false;
    }
    unread_.copy(bytes.data(), bytes.size());
    unread_.erase(0, bytes.size());
    return true;
  }

  /// The worker keeps the limits, by its own use of the processor, so here the wall clock counts for nothing.
  bool read_more() {
    std::optional<std::string> more;
    while (!more) more = process_.read(std::chrono::hours(1));
    unread_ += *more;
    return !more->empty();
  }

  // Where scripts work, so that their files land nowhere else. Before the process, which must end before its
  // folder can go.
  Scratch scratch_;
  Process process_{{text_of(own_program()), std::string(worker_argument)}, scratch_.path};
  std::string unread_;
  bool is_alive_ = true;
  bool has_compiled_ = false;
  int edition_ = 0;
};

WorkerPool::WorkerPool(std::function<void(std::string_view)> remark) : remark_(std::move(remark)) {}

WorkerPool::~WorkerPool() = default;

void WorkerPool::forget_files() {
  // .NET never frees the code of scripts that it has loaded.
  constexpr int most_editions = 50;
  std::erase_if(idle_,
                [](const std::unique_ptr<Worker>& worker) { return worker->edition() >= most_editions; });
  for (const auto& worker : idle_) worker->forget_files();
  // The last is asked first, and so compiles the edit.
  std::ranges::stable_partition(idle_, [](const auto& worker) { return !worker->has_compiled(); });
}

void WorkerPool::tune_for(GameHost::Workload workload) {
  switch (workload) {
    case GameHost::Workload::search:
      // Profiling code before it is optimised costs each worker a second, and saves a sixth of every run.
      set_environment_variable("DOTNET_TieredPGO", "1");
      break;
    case GameHost::Workload::edits:
      // Optimising the C# compiler again as it runs costs more than it saves.
      set_environment_variable("DOTNET_TieredCompilation", "0");
      break;
  }
}

Reply WorkerPool::ask(Job job, int avoided) {
  std::unique_ptr<Worker> worker;
  {
    const std::scoped_lock lock(mutex_);
    const auto latest =
        std::find_if(idle_.rbegin(), idle_.rend(), [&](const auto& idle) { return idle->number != avoided; });
    if (latest != idle_.rend()) worker = std::move(*latest);
    std::erase(idle_, nullptr);
  }
  if (!worker) {
    find_installation();  // so that what is missing is said here, and not by a worker as it dies
    worker = std::make_unique<Worker>();
    worker->number = ++started_;
  }
  Reply reply = worker->ask(std::move(job), remark_);
  reply.worker = worker->number;
  if (const std::scoped_lock lock(mutex_); worker->is_alive()) idle_.push_back(std::move(worker));
  return reply;
}

}  // namespace footfall::unity
