// Verilator's runtime calls these when a design ends the simulation. Its own versions end the
// program. These throw, so that drafts are removed and a window can wait for the next save.
#include <fmt/format.h>
#include <verilated.h>

#include <stdexcept>
#include <string_view>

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
  if (std::string_view(msg).find("did not converge") != std::string_view::npos) {
    throw std::runtime_error(
        "the design never settles, as some logic feeds itself with no clock between; a signal "
        "such as a count must change only at a clock's edge");
  }
  stop(filename, linenum, fmt::format("the simulation cannot go on: {}", msg));
}
