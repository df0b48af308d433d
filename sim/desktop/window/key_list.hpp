// The list that F1 shows, with the keys named as the user's layout names them.
#pragma once

#include "desktop/window/key_layout.hpp"
#include "session/text_table.hpp"

namespace mazerunner {

TextTable key_list(const KeyLayout& layout);

}  // namespace mazerunner
