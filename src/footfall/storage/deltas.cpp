#include <footfall/storage/deltas.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

namespace footfall {
namespace {

constexpr int highest_order = 3;

/// Takes differences, and differences of those, `order` times over. All arithmetic wraps.
class Differences {
 public:
  explicit Differences(int order) : order_(order) {}

  std::uint32_t take(std::uint32_t value) {
    for (int i = 0; i < order_; ++i) value -= std::exchange(last_[i], value);
    return value;
  }
  std::uint32_t undo(std::uint32_t difference) {
    for (int i = order_; i-- > 0;) difference = last_[i] += difference;
    return difference;
  }

 private:
  int order_;
  std::array<std::uint32_t, highest_order> last_{};
};

/// 0, -1, 1, -2 become 0, 1, 2, 3, so that a small difference of either sign is a small number.
std::uint32_t zigzag(std::uint32_t value) { return value << 1U ^ (0U - (value >> 31U)); }
std::uint32_t unzigzag(std::uint32_t value) { return value >> 1U ^ (0U - (value & 1U)); }

void append_varint(std::string& bytes, std::uint32_t value) {
  for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  bytes += static_cast<char>(value);
}

std::optional<std::uint32_t> take_varint(std::string_view& bytes) {
  std::uint32_t value = 0;
  for (unsigned shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
    const std::uint32_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return value;
  }
  return std::nullopt;
}

/// The order that leaves the fewest significant bits.
int best_order(std::span<const float> values) {
  std::array<std::uint64_t, highest_order + 1> bits{};
  for (int order = 0; order <= highest_order; ++order) {
    Differences differences(order);
    for (const float value : values) {
      bits[order] += std::bit_width(zigzag(differences.take(std::bit_cast<std::uint32_t>(value))));
    }
  }
  return static_cast<int>(std::ranges::min_element(bits) - bits.begin());
}

}  // namespace

void append_deltas(std::string& bytes, std::span<const float> values) {
  const int order = best_order(values);
  append_varint(bytes, order);
  Differences differences(order);
  for (const float value : values) {
    append_varint(bytes, zigzag(differences.take(std::bit_cast<std::uint32_t>(value))));
  }
}

bool take_deltas(std::string_view& bytes, std::size_t count, std::vector<float>& values) {
  const std::optional<std::uint32_t> order = take_varint(bytes);
  if (!order || *order > highest_order) return false;
  Differences differences(static_cast<int>(*order));
  for (; count > 0; --count) {
    const std::optional<std::uint32_t> coded = take_varint(bytes);
    if (!coded) return false;
    values.push_back(std::bit_cast<float>(differences.undo(unzigzag(*coded))));
  }
  return true;
}

}  // namespace footfall
