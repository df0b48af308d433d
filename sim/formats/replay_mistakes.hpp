// Recognises the mistakes that people, word processors and spreadsheets make in a replay's line.
#pragma once

#include <string_view>

namespace mazerunner {

// For a line that was refused: its mistake if that is a usual one, or else how a line should read.
std::string_view advice_for(std::string_view line);

// For a line of frames that was accepted: whether two tabs come before its first buttons.
bool has_empty_cell_after_frames(std::string_view line);

}  // namespace mazerunner
