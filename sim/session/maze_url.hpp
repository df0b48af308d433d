// A maze and its settings as the end of a URL, such as "mode=puzzle&code=1A2B&size=huge".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "session/quick_start.hpp"

namespace mazerunner {

struct MazeUrl {
  QuickStart start;
  std::optional<int> score;        // to beat
  std::optional<Edition> edition;  // if it names none, it is of the second

  bool operator==(const MazeUrl&) const = default;
};

std::string url_text(const MazeUrl& url);
// Takes any letter case, as the desktop's options do. Throws BadInput.
MazeUrl read_url(std::string_view text);

// The quick start that gives a game again.
QuickStart quick_start_of(Mode mode, const setup_t& setup, std::uint16_t first_code);
// Whether `start` can give `game`, which is one of quick_start_of(). With no code, any maze will
// do.
bool leads_to(const QuickStart& start, const QuickStart& game);

}  // namespace mazerunner
