#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Everything that differs between operating systems. Failures throw Error, which names the file.

namespace footfall {

using Path = std::filesystem::path;

/// Paths are shown and stored as UTF-8 with forward slashes, whatever the system's own form.
Path path_from(std::string_view text);
std::string text_of(const Path& path);

bool is_folder(const Path& path);
/// Absolute, and through any links. The file need not exist.
Path real_path(const Path& path);

/// A regular file, open for reading. Folders, pipes and devices are refused without blocking.
class FileReader {
 public:
  explicit FileReader(const Path& path);
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;
  ~FileReader();

  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// Fills `buffer`, or as much of it as the file has left, and returns how much that was.
  std::size_t read(std::span<char> buffer);
  std::string read_all();

 private:
  std::string name_;
  int descriptor_ = -1;
  std::uint64_t size_ = 0;
};

/// Takes output piece by piece, so that a large file need not be whole in memory.
using Sink = std::function<void(std::string_view)>;

/// Leaves `path` wholly old or wholly new, whatever happens: writes a unique temporary file beside it,
/// checks the write, the sync and the close, then renames. Missing folders are made.
void write_file(const Path& path, const std::function<void(const Sink&)>& produce);
void write_file(const Path& path, std::string_view bytes);
/// Removes what `write_file` would replace, if there is any such file.
void remove_output(const Path& path);
/// Removes the temporary files that killed writers left in `folder`, and spares those of live ones.
void remove_abandoned_files(const Path& folder);

/// A hint, for large memory that is about to be filled. Systems without such pages ignore it.
void prefer_huge_pages(std::span<std::byte> memory);

enum class Stream { out, error };
/// Throws if standard output cannot take the text.
void write_to(Stream stream, std::string_view text);
bool is_terminal(Stream stream);

/// Starts the program that `BROWSER` names, or else the system's own, and does not wait for it.
void open_in_browser(const Path& file);

std::optional<std::string> environment_variable(const char* name);
/// For what may be deleted at any time. Empty if the user has no such folder.
Path cache_folder();

/// Readies the process for a command (binary UTF-8 streams; failed writes as errors, not signals), and
/// returns the arguments after the program's name, as UTF-8.
std::vector<std::string> start_process(int argc, char** argv);

/// While one exists, a crash or a call to exit() ends the process with a message and status 2.
class ExitGuard {
 public:
  ExitGuard();
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard();
};

/// Names what this thread is doing, for that message. `name` must outlive it.
class Activity {
 public:
  explicit Activity(const std::string& name);
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  ~Activity();

 private:
  const std::string* outer_;
};

}  // namespace footfall
