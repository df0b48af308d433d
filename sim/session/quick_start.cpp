// The presses that lead from power-up through the menus to a game with the given settings.
// A drawn maze code depends on these frames, so changing them changes what `--seed N --mode M`
// plays.
#include "session/quick_start.hpp"

#include "formats/errors.hpp"
#include "session/menus.hpp"

namespace mazerunner {

void check_quick_start(const QuickStart& start) {
  const Mode mode = start.mode.value_or(Mode::Single);
  refuse_if(mode != Mode::Single && start.players > 1, "--players 2 needs --mode single");
  refuse_if(mode != Mode::Puzzle && start.size == Size::Huge, "--size huge needs --mode puzzle");
  if (mode == Mode::Progression || mode == Mode::Lasso) {
    const std::string is_fixed =
        std::string(" cannot be set in ") + (mode == Mode::Lasso ? "Lasso" : "a progression");
    refuse_if(start.monsters.has_value(), "--monsters" + is_fixed);
    refuse_if(start.keys.has_value(), "--keys" + is_fixed);
    refuse_if(start.size.has_value(), "--size" + is_fixed);
    refuse_if(start.pace == Pace::Quick, "--pace quick" + is_fixed);
  } else if (mode == Mode::Puzzle) {
    refuse_if(start.monsters > 0, "--monsters cannot be set in a puzzle, which has none");
    refuse_if(start.keys.has_value(), "--keys cannot be set in a puzzle, which has none");
  }
}

std::vector<Buttons> quick_start_frames(const QuickStart& start, Edition edition,
                                        bool up_to_lesson) {
  if (start == QuickStart{}) return {};
  Settings held{.mode = opening_mode(edition)};
  const Settings wanted{.mode = start.mode.value_or(Mode::Single),
                        .players = start.players.value_or(held.players),
                        .monsters = start.monsters.value_or(held.monsters),
                        .keys = start.keys.value_or(held.keys),
                        .size = start.size.value_or(held.size),
                        .quick = start.pace == Pace::Quick,
                        .code = start.code};
  std::vector<Buttons> frames;
  const auto tap = [&frames](Buttons button) {
    frames.insert(frames.end(), {button, Buttons::None});
  };
  tap(Buttons::Start);
  for (const Buttons button : menu_presses(held, wanted, Buttons::Start, edition)) tap(button);
  if (!up_to_lesson || wanted.mode != Mode::Lasso) tap(Buttons::Start);
  return frames;
}

}  // namespace mazerunner
