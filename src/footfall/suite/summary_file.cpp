#include <footfall/core/encoding.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/limits.hpp>
#include <footfall/core/text.hpp>
#include <footfall/suite/summary_file.hpp>

namespace footfall {
namespace {

constexpr std::string_view checksum_label = "\nchecksum ";

}  // namespace

std::string with_checksum(std::string summary, const std::string& checksum) {
  return summary.append(checksum_label).append(checksum) + '\n';
}

std::optional<std::string> read_summary(const Path& path) {
  try {
    FileReader file(path);
    if (file.size() > limits::scenario_bytes) return std::string();  // far longer than any summary
    std::string text = to_utf8(file.read_all(), text_of(path));
    if (text.find('\r') != std::string::npos) std::erase(text, '\r');
    return text;
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool names_checksum(std::string_view summary, std::string_view checksum) {
  // A merge conflict leaves two checksum lines, so all of them must agree.
  std::size_t label = summary.find(checksum_label);
  if (label == std::string_view::npos) return false;
  for (; label != std::string_view::npos; label = summary.find(checksum_label)) {
    summary.remove_prefix(label + checksum_label.size());
    if (trimmed(summary.substr(0, summary.find('\n'))) != checksum) return false;
  }
  return true;
}

}  // namespace footfall
