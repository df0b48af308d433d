// Seeded, unruly players that drive a game into its corners.
#pragma once

#include "lib/driver.hpp"
#include "lib/random.hpp"

namespace mazerunner {

// Holds and releases buttons on both pads at random. Start, A, B and C come about once in `calm`
// changes.
Bot masher(Random& random, int calm);

// These pause and ask for chalk, and play in a style chosen at random: for the goals, for the
// monsters, side by side, or aimlessly.
Bot random_player(Random& random);
Bot random_lasso_player(Random& random);

Settings random_settings(Random& random);

}  // namespace mazerunner
