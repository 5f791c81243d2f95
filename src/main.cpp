#include <footfall/cli/program.hpp>

#ifdef FOOTFALL_RUNS_SCRIPTS
#include <unity/host/host.hpp>
#include <unity/worker/dotnet.hpp>

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == footfall::unity::worker_argument) return footfall::unity::serve_as_worker();
  return footfall::run_program(argc, argv, {}, footfall::unity::make_host);
}
#else
int main(int argc, char** argv) { return footfall::run_program(argc, argv, {}, nullptr); }
#endif
