#include <footfall/commands/suite/last_pass.hpp>
#include <footfall/core/error.hpp>

#include <fmt/format.h>

namespace footfall {

Path LastPass::file_name() const {
  return fmt::format("{:x}-{}.pass", std::hash<std::string>()(text_of(real_path(golden_))), checksum_);
}

std::optional<Settings> LastPass::settings() const {
  try {
    return ReplayFile(cache_folder() / file_name()).decode().scenario;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void LastPass::keep(const Settings& settings, const Trace& trace) const {
  try {
    if (cache_folder().empty() || settings == this->settings()) return;
    write_file(cache_folder() / file_name(), encode_replay(settings, trace));
  } catch (const Error&) {
    return;  // a later failure then names more than it has to
  }
}

}  // namespace footfall
