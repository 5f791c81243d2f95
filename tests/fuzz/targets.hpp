#pragma once

#include <string>

// What the fuzzers do with one input. An Error is a right answer to bad input, and makes these return false.
// Any other exception, a broken promise among them, is a finding and gets out.

namespace footfall::fuzz {

/// Opens a replay, with its trace's checksum made right, and analyses what it holds.
bool try_replay(const std::string& bytes);
/// Reads a CSV as an input file, and as a recording with one of several sets of keys; analyses the trace.
bool try_csv(const std::string& bytes);
/// Parses and resolves a scenario; if it is short, runs it and analyses the trace.
bool try_scenario(const std::string& bytes);

}  // namespace footfall::fuzz
