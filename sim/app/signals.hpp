// Makes signals and closed streams into things that the program can deal with in good order.
#pragma once

#include "formats/descriptor.hpp"

namespace mazerunner {

// Returns the flag that Ctrl-C, a plain kill and a closed terminal set. A closed pipe or a file
// size limit becomes a failed write.
StopFlag& catch_signals();

// The FST library maps its scratch files into memory, so a full disk reaches it as a bus error.
// Nothing can be tidied up from there, but the user can be told.
void explain_trace_bus_errors();

// Or the first file opened would take a closed stream's number, and get its text.
void plug_closed_standard_streams();

}  // namespace mazerunner
