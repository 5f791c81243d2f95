#include "suite.hpp"

int main(int argc, char** argv) {
  footfall::bench::Suite suite;
  footfall::bench::add_frame_benchmarks(suite);
  footfall::bench::add_command_benchmarks(suite);
  return footfall::bench::run_suite(suite, argc, argv);
}
