// How a board compares with the simulation, in words.
#include "link/verdict.hpp"

#include <fmt/format.h>

#include "link/sources_id.hpp"

namespace mazerunner {
namespace {

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace

std::string verdict(const BoardMirror& mirror) {
  if (const std::optional<Mismatch>& mismatch = mirror.mismatch()) {
    return fmt::format("the board differs from the simulation in frame {}, in its {}",
                       mismatch->frame, mismatch->what);
  }
  return with_commas(mirror.frames_compared()) +
         " frames on the board: every picture, sound and state equals the simulation";
}

std::string short_verdict(const BoardMirror& mirror) {
  const std::optional<Mismatch>& mismatch = mirror.mismatch();
  if (!mismatch) return mirror.board() + " agrees";
  return fmt::format("{} DIFFERS since frame {} ({})", mirror.board(), mismatch->frame,
                     mismatch->what);
}

std::string statistics(const BoardMirror& mirror) {
  return fmt::format(
      "{} on {}, sources {:08x}, link version {}; {} packets came, and {} damaged ones",
      mirror.board(), mirror.port(), sources_id(), kLinkVersion, mirror.link().packets(),
      mirror.link().damaged_packets());
}

}  // namespace mazerunner
