// A small window that passes keys and controllers on to a board that holds a user's own design.
#pragma once

#include <string>

#include "desktop/system/descriptor.hpp"
#include "link/key_sender.hpp"

namespace mazerunner {

// Until the user quits. The picture is on the board's own monitor.
void send_keys(KeySender& sender, const std::string& board, const StopFlag& stop);

}  // namespace mazerunner
