// A maze and its settings as the end of a link, such as "mode=puzzle&code=1A2B&size=huge".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "session/quick_start.hpp"

namespace mazerunner {

struct MazeLink {
  QuickStart start;
  std::optional<int> score;        // to beat
  std::optional<Edition> edition;  // if it names none, it is of the second

  bool operator==(const MazeLink&) const = default;
};

std::string link_text(const MazeLink& link);
// Takes any letter case, as the desktop's options do. Throws BadInput.
MazeLink read_link(std::string_view text);

// The quick start that gives a game again.
QuickStart quick_start_of(Mode mode, const setup_t& setup, std::uint16_t first_code);
// Whether `start` can give `game`, which is one of quick_start_of(). With no code, any maze will
// do.
bool leads_to(const QuickStart& start, const QuickStart& game);

}  // namespace mazerunner
