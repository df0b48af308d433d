// Verilator's runtime calls these when a design ends the simulation. Its own versions end the
// program. These throw, so that drafts are removed and a window can wait for the next save.
#include <fmt/format.h>
#include <verilated.h>

#include <stdexcept>

#include "view/host.hpp"

namespace {

[[noreturn]] void stop(const char* file, int line, const std::string& what) {
  if (file == nullptr || *file == '\0') throw std::runtime_error(what);
  throw std::runtime_error(
      mazerunner::host::with_real_names(fmt::format("{}:{}: {}", file, line, what)));
}

}  // namespace

void vl_finish(const char* filename, int linenum, const char* /*hier*/) {
  stop(filename, linenum, "the design has called $finish; take that out, or put it under `ifdef");
}

void vl_stop(const char* filename, int linenum, const char* /*hier*/) {
  stop(filename, linenum,
       "the design has called $stop, $error or $fatal, or an assertion has failed; mend the cause, "
       "or take that line out");
}

void vl_fatal(const char* filename, int linenum, const char* /*hier*/, const char* msg) {
  stop(filename, linenum, fmt::format("the simulation cannot go on: {}", msg));
}
