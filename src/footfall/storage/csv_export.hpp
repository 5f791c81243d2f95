#pragma once

#include <footfall/core/platform.hpp>
#include <footfall/trace/trace.hpp>

#include <string>
#include <string_view>

namespace footfall {

/// Writes a header line and a row for each frame, in large pieces. `import_csv` reads it back.
void export_csv(const Trace& trace, const Sink& sink);

/// One cell of users' text: quoted if need be, and with a `'` before what a spreadsheet would run as a
/// formula.
std::string csv_text(std::string_view text);
/// The text of such a cell, once its quotes are off: without that `'`.
std::string_view unguarded(std::string_view cell);

}  // namespace footfall
