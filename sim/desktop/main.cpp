// The start of the whole program, which can trace.
#include "desktop/program.hpp"

int main(int argc, char** argv) { return mazerunner::run_program(argc, argv); }
