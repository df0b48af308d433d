// Bots that follow shortest routes and take no notice of monsters.
#pragma once

#include "lib/driver.hpp"

namespace mazerunner {

constexpr Buttons button(Side side) { return static_cast<Buttons>(only(side)); }

// Whether the next period is this player's. A direction held for that one frame is one move.
inline bool turn_is_next(const GameState& game, int player) {
  return game.maze_in_play && game.period == 5 + player && game.players.at(player) &&
         !game.players[player]->escaped;
}

// The keys that are left, or else the exit.
std::vector<Cell> goals(const GameState& game);

// What a player holds in the next frame to get nearer to `target`.
Buttons steer(const GameState& game, const Grid& walls, int player, Cell target);

// Walks one player to a cell, and stays there.
Bot walk_to(Cell target, int player = 0);

// Runs player 1 into the first monster.
inline Pads chase_monster(const GameState& game, const Grid& walls) {
  return {steer(game, walls, 0, game.monsters[0].value()), Buttons::None};
}

// Walks every player to the nearest goal, and presses C on the `level` screen.
Pads walk_to_goals(const GameState& game, const Grid& walls);

}  // namespace mazerunner
