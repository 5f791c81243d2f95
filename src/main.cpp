#include <footfall/cli/main.hpp>

int main(int argc, char** argv) { return footfall::main(argc, argv); }
