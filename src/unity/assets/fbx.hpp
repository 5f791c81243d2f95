#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footfall::unity {

struct FbxTake {
  std::string name;
  double seconds = 0;
};

/// All that footfall needs of an FBX file.
struct FbxTiming {
  /// Frames a second.
  double rate = 30;
  std::vector<FbxTake> takes{};
};

/// Reads the binary form and the text form. Throws Error, whose message is a clause about "it", for anything
/// else.
FbxTiming read_fbx(std::string_view bytes);

}  // namespace footfall::unity
