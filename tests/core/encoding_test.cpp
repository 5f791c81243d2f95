#include <footfall/core/encoding.hpp>
#include <footfall/core/error.hpp>

#include <doctest/doctest.h>

namespace footfall {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit / 256 : unit % 256);
    bytes += static_cast<char>(big_endian ? unit % 256 : unit / 256);
  }
  return bytes;
}

TEST_CASE("UTF-8 loses only its byte order mark") {
  CHECK(to_utf8("\xEF\xBB\xBFx = 1", "a") == "x = 1");
  CHECK(to_utf8("", "a").empty());
  CHECK(to_utf8("x = 1\n\0\0\0\0"s, "a") == "x = 1\n\0\0\0\0"s);
}

TEST_CASE("UTF-16 is read in either order, with or without a mark, however it is cut into pieces") {
  for (const bool big_endian : {false, true}) {
    CHECK(to_utf8(utf16(u"# 점프 🙂\nx = 1", big_endian), "a") == "# 점프 🙂\nx = 1");
    const std::string bytes = utf16(u"\uFEFF점프 🙂", big_endian);
    for (std::size_t cut = 2; cut < bytes.size(); ++cut) {
      TextDecoder decoder("a");
      std::string text = decoder.decode(bytes.substr(0, cut));
      text += decoder.decode(bytes.substr(cut));
      decoder.finish();
      CHECK(text == "점프 🙂");
    }
  }
}

TEST_CASE("UTF-32 and broken UTF-16 get the cure") {
  for (const std::string& bytes : {"\xFF\xFE\0\0x\0\0\0"s, "\0\0\0x\0\0\0y"s, "\xFF\xFEx\0y"s,
                                   "\xFF\xFE\x3D\xD8x\0"s, "\xFF\xFE\x42\xDEx\0"s}) {
    CHECK_THROWS_WITH_AS(to_utf8(bytes, "a"), doctest::Contains("save it as UTF-8"), Error);
  }
}

TEST_CASE("Windows-1252") {
  CHECK(is_utf8("Höhe €"));
  CHECK_FALSE(is_utf8("H\xF6he"));
  CHECK(from_windows_1252("H\xF6he \x80\x9F") == "Höhe €Ÿ");
}

}  // namespace
}  // namespace footfall
