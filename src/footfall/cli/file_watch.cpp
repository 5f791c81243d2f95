#include <footfall/cli/file_watch.hpp>

#include <algorithm>
#include <chrono>
#include <thread>

namespace footfall {

FileWatch::FileWatch(const std::vector<Path>& ignored) {
  for (const Path& path : ignored) ignored_.insert(real_path(path));
}

void FileWatch::add(const Path& path) {
  if (!watched_.insert(real_path(path)).second) return;
  Stamps found;
  stamp(real_path(path), found);
  // One that was written during the run that named it may have been read before that.
  const auto now = std::filesystem::file_time_type::clock::now();
  std::erase_if(found,
                [&](const auto& file) { return file.second.first > started_ && file.second.first <= now; });
  stamps_.merge(found);
}

void FileWatch::stamp(const Path& path, Stamps& stamps) const {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::is_regular_file(path, error) && !ignored_.contains(path))
    stamps[path] = {fs::last_write_time(path, error), fs::file_size(path, error)};
  if (!is_folder(path)) return;
  for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
    // A link to a folder may lead back up. The scenarios behind it are added by name.
    std::error_code ignored;
    const bool is_linked_folder = entry->is_symlink(ignored) && entry->is_directory(ignored);
    if (!is_linked_folder && !text_of(entry->path().filename()).starts_with('.'))
      stamp(entry->path(), stamps);
  }
}

bool FileWatch::has_named_file_changed() const {
  Stamps now;
  for (const Path& path : watched_) {
    if (!is_folder(path)) stamp(path, now);
  }
  return !std::ranges::includes(stamps_, now);
}

Path FileWatch::wait() {
  constexpr std::chrono::milliseconds least_pause(150);
  constexpr int idle_share = 10;  // so that looking at a large project takes a tenth of a core at most
  for (Path changed;;) {
    const auto start = std::chrono::steady_clock::now();
    started_ = std::filesystem::file_time_type::clock::now();
    Stamps now;
    for (const Path& path : watched_) stamp(path, now);
    const auto [was, is] = std::ranges::mismatch(stamps_, now);
    if (was == stamps_.end() && is == now.end() && !changed.empty()) return changed;
    if (was != stamps_.end()) changed = was->first;
    if (is != now.end() && (was == stamps_.end() || is->first < was->first)) changed = is->first;
    stamps_ = std::move(now);

    const auto next_look = start + idle_share * (std::chrono::steady_clock::now() - start);
    std::this_thread::sleep_for(least_pause);
    while (changed.empty() && std::chrono::steady_clock::now() < next_look && !has_named_file_changed())
      std::this_thread::sleep_for(least_pause);
  }
}

}  // namespace footfall
