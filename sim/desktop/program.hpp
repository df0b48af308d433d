// The desktop program: plays one run, and turns any failure into one line and an exit status.
#pragma once

namespace mazerunner {

int run_program(int argc, char** argv);

}  // namespace mazerunner
