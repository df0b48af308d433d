// Lasso's running, line, catches and monsters.
#include "system/reference/lasso.hpp"

#include <algorithm>

#include "lib/loop.hpp"

namespace mazerunner::reference {
namespace {

constexpr Extent kMaze = extent_of(Size::Medium);
constexpr std::array kMonsterFrames{0, 24, 24, 20, 20, 18, 17, 16, 15, 14, 13};

Side first_of(Sides sides) { return static_cast<Side>(std::countr_zero(sides)); }

// Returns whether it has passed halfway, and so entered the next cell.
bool advance(int& progress, int frames_a_cell) {
  const int before = progress;
  progress += (511 + frames_a_cell) / frames_a_cell;
  if (progress >= 512) progress = 0;
  return before < 256 && progress >= 256;
}

}  // namespace

Lasso::Lasso(int level, bool has_rope, int monsters, Cell home)
    : level_(level), has_rope_(has_rope), monsters_(monsters) {
  shown_.carrying = (1 << monsters) - 1;
  reset_actors(home);
}

void Lasso::reset_actors(Cell home) {
  shown_.runner = {.facing = Side::Down};
  shown_.progress = shown_.spare = wish_cells_ = 0;
  running_ = false;
  line_ = {home};
  for (int i = 0; i < std::ssize(monsters_); ++i) monsters_[i] = {2 * (i + 1)};
}

void Lasso::start_again(GameState& game, Grid& chalk) {
  wipe(chalk, kMaze);
  game.players[0]->at = kMaze.lower_left();
  game.monsters = {};
  reset_actors(kMaze.lower_left());
}

void Lasso::half_second_passes() {
  for (Monster& monster : monsters_)
    monster.half_seconds_to_wait -= monster.half_seconds_to_wait > 0;
}

void Lasso::take_presses(Sides pressed) {
  if (pressed == 0) return;
  wish_ = first_of(pressed);
  wish_cells_ = 2;
  if (wish_ != opposite(shown_.runner.facing)) return;
  if (shown_.runner.progress == 0) {
    running_ = false;
  } else {
    shown_.runner = {wish_, 511 - shown_.runner.progress};
  }
}

std::optional<Side> Lasso::choose_way(Sides ways, Sides held) {
  const Side facing = shown_.runner.facing;
  if (running_) ways &= ~only(opposite(facing));
  const bool wished = wish_cells_ > 0 && has(ways, wish_);
  wish_cells_ = wished ? 0 : std::max(0, wish_cells_ - 1);

  if (wished) return wish_;
  if (const Sides turns = ways & held & ~only(facing)) return first_of(turns);
  if (running_ && has(ways, facing)) return facing;
  if (running_ && std::has_single_bit(ways)) return first_of(ways);
  return std::nullopt;
}

void Lasso::play(Sides held, GameState& game, const Grid& walls, Grid& chalk, Dice& dice) {
  const Cell& player = game.players[0]->at;
  const int quarter = kMaze.quarter(player);
  const Cell far_corner{quarter % 2 == 0 ? kMaze.cols - 1 : 0, quarter < 2 ? kMaze.rows - 1 : 0};

  runner_t& runner = shown_.runner;
  if (runner.progress == 0) {
    const std::optional<Side> way = choose_way(ways(walls, kMaze, player), held);
    running_ = way.has_value();
    runner.facing = way.value_or(runner.facing);
  }
  if (running_ && advance(runner.progress, 12)) {
    step_player(game, chalk);
    if (has_rope_) cut_line(is_catching() ? 1 : has_short_rope(level_) ? 24 : 40, chalk);
  }
  if (is_catching()) return;

  for (int i = 0; i < std::ssize(monsters_) && shown_.progress == 0; ++i) {
    choose_for_monster(i, far_corner, game, walls, chalk, dice);
  }
  if (!advance(shown_.progress, kMonsterFrames.at(level_) - (game.exit ? 2 : 0))) return;
  for (int i = 0; i < kMaxMonsters; ++i) {
    std::optional<Cell>& at = game.monsters[i];
    if (at && at != player) at = neighbour(*at, shown_.facing[i]);
  }
  distances_ = distances_from(walls, kMaze, {player});
}

void Lasso::step_player(GameState& game, Grid& chalk) {
  Cell& player = game.players[0]->at;
  flip_both_faces(chalk, player, shown_.runner.facing);
  player = neighbour(player, shown_.runner.facing);

  const auto met = std::ranges::find(line_, player);
  loop_.assign(met, line_.end());
  line_.erase(met, line_.end());
  line_.push_back(player);
  if (loop_.size() <= 2) return;  // a new cell, or a step back
  shown_.looped = true;

  const std::vector<bool> enclosed = enclosed_by(loop_, kMaze);
  for (int i = 0; i < kMaxMonsters; ++i) {
    const std::optional<Cell>& at = game.monsters[i];
    if (at && at != player && enclosed[kMaze.index(*at)]) shown_.caught |= 1 << i;
  }
  for (int step = 0; step <= std::ssize(loop_) && !is_catching(); ++step) erase_loop(step, chalk);
}

void Lasso::cut_line(int cells, Grid& chalk) {
  while (std::ssize(line_) > cells) {
    flip_both_faces(chalk, line_[0], side_towards(line_[0], line_[1]));
    line_.erase(line_.begin());
  }
  shown_.spare = cells - static_cast<int>(line_.size());
}

void Lasso::erase_loop(int step, Grid& chalk) {
  if (step == 0) {
    flip_both_faces(chalk, loop_[0], side_towards(loop_[0], loop_[1]));
  } else if (step < std::ssize(loop_)) {
    chalk.set(loop_[step], 0);
  } else {
    flip(chalk, loop_[0], side_towards(loop_[0], loop_.back()));
    shown_.caught = 0;
  }
}

void Lasso::show_catch(int frame, GameState& game, Grid& chalk) {
  if (!has_rope_ && frame >= 24) erase_loop(frame - 24, chalk);
  for (int step = 0; has_rope_ && frame == 44 && is_catching(); ++step) erase_loop(step, chalk);
  if (frame != 0) return;

  shown_.carriers = std::popcount<unsigned>(shown_.caught & shown_.carrying);
  game.score += std::array{0, 200, 800, 3200}.at(shown_.carriers);
  for (int i = 0; i < kMaxMonsters; ++i) {
    if ((shown_.caught >> i & 1) == 0) continue;
    if ((shown_.carrying >> i & 1) != 0) game.keys[2 + i] = game.monsters[i];
    game.monsters[i].reset();
    monsters_[i] = {.half_seconds_to_wait = 10, .was_caught = true};
  }
  shown_.carrying &= ~shown_.caught;
}

void Lasso::choose_for_monster(int monster, Cell far_corner, GameState& game, const Grid& walls,
                               const Grid& chalk, Dice& dice) {
  constexpr std::array<Cell, 3> kHomes{{{0, 0}, {18, 12}, {18, 0}}};
  std::optional<Cell>& at = game.monsters[monster];
  Side& facing = shown_.facing[monster];
  Sides barred = at ? only(opposite(facing)) : 0;
  if (!at && monsters_[monster].half_seconds_to_wait > 0) return;
  if (!at) at = has_rope_ || monsters_[monster].was_caught ? far_corner : kHomes.at(monster);
  const bool is_shy = has_rope_ && has_shy_monster(level_) && monster == 2;
  if (is_shy && (ways(walls, kMaze, *at) & ~barred & ~chalk.at(*at)) != 0) barred |= chalk.at(*at);

  Sides onward = 0;
  Sides shortest = 0;
  for_each_way(walls, kMaze, *at, barred, [&](Side side, Cell beyond) {
    onward |= only(side);
    if (distances_.at(kMaze.index(beyond)) < distances_.at(kMaze.index(*at)))
      shortest |= only(side);
  });
  const int drawn = dice.draw();
  const bool strays = (drawn & (monster == 2 ? 0x4 : 0x1C)) == 0;
  const Sides choices = strays || shortest == 0 ? onward : shortest;
  facing = clockwise(static_cast<Side>(drawn & 3));
  while (!has(choices, facing)) facing = clockwise(facing);
}

lasso_t Lasso::status(const GameState& game) const {
  lasso_t status = shown_;
  for (int i = 0; i < kMaxMonsters; ++i) {
    if (!game.monsters[i]) status.facing[i] = Side::Up;
  }
  return status;
}

}  // namespace mazerunner::reference
