#include <footfall/core/encoding.hpp>
#include <footfall/core/error.hpp>
#include <footfall/core/text.hpp>

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

namespace footfall {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter converter_from(const std::string& encoding, const std::string& file_name) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) != -1) return {opened, iconv_close};
  throw Error(Location{file_name}, "this system knows no encoding called `" + encoding + '`',
              "use a name that `iconv -l` lists, such as CP949, CP1251 or CP932");
}

/// Moves `bytes` to the end of `text`, up to the first that is no character. It goes by progress and not by
/// errno, which a Windows DLL may not share with us.
void convert(const Converter& converter, std::string_view& bytes, std::string& text) {
  std::array<char, 16'384> piece;
  for (std::size_t before = 0; before != bytes.size();) {
    std::size_t left = before = bytes.size();
    std::size_t room = piece.size();
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    char* out = piece.data();
    // With no input, iconv gives up a last letter that it held back in case an accent followed.
    if (iconv(converter.get(), &in, &left, &out, &room) == 0)
      iconv(converter.get(), nullptr, nullptr, &out, &room);
    text.append(piece.data(), out);
    bytes.remove_prefix(before - left);
  }
}

/// Empty if the bytes are not UTF-16. With no byte order mark, the zero byte of each ASCII character tells.
std::string utf16_form_of(std::string_view bytes) {
  const std::string_view sample = bytes.substr(0, 1024);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == 0 ? 1 : 0;
  if (sample.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (sample.starts_with("\xFE\xFF") || zeros[0] > std::max(sample.size() / 16, 4 * zeros[1]))
    return "UTF-16BE";
  return zeros[1] > std::max(sample.size() / 16, 4 * zeros[0]) ? "UTF-16LE" : "";
}

}  // namespace

std::string to_utf8(std::string bytes, const std::string& file_name, std::string encoding) {
  if (encoding.empty() && bytes.size() >= 4 && ((bytes[0] | bytes[1]) == 0 || (bytes[2] | bytes[3]) == 0))
    throw Error(Location{file_name}, "the file is UTF-32, or is not text", "save it as UTF-8");
  if (encoding.empty()) encoding = utf16_form_of(bytes);
  if (!encoding.empty()) {
    std::string text;
    std::string_view rest = bytes;
    convert(converter_from(encoding, file_name), rest, text);
    if (!rest.empty()) {
      throw Error(Location{file_name, 1 + static_cast<int>(std::ranges::count(text, '\n'))},
                  "this line is not valid " + encoding, "check the file's encoding, or save it as UTF-8");
    }
    bytes = std::move(text);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string from_windows_1252(std::string_view bytes) {
  const Converter converter = converter_from("CP1252", "");
  std::string text;
  for (convert(converter, bytes, text); !bytes.empty(); convert(converter, bytes, text)) {
    append_utf8(text, static_cast<unsigned char>(bytes.front()));  // one of the five that the code page lacks
    bytes.remove_prefix(1);
  }
  return text;
}

}  // namespace footfall
