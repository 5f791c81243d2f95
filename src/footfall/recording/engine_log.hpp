#pragma once

#include <footfall/csv/table.hpp>
#include <footfall/trace/trace.hpp>

#include <string>
#include <vector>

namespace footfall {

/// Makes a whole trace from whatever columns an engine logged. `notes` gets each guess.
Trace read_engine_csv(CsvTable& table, const Recording& recording, std::vector<std::string>& notes);

}  // namespace footfall
