#include <footfall/core/encoding.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace footfall {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sample_bytes = 1024;

bool is_utf32(std::string_view start) {
  if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) return true;
  return start.size() >= 4 && start[1] == 0 && start[2] == 0 && (start[0] == 0) != (start[3] == 0);
}

/// In UTF-16 each ASCII character has a zero byte, always on the same side: 0 for the first, 1 for the
/// second.
bool has_zeros_on_side(std::string_view sample, std::size_t side) {
  if (sample.find('\0') == std::string_view::npos) return false;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == 0 ? 1 : 0;
  return zeros[side] > sample.size() / 16 && zeros[side] > 4 * zeros[1 - side];
}

bool is_leading_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
bool is_trailing_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }

}  // namespace

TextDecoder::TextDecoder(std::string file_name) : file_name_(std::move(file_name)) {}

std::string TextDecoder::decode(std::string piece) {
  if (encoding_ == Encoding::unknown) detect(piece);
  if (encoding_ == Encoding::utf8) return piece;
  return from_utf16(std::exchange(pending_, {}) + piece);
}

void TextDecoder::finish() const {
  if (!pending_.empty()) refuse("the file is UTF-16, and ends in the middle of a character");
}

void TextDecoder::detect(std::string& piece) {
  const std::string_view sample = std::string_view(piece).substr(0, sample_bytes);
  if (is_utf32(sample)) refuse("the file is UTF-32, which footfall does not read");
  if (sample.starts_with("\xFF\xFE") || sample.starts_with("\xFE\xFF")) {
    encoding_ = sample.starts_with("\xFF") ? Encoding::utf16_little : Encoding::utf16_big;
    piece.erase(0, 2);
  } else if (has_zeros_on_side(sample, 1)) {
    encoding_ = Encoding::utf16_little;
  } else if (has_zeros_on_side(sample, 0)) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::utf8;
    if (sample.starts_with("\xEF\xBB\xBF")) piece.erase(0, 3);
  }
}

std::string TextDecoder::from_utf16(std::string_view piece) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(piece[at + high]) * 256U +
           static_cast<unsigned char>(piece[at + 1 - high]);
  };
  std::string text;
  text.reserve(piece.size() / 2);
  while (piece.size() >= 2) {
    const char32_t unit = unit_at(0);
    const bool pair = is_leading_surrogate(unit);
    if (pair && piece.size() < 4) break;
    if (is_trailing_surrogate(unit) || (pair && !is_trailing_surrogate(unit_at(2)))) {
      refuse("the file is UTF-16, and has a broken character");
    }
    append_utf8(text, pair ? 0x10000 + (unit - 0xD800) * 0x400 + (unit_at(2) - 0xDC00) : unit);
    piece.remove_prefix(pair ? 4 : 2);
  }
  pending_ = piece;
  return text;
}

void TextDecoder::refuse(const std::string& message) const {
  throw Error(Location{.file = file_name_}, message, "save it as UTF-8");
}

std::string to_utf8(std::string bytes, const std::string& file_name) {
  TextDecoder decoder(file_name);
  std::string text = decoder.decode(std::move(bytes));
  decoder.finish();
  return text;
}

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return true;
  std::string again;
  for (const char32_t code_point : code_points(text)) append_utf8(again, code_point);
  return again == text;
}

std::string from_windows_1252(std::string_view text) {
  // Bytes 0x80 to 0x9F. The five that the code page leaves out keep their numbers.
  constexpr std::u32string_view extra = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(extra.size() == 32);
  std::string result;
  for (const char c : text) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_utf8(result, byte >= 0x80 && byte < 0xA0 ? extra[byte - 0x80] : byte);
  }
  return result;
}

}  // namespace footfall
