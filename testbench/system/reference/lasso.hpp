// The reference model inside a Lasso maze, after docs/lasso.md. The line is a list of cells, a loop
// is judged by flood fill, and the monsters follow plain distances.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "system/reference/maze_work.hpp"

namespace mazerunner::reference {

// The levels of edition 3 that bring something new.
constexpr bool has_few_walls(int level) { return level == 5 || level == 8; }
constexpr bool has_short_rope(int level) { return level == 7; }
constexpr bool has_shy_monster(int level) { return level >= 9; }

class Lasso {
 public:
  Lasso() = default;
  Lasso(int level, bool has_rope, int monsters, Cell home);

  void begin_frame() { shown_.looped = false; }
  void half_second_passes();
  void take_presses(Sides pressed);
  void play(Sides held, GameState& game, const Grid& walls, Grid& chalk, Dice& dice);
  // One `caught` frame, counted from 0.
  void show_catch(int frame, GameState& game, Grid& chalk);
  // After a lost life.
  void start_again(GameState& game, Grid& chalk);

  bool is_catching() const { return shown_.caught != 0; }
  bool has_carriers() const { return shown_.carrying != 0; }
  lasso_t status(const GameState& game) const;

 private:
  struct Monster {
    int half_seconds_to_wait = 0;
    bool was_caught = false;
  };

  void reset_actors(Cell home);
  std::optional<Side> choose_way(Sides ways, Sides held);
  void step_player(GameState& game, Grid& chalk);
  void erase_loop(int step, Grid& chalk);
  void cut_line(int cells, Grid& chalk);
  void choose_for_monster(int monster, Cell far_corner, GameState& game, const Grid& walls,
                          const Grid& chalk, Dice& dice);

  int level_ = 0;
  bool has_rope_ = false;  // the rules of edition 3
  lasso_t shown_;
  bool running_ = false;
  Side wish_ = Side::Up;
  int wish_cells_ = 0;
  std::vector<Cell> line_;
  std::vector<Cell> loop_;  // from the player's cell, in the order in which it was drawn
  std::vector<Monster> monsters_;
  std::vector<int> distances_;  // to where the player was
};

}  // namespace mazerunner::reference
