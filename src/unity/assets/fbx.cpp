#include <footfall/core/error.hpp>
#include <footfall/core/text.hpp>

#include <unity/assets/fbx.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace footfall::unity {
namespace {

constexpr std::string_view binary_magic = "Kaydara FBX Binary";
constexpr double ticks_in_a_second = 46'186'158'000;

/// A record's properties. Each is text or a number, and is empty or zero as the other.
struct Property {
  std::string_view text;
  double number = 0;
};

/// Picks the timing out of a file's records, which it is shown in order.
class TimingReader {
 public:
  void see(std::string_view record, const std::vector<Property>& properties) {
    if (properties.empty()) return;
    const Property& first = properties.front();
    if (record == "P" || record == "Property") {
      if (first.text == "TimeMode") mode_ = properties.back().number;
      if (first.text == "CustomFrameRate") custom_rate_ = properties.back().number;
    } else if (record == "Take") {
      takes_.push_back({std::string(first.text)});
    } else if (record == "LocalTime" && !takes_.empty()) {
      takes_.back().seconds = (properties.back().number - first.number) / ticks_in_a_second;
    }
  }

  FbxTiming timing() && {
    // By TimeMode. Mode 0 acts as 30, and mode 14 has a rate of its own.
    const std::array<double, 19> rates{30, 120, 100,  60,     50,           48, 30, 30,    29.97, 29.97,
                                       25, 24,  1000, 23.976, custom_rate_, 96, 72, 59.94, 119.88};
    const double rate =
        mode_ >= 0 && mode_ < static_cast<double>(rates.size()) ? rates[static_cast<std::size_t>(mode_)] : 0;
    if (!(rate > 0)) throw Error("it is damaged: its frame rate is not valid");
    return {rate, std::move(takes_)};
  }

 private:
  double mode_ = 0;
  double custom_rate_ = 0;
  std::vector<FbxTake> takes_;
};

class BinaryFbx {
 public:
  BinaryFbx(std::string_view bytes, TimingReader& reader) : bytes_(bytes), reader_(reader) {}

  void read() {
    constexpr std::size_t version_offset = 23;
    constexpr std::uint64_t first_wide_version = 7500;
    at_ = version_offset;
    width_ = take_number(4) >= first_wide_version ? 8 : 4;
    while (read_record(0)) {
    }
  }

 private:
  [[noreturn]] static void refuse() { throw Error("it is damaged or cut short"); }

  std::string_view take(std::uint64_t count) {
    if (at_ > bytes_.size() || count > bytes_.size() - at_) refuse();
    at_ += static_cast<std::size_t>(count);
    return bytes_.substr(at_ - static_cast<std::size_t>(count), static_cast<std::size_t>(count));
  }

  std::uint64_t take_number(std::size_t size) {
    const std::string_view bytes = take(size);
    std::uint64_t value = 0;
    while (size-- > 0) value = value << 8U | static_cast<unsigned char>(bytes[size]);
    return value;
  }

  Property take_property() {
    switch (take(1).front()) {
      case 'S':
      case 'R':
        return {take(take_number(4))};
      case 'L':
        return {{}, static_cast<double>(static_cast<std::int64_t>(take_number(8)))};
      case 'I':
        return {{}, static_cast<double>(static_cast<std::int32_t>(take_number(4)))};
      case 'D':
        return {{}, std::bit_cast<double>(take_number(8))};
      case 'F':
        return {{}, std::bit_cast<float>(static_cast<std::uint32_t>(take_number(4)))};
      case 'Y':
        return {{}, static_cast<double>(take_number(2))};
      case 'C':
        return {{}, static_cast<double>(take_number(1))};
      default:
        refuse();
    }
  }

  /// Returns false for the empty record that ends a list.
  bool read_record(int depth) {
    constexpr int depth_of_properties = 2;
    const std::uint64_t end = take_number(width_);
    const std::uint64_t count = take_number(width_);
    take(width_);
    const std::string_view name = take(take_number(1));
    if (end == 0) return false;
    if (end < at_ || end > bytes_.size()) refuse();
    if (depth > 0 || name == "GlobalSettings" || name == "Takes") {
      std::vector<Property> properties;
      while (properties.size() < count) properties.push_back(take_property());
      reader_.see(name, properties);
      while (depth < depth_of_properties && at_ < end && read_record(depth + 1)) {
      }
    }
    if (at_ > end) refuse();
    at_ = static_cast<std::size_t>(end);
    return true;
  }

  std::string_view bytes_;
  TimingReader& reader_;
  std::size_t at_ = 0;
  std::size_t width_ = 4;
};

void read_text_fbx(std::string_view bytes, TimingReader& reader) {
  for (const std::string_view padded : split(bytes, '\n')) {
    const std::string_view line = trimmed(padded);
    const std::string_view name = line.substr(0, line.find(':'));
    if (name == line || (name != "P" && name != "Property" && name != "Take" && name != "LocalTime"))
      continue;
    std::vector<Property> properties;
    for (const std::string_view cell : split(line.substr(name.size() + 1), ',')) {
      const std::vector<std::string_view> quoted = split(cell, '"');
      properties.push_back({quoted.size() > 1 ? quoted[1] : "", parse_number(trimmed(cell)).value_or(0)});
    }
    reader.see(name, properties);
  }
}

}  // namespace

FbxTiming read_fbx(std::string_view bytes) {
  TimingReader reader;
  if (bytes.starts_with(binary_magic)) {
    BinaryFbx(bytes, reader).read();
  } else if (bytes.starts_with("version https://git-lfs")) {
    throw Error("it is a Git LFS pointer; run `git lfs pull`");
  } else if (bytes.find("FBXHeaderExtension") != std::string_view::npos) {
    read_text_fbx(bytes, reader);
  } else {
    throw Error("it is not an FBX file");
  }
  return std::move(reader).timing();
}

}  // namespace footfall::unity
