#pragma once

#include <footfall/core/os/platform.hpp>

#include <map>
#include <set>

namespace footfall {

/// Notices when files change, come or go. It looks at their times and sizes, which works on any file system.
class FileWatch {
 public:
  /// `ignored` are the files that the command itself writes.
  explicit FileWatch(const std::vector<Path>& ignored);

  /// A file, which need not exist, or all the files in a folder but the hidden ones.
  void add(const Path& path);
  /// Waits until some file has changed since the last call and has then been left alone, and returns it.
  Path wait();

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
  using Stamps = std::map<Path, Stamp>;

  void stamp(const Path& path, Stamps& stamps) const;
  /// Looks only at the files that were added by name, which is quick however large the folders are.
  [[nodiscard]] bool has_named_file_changed() const;

  std::set<Path> ignored_;
  std::set<Path> watched_;
  Stamps stamps_;
  std::filesystem::file_time_type started_ = std::filesystem::file_time_type::clock::now();
};

}  // namespace footfall
