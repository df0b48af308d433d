// The standard streams, and the terminal or console behind them if there is one.
#pragma once

#include <string_view>

namespace mazerunner {

// Call it first. On Windows, it closes a console that was opened for this program alone, as by a
// double click.
void set_up_standard_streams();

// Writes UTF-8 text to standard error. A failure is ignored, as there is nowhere to report it.
void write_to_user(std::string_view text);

// If that text has had nowhere to go, this shows it in a message box, and waits until that is
// closed.
void show_unseen_messages();

}  // namespace mazerunner
