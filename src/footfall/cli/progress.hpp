#pragma once

#include <chrono>
#include <functional>
#include <mutex>

namespace footfall {

/// A bar on standard error, which appears only on a terminal and only once the work has taken a moment.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Safe to call from any thread. Empty if standard error is not a terminal.
  std::function<void(std::size_t done, std::size_t total)> callback();
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  void draw(std::size_t done, std::size_t total);

  std::mutex mutex_;
  Clock::time_point last_drawn_ = Clock::now();
  bool is_shown_ = false;
};

}  // namespace footfall
