#pragma once

#include <footfall/core/os/process.hpp>
#include <footfall/run/registry/game_host.hpp>

#include <unity/host/reply.hpp>

#include <atomic>
#include <mutex>

namespace footfall::unity {

/// Copies of this program that hold .NET and are handed whole runs. A script that hangs or crashes costs one
/// of them, and one run. Safe to share between threads.
class WorkerPool {
 public:
  explicit WorkerPool(std::function<void(std::string_view)> remark);
  ~WorkerPool();

  /// If the worker dies, the reply is a stop that says so. `avoided` is a worker that is not to do it.
  Reply ask(Job job, int avoided = 0);
  /// Has the workers read every file afresh. They live on, as a compiler that has run before is much quicker.
  void forget_files();
  /// Sets how .NET compiles the code of workers that start from now on.
  static void tune_for(GameHost::Workload workload);

 private:
  class Worker;

  std::function<void(std::string_view)> remark_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
  std::atomic<int> started_ = 0;
};

}  // namespace footfall::unity
