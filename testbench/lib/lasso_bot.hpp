// A Lasso player with human limits. It knows the walls, the keys and its own line.
#pragma once

#include <string_view>

#include "lib/driver.hpp"
#include "lib/random.hpp"

namespace mazerunner {

// What it makes of its line.
enum class Aim {
  BestInPlan,  // takes the largest catch within the cells that it plans
  FirstCatch,  // takes the earliest, whatever its size
  AllAtOnce,   // holds out for one loop round all of a level's monsters, while its patience lasts
  None,        // never looks at it: only flees, and fetches keys
};

struct LassoSkill {
  std::string_view name;
  int frames_late;     // in seeing the monsters, and in noticing that it has stopped
  int sight;           // in cells: monsters further off are not seen
  int percent_missed;  // of its turns
  int cells_ahead;     // that it plans
  Aim aim = Aim::BestInPlan;
  bool wants_keys = true;
};

inline constexpr LassoSkill kNovice{"novice", 22, 5, 12, 8};
inline constexpr LassoSkill kAverage{"average", 15, 7, 6, 10};
inline constexpr LassoSkill kExpert{"expert", 10, 10, 2, 12};

// Three ways to play with the same limits, between the novice's and the average bot's.
inline constexpr LassoSkill kFleeing{"only flees", 18, 6, 9, 9, Aim::None};
inline constexpr LassoSkill kHasty{"takes the first catch", 18, 6, 9, 9, Aim::FirstCatch};
inline constexpr LassoSkill kGreedy{"waits for three", 18, 6, 9, 9, Aim::AllAtOnce};

// In editions 2 and 3, the expert wins from this code, with a Random of seed 1.
inline constexpr std::uint16_t kWinningCode = 1;

// It also presses C on the `level` screen. `random` must outlive it.
Bot lasso_bot(const LassoSkill& skill, Random& random);

}  // namespace mazerunner
