// Long games, of which few frames are looked at.
#include "lib/game.hpp"

#include <fstream>
#include <stdexcept>

#include "formats/replay_reader.hpp"

namespace mazerunner {

void Game::fast_forward(const std::function<bool()>& done, const Bot& bot) {
  rig().set_detail(Rig::Detail::Step);
  play_until(done, bot);
  rig().finish_staging();
  rig().set_detail(Rig::Detail::Staging);
}

void play_ten_levels(Game& game) {
  const std::string path = MAZERUNNER_ROOT "/examples/ten-levels.replay";
  std::ifstream file(path);
  ReplayReader replay(*file.rdbuf(), path);
  ReplayStep step;  // with the frames that are left of it
  const Bot recorded = [&](const GameState&, const Grid&) {
    if (step.frames == 0) step = replay.next().value_or(step);
    if (step.frames == 0) throw std::runtime_error(path + " did not win");
    --step.frames;
    return step.pads;
  };
  game.fast_forward([&] { return game->state == State::Win; }, recorded);
}

}  // namespace mazerunner
