// Makes signals into things that the program can deal with in good order.
#pragma once

#include <string_view>

#include "desktop/system/descriptor.hpp"

namespace mazerunner {

// Returns the flag that Ctrl-C, a plain kill and a closed terminal set. A closed pipe or a file
// size limit becomes a failed write.
StopFlag& catch_signals();
// A window sets that flag too, when it closes. The waits that follow are for a signal to end.
void clear_stop_unless_signalled();

// A full disk crashes Verilator's FST writer: an older one maps its scratch files into memory and
// gets a bus error, and a newer one aborts. After this call, either ends the program with a message
// and status 1.
void explain_trace_crashes();
inline constexpr std::string_view kTraceFilledTheDisk =
    "mazerunner: cannot write the whole trace; is the disk full? The outputs so far are in their "
    "drafts, NAME.1.part\n";

}  // namespace mazerunner
