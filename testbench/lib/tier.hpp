// How much a bench tries. `./run test` chooses the tier; see docs/testing.md.
#pragma once

#include <cstdlib>
#include <string_view>

namespace mazerunner {

enum class Tier { Short, All, Long };

// A bench that is started by hand runs as under `./run test --all`.
inline Tier tier() {
  const char* value = std::getenv("MAZERUNNER_TIER");
  const std::string_view name = value != nullptr ? value : "all";
  return name == "short" ? Tier::Short : name == "long" ? Tier::Long : Tier::All;
}

inline bool long_run() { return tier() == Tier::Long; }

// A number of seeds, games or frames for each tier. A loop that counts up to it tries the same
// cases in the same order in each, so whatever one tier catches, the larger ones catch too.
inline int by_tier(int in_short, int in_all, int in_long) {
  return tier() == Tier::Short ? in_short : long_run() ? in_long : in_all;
}

}  // namespace mazerunner
