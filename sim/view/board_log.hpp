// A frame's line of the viewer's state log.
#pragma once

#include <fmt/format.h>

#include <string>

#include "view/lab_board.hpp"

namespace mazerunner {

// In `serial`, each byte is the character of that number.
inline std::string log_line(std::uint32_t frame, const BoardFrame& board, const Wiring& wiring) {
  std::string line = fmt::format(R"({{"frame":{},"leds":{},"digits":"{}")", frame,
                                 board.lamps.leds_on, board.lamps.text);
  if (!wiring.has_serial_out) return line + "}\n";
  line += R"(,"serial":")";
  for (const unsigned char byte : board.received) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    line += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\u{:04x}", byte);
  }
  return line + "\"}\n";
}

}  // namespace mazerunner
