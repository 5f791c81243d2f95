#include <footfall/core/error.hpp>
#include <footfall/core/platform.hpp>
#include <footfall/core/text.hpp>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <utility>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <process.h>
#include <windows.h>
// shellapi.h needs windows.h before it.
#include <shellapi.h>
#else
#include <spawn.h>
#include <sys/mman.h>
#include <unistd.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it
#endif

namespace footfall {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32

using FileStatus = struct _stat64;
constexpr int read_flags = _O_RDONLY | _O_BINARY;
constexpr int write_flags = _O_WRONLY | _O_BINARY;

int open_file(const Path& path, int flags) { return _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE); }
int status_of(int descriptor, FileStatus& status) { return _fstat64(descriptor, &status); }
int sync_file(int descriptor) { return _commit(descriptor); }

std::string utf8_of(const wchar_t* wide) {
  const std::u8string text = Path(wide).u8string();
  return {text.begin(), text.end()};
}

/// By their text, because MinGW hands main() a copy.
bool are_process_arguments(int argc, char** argv) {
  const auto same = [](std::string_view a, std::string_view b) { return a == b; };
  return __argv != nullptr && std::equal(argv, argv + argc, __argv, __argv + __argc, same);
}

std::error_code replace_file(const Path& from, const Path& to) {
  // Another writer, a virus scanner or an indexer may hold the target for a moment.
  for (int attempt = 0; attempt < 50; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
    Sleep(10);
  }
  return std::make_error_code(std::errc::permission_denied);
}

bool is_running(std::size_t process) {
  const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
  if (handle == nullptr) return GetLastError() == ERROR_ACCESS_DENIED;
  const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
  CloseHandle(handle);
  return running;
}

bool is_open_as(const Path& /*path*/, int /*descriptor*/) { return false; }

