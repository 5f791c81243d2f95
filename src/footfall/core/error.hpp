#pragma once

#include <stdexcept>
#include <string>

namespace footfall {

/// A place in a user's file. Lines and columns count from 1; 0 means unknown.
struct Location {
  std::string file{};
  int line = 0;
  int column = 0;
  /// The text of that line.
  std::string text{};
};

/// Bad input, or a run that could not finish. `what()` has the place, the line, a caret and the cure.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, const std::string& cure = {});
  Error(Location location, std::string message, std::string cure = {});

  [[nodiscard]] const Location& location() const { return location_; }
  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const std::string& cure() const { return cure_; }

 private:
  Location location_;
  std::string message_;
  std::string cure_;
};

}  // namespace footfall
