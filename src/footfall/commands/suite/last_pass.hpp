#pragma once

#include <footfall/files/replay/replay.hpp>

namespace footfall {

/// The latest run of a game that passed against a golden. Edits that leave a trace alone are never accepted,
/// so only this tells them from the edit that ends the passing. It is kept in the cache, and bears on no
/// verdict.
class LastPass {
 public:
  /// `checksum` is that of the golden's trace.
  LastPass(Path golden, std::string checksum) : golden_(std::move(golden)), checksum_(std::move(checksum)) {}

  /// None if there has been no such run here.
  [[nodiscard]] std::optional<Settings> settings() const;
  void keep(const Settings& settings, const Trace& trace) const;

 private:
  [[nodiscard]] Path file_name() const;

  Path golden_;
  std::string checksum_;
};

}  // namespace footfall