bool is_console(int descriptor) {
  DWORD mode = 0;
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  return GetConsoleMode(handle, &mode) && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

using FileStatus = struct stat;
constexpr int read_flags = O_RDONLY | O_NONBLOCK | O_CLOEXEC;  // opening a pipe would wait for a writer
constexpr int write_flags = O_WRONLY | O_CLOEXEC;

int open_file(const Path& path, int flags) { return open(path.c_str(), flags, 0666); }
int status_of(int descriptor, FileStatus& status) { return fstat(descriptor, &status); }
int sync_file(int descriptor) { return fsync(descriptor); }

std::error_code replace_file(const Path& from, const Path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  return error;
}

bool is_open_as(const Path& path, int descriptor) {
  FileStatus named{};
  FileStatus opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

bool is_running(std::size_t process) { return kill(static_cast<pid_t>(process), 0) == 0 || errno != ESRCH; }
bool is_console(int descriptor) { return isatty(descriptor) != 0; }

#endif

constexpr std::size_t largest_transfer = std::size_t{1} << 30U;
constexpr std::string_view temporary_prefix = ".footfall-";
constexpr std::string_view temporary_suffix = ".tmp";

int descriptor_of(Stream stream) { return stream == Stream::out ? 1 : 2; }

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse_write(const Path& path, std::error_code error) {
  throw Error(Location{.file = text_of(path)}, "cannot write the file: " + error.message(),
              "check the path, its permissions and the free space; any old file is unchanged");
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = write(descriptor, bytes.data(), std::min(bytes.size(), largest_transfer));
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// Writes to an open file, and closes it whatever happens.
void fill_and_close(int descriptor, const Path& path, const std::function<void(const Sink&)>& produce,
                    bool sync) {
  try {
    produce([&](std::string_view bytes) {
      if (!write_all(descriptor, bytes)) refuse_write(path, last_error());
    });
    if (sync && sync_file(descriptor) != 0) refuse_write(path, last_error());
  } catch (...) {
    close(descriptor);
    throw;
  }
  if (close(descriptor) != 0) refuse_write(path, last_error());
}

/// Where a link leads, even if nothing is there yet.
Path end_of_links(Path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int link = 0; link < most_links && fs::is_symlink(path, ignored); ++link)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

/// For a name such as /dev/stdout, whose file the shell has opened and may be appending to.
std::optional<Stream> stream_at(const Path& path) {
  for (const Stream stream : {Stream::out, Stream::error}) {
    if (std::error_code ignored; fs::is_symlink(path, ignored) && is_open_as(path, descriptor_of(stream)))
      return stream;
  }
  return std::nullopt;
}

// Signal and exit handlers take no arguments, so what they need has to be global.
std::atomic<int> exit_guards = 0;
thread_local const std::string* current_activity = nullptr;

#ifdef _WIN32
/// The console outlives the program, and the next one expects the code page that it had.
UINT first_code_page = 0;
LPTOP_LEVEL_EXCEPTION_FILTER outer_crash_filter = nullptr;
#endif

void restore_console() {
#ifdef _WIN32
  if (first_code_page != 0) SetConsoleOutputCP(first_code_page);
#endif
}

[[noreturn]] void end_with_failure(std::string_view cause) {
  const int error = descriptor_of(Stream::error);
  write_all(error, "error: ");
  write_all(error, cause);
  if (current_activity != nullptr) {
    write_all(error, " while running ");
    write_all(error, *current_activity);
  }
  write_all(error, "\n");
  restore_console();
  std::_Exit(2);
}

void on_exit_call() {
  if (exit_guards > 0) end_with_failure("a controller called exit()");
}

void on_crash(int signal) {
  if (exit_guards > 0) end_with_failure("the program crashed");
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

#ifdef _WIN32
/// On Windows a handler of SIGSEGV serves only the thread that set it. This serves all.
LONG WINAPI on_crash_of_any_thread(EXCEPTION_POINTERS* crash) {
  if (exit_guards > 0) end_with_failure("the program crashed");
  restore_console();
  return outer_crash_filter != nullptr ? outer_crash_filter(crash) : EXCEPTION_CONTINUE_SEARCH;
}

BOOL WINAPI on_console_interrupt(DWORD /*kind*/) {
  restore_console();
  return FALSE;
}
#endif

void catch_crash(int signal) {
  // A sanitizer's or the program's own handler says more than ours, so it stays.
#ifdef _WIN32
  if (const auto before = std::signal(signal, on_crash); before != SIG_DFL) std::signal(signal, before);
#else
  struct sigaction before{};
  if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL) std::signal(signal, on_crash);
#endif
}

}  // namespace

Path path_from(std::string_view text) {
#ifdef _WIN32
  return std::u8string(text.begin(), text.end());
#else
  return text;
#endif
}

std::string text_of(const Path& path) {
#ifdef _WIN32
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
#else
  return path.native();
#endif
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

Path real_path(const Path& path) {
  std::error_code ignored;
  const Path whole = fs::absolute(path, ignored);
  const Path real = fs::weakly_canonical(whole, ignored);
  return real.empty() ? whole.lexically_normal() : real;
}

FileReader::FileReader(const Path& path) : name_(text_of(path)), descriptor_(open_file(path, read_flags)) {
  if (descriptor_ < 0) {
    const std::error_code error = last_error();
    throw Error(Location{.file = name_}, "cannot read the file: " + error.message(),
                "check the path and its permissions");
  }
  FileStatus status{};
  if (status_of(descriptor_, status) != 0 || (status.st_mode & S_IFMT) != S_IFREG) {
    close(descriptor_);
    throw Error(Location{.file = name_}, "this is not a regular file",
                "name a file, not a folder, a pipe or a device");
  }
  size_ = static_cast<std::uint64_t>(status.st_size);
}

FileReader::~FileReader() { close(descriptor_); }

std::size_t FileReader::read(std::span<char> buffer) {
  std::size_t filled = 0;
  while (filled < buffer.size()) {
    const auto got = ::read(descriptor_, &buffer[filled], std::min(buffer.size() - filled, largest_transfer));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) {
      const std::error_code error = last_error();
      throw Error(Location{.file = name_}, "cannot read the file: " + error.message());
    }
    if (got > 0) filled += static_cast<std::size_t>(got);
  }
  return filled;
}

std::string FileReader::read_all() {
  std::string bytes(size_, '\0');
  bytes.resize(read(bytes));
  return bytes;
}

void write_file(const Path& path, const std::function<void(const Sink&)>& produce) {
  if (const std::optional<Stream> stream = stream_at(path))
    return produce([&](std::string_view bytes) { write_to(*stream, bytes); });
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    // Renaming over a device or a pipe, such as /dev/null, would destroy it.
    const int descriptor = open_file(path, write_flags);
    if (descriptor < 0) refuse_write(path, last_error());
    fill_and_close(descriptor, path, produce, false);
    return;
  }
  const Path target = end_of_links(path);
  if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);

  static std::atomic<unsigned> serial = 0;
  Path temporary;
  int descriptor = -1;
  do {
    temporary = target.parent_path() /
                fmt::format("{}{}-{}{}", temporary_prefix, getpid(), serial++, temporary_suffix);
    descriptor = open_file(temporary, write_flags | O_CREAT | O_EXCL);
  } while (descriptor < 0 && errno == EEXIST);
  if (descriptor < 0) refuse_write(path, last_error());
  try {
    fill_and_close(descriptor, path, produce, true);
    if (const std::error_code failure = replace_file(temporary, target)) refuse_write(path, failure);
  } catch (...) {
    fs::remove(temporary, error);
    throw;
  }
}

