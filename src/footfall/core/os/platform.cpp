#include <footfall/core/error.hpp>
#include <footfall/core/os/platform.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <utility>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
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

#ifdef _WIN32
std::string utf8_of(const wchar_t* wide) {
  const std::u8string text = Path(wide).u8string();
  return {text.begin(), text.end()};
}

/// By their text, because MinGW hands main() a copy.
bool are_process_arguments(int argc, char** argv) {
  const auto same = [](std::string_view a, std::string_view b) { return a == b; };
  return __argv != nullptr && std::equal(argv, argv + argc, __argv, __argv + __argc, same);
}
#endif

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
  write_to(Stream::error, "error: ");
  write_to(Stream::error, cause);
  if (current_activity != nullptr) {
    write_to(Stream::error, " while running ");
    write_to(Stream::error, *current_activity);
  }
  write_to(Stream::error, "\n");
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

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef MADV_HUGEPAGE
  madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
#endif
}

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

Path cache_folder() {
  if (const auto chosen = environment_variable("FOOTFALL_CACHE")) return real_path(path_from(*chosen));
  for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    if (const auto folder = environment_variable(name)) return path_from(*folder) / "footfall";
  }
  const std::optional<std::string> home = environment_variable("HOME");
  return home ? path_from(*home) / ".cache" / "footfall" : Path();
}

std::vector<std::string> start_process([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
#ifdef _WIN32
  if (first_code_page == 0) {
    first_code_page = GetConsoleOutputCP();
    std::atexit(restore_console);
    SetConsoleCtrlHandler(on_console_interrupt, TRUE);
  }
  SetConsoleOutputCP(CP_UTF8);
  for (const int standard_stream : {1, 2}) _setmode(standard_stream, _O_BINARY);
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
