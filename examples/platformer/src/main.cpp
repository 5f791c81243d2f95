#include <footfall/footfall.hpp>

#include "platformer.hpp"

int main(int argc, char** argv) { return footfall::main(argc, argv, {platformer()}); }