void write_file(const Path& path, std::string_view bytes) {
  write_file(path, [&](const Sink& sink) { sink(bytes); });
}

void remove_output(const Path& path) {
  std::error_code error;
  if (!stream_at(path) && fs::is_regular_file(path, error) && !fs::remove(end_of_links(path), error))
    throw Error(Location{text_of(path)}, "cannot remove the old file: " + error.message(),
                "check its permissions");
}

void remove_abandoned_files(const Path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = text_of(entry->path().filename());
    if (!name.starts_with(temporary_prefix) || !name.ends_with(temporary_suffix)) continue;
    const auto writer = parse_ordinal(split(std::string_view(name).substr(temporary_prefix.size()), '-')[0]);
    if (writer && !is_running(*writer)) fs::remove(entry->path(), error);
  }
}

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
  madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
#endif
}

void write_to(Stream stream, std::string_view text) {
  if (!write_all(descriptor_of(stream), text) && stream == Stream::out) {
    throw Error("cannot write to standard output: " + last_error().message());
  }
}

bool is_terminal(Stream stream) { return is_console(descriptor_of(stream)); }

void open_in_browser(const Path& file) {
  const std::optional<std::string> chosen = environment_variable("BROWSER");
#ifdef _WIN32
  const std::wstring quoted = L'"' + file.native() + L'"';
  const HINSTANCE result =
      chosen ? ShellExecuteW(nullptr, nullptr, path_from(*chosen).c_str(), quoted.c_str(), nullptr,
                             SW_SHOWNORMAL)
             : ShellExecuteW(nullptr, nullptr, file.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  const bool has_started = reinterpret_cast<INT_PTR>(result) > 32;
#else
#ifdef __APPLE__
  std::string program = chosen.value_or("open");
#else
  std::string program = chosen.value_or("xdg-open");
#endif
  std::string name = file.native();
  const std::array<char*, 3> words{program.data(), name.data(), nullptr};
  // In a process group of its own, so that it takes neither our keys nor our Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  const bool has_started =
      posix_spawnp(&child, program.c_str(), nullptr, &attributes, words.data(), environ) == 0;
  posix_spawnattr_destroy(&attributes);
#endif
  if (!has_started)
    throw Error("cannot start a browser", "open the file yourself, or name a program in BROWSER");
}

std::optional<std::string> environment_variable(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(Path(name).c_str());
  if (value == nullptr || *value == L'\0') return std::nullopt;
  return utf8_of(value);
#else
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
#endif
}

std::vector<std::string> start_process([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef _WIN32
  if (first_code_page == 0) {
    first_code_page = GetConsoleOutputCP();
    std::atexit(restore_console);
    SetConsoleCtrlHandler(on_console_interrupt, TRUE);
  }
  SetConsoleOutputCP(CP_UTF8);
  _setmode(descriptor_of(Stream::out), _O_BINARY);
  _setmode(descriptor_of(Stream::error), _O_BINARY);
  // argv is in the system's code page, which loses any script that the page lacks. The wide command line
  // is whole, but stands in only if the caller passed its arguments on unchanged.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(utf8_of(wide[i]));
  LocalFree(wide);
  if (argc == count && are_process_arguments(argc, argv)) return arguments;
#else
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  return {argv + std::min(argc, 1), argv + argc};
}

ExitGuard::ExitGuard() {
  static std::once_flag installed;
  std::call_once(installed, [] {
    std::atexit(on_exit_call);
#if defined(__GLIBC__) || defined(_MSC_VER)
    std::at_quick_exit(on_exit_call);
#endif
    for (const int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) catch_crash(signal);
#ifdef _WIN32
    outer_crash_filter = SetUnhandledExceptionFilter(on_crash_of_any_thread);
#endif
  });
  ++exit_guards;
}

ExitGuard::~ExitGuard() { --exit_guards; }

Activity::Activity(const std::string& name) : outer_(std::exchange(current_activity, &name)) {}

Activity::~Activity() { current_activity = outer_; }

}  // namespace footfall
