// Notices any change at all in a picture, by its hash in pictures.txt.
#pragma once

#include <string>

#include "devices/picture.hpp"

namespace mazerunner {

// Fails the test if the hash differs. With MAZERUNNER_REPIN set it stores the new hash instead.
// Either way the picture goes to build/pictures/ for a person to look at.
void expect_pinned(const std::string& name, const Picture& picture);

}  // namespace mazerunner
