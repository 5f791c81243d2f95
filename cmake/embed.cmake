# footfall_embed(target file) puts a text file into a target, as a string literal that its sources include:
#
#   constexpr std::string_view style =
#   #include <embedded/page.css.inc>
#       ;
#
# The literal is written while configuring, so that clang-tidy finds it before any build, and an edit to the
# file configures again. A target's embedded files need distinct names.
function(footfall_embed target file)
  cmake_path(ABSOLUTE_PATH file)
  cmake_path(GET file FILENAME name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")

  file(READ "${file}" text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  # Two question marks could start a trigraph.
  string(REPLACE "??" "?\\?" text "${text}")
  string(REPLACE "\n" "\\n\"\n\"" text "${text}")

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  # Unlike file(WRITE), this leaves an unchanged file alone, so nothing is compiled again.
  file(CONFIGURE OUTPUT "${folder}/embedded/${name}.inc" CONTENT "\"@text@\"\n" @ONLY)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
