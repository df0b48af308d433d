// The start of build/mazerunner, which lacks the traced model. With --trace it runs
// build/traced/mazerunner in its place, after building that if it is missing or older.
#include <algorithm>
#include <cstdio>
#include <string_view>
#include <vector>

#include "desktop/program.hpp"
#include "desktop/system/posix/shell.hpp"

namespace {

// Standard input and output are left for the program: a bot may be on the other end.
constexpr const char* kBuildAndRun = R"(
  cmake=$1 build=$2
  shift 2
  if [ ! -x "$build/traced/mazerunner" ] || [ "$build/mazerunner" -nt "$build/traced/mazerunner" ]; then
    echo "mazerunner: building the traced model" >&2
    "$cmake" --build "$build" --target mazerunner_traced </dev/null >&2 || {
      echo "mazerunner: cannot build the traced model; give the same options to ./run play" >&2
      exit 1
    }
  fi
  exec "$build/traced/mazerunner" "$@")";

bool asks_for_trace(std::string_view argument) {
  return argument == "--trace" || argument.starts_with("--trace=");
}

}  // namespace

int main(int argc, char** argv) {
  if (std::none_of(argv + 1, argv + argc, asks_for_trace)) {
    return mazerunner::run_program(argc, argv);
  }

  std::vector<const char*> arguments{"mazerunner", CMAKE, BUILD_FOLDER};
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  mazerunner::become_shell_script(kBuildAndRun, arguments);
  std::perror("mazerunner: cannot start /bin/sh");
  return 1;
}
