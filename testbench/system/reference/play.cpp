// The reference model inside a maze: making it, chalking it, the cycle and the events.
#include <algorithm>

#include "system/reference/model.hpp"

namespace mazerunner::reference {
namespace {

struct SizeFacts {
  int bonus;
  int par;
  int carving_steps;  // these three are for one frame
  int hint_steps;
  int puzzle_steps;
};

SizeFacts facts(Size size) {
  constexpr std::array<SizeFacts, 4> kFacts{
      {{100, 120, 2, 8, 1}, {300, 300, 5, 20, 1}, {600, 600, 20, 80, 4}, {900, 900, 72, 0, 14}}};
  return kFacts.at(static_cast<std::size_t>(size));
}

}  // namespace

void Model::generate() {
  if (frames_in_state_ < wiping_frames()) return;
  if (!has_maze_) {
    dice_ = Dice::for_code(game_.code);
    carver_.begin(setup_.size, dice_, walls_);
    has_maze_ = true;
  }
  if (carver_.done() && is_lasso() && rows_opened_ < extent().rows) {
    return open_loops(rows_opened_++, extent(), has_rope() && has_few_walls(game_.level), dice_,
                      walls_);
  }
  if (carver_.done()) return place_pieces();
  for (int step = 0; step < facts(setup_.size).carving_steps && !carver_.done(); ++step) {
    carver_.step(dice_, walls_);
  }
}

void Model::place_pieces() {
  const Extent maze = extent();
  for (int key = 0; key < setup_.keys; ++key) {
    game_.keys[key] = dice_.cell(
        setup_.size, [&](Cell at) { return !maze.is_corner(at) && !any_at(game_.keys, at); });
  }
  if (is_lasso()) {
    lasso_ = Lasso(game_.level, has_rope(), setup_.monsters, maze.lower_left());
    wipe(chalk_, maze);
    game_.chalk_shown = true;
  }
  for (int monster = 0; monster < setup_.monsters && !is_lasso(); ++monster) {
    game_.monsters[monster] = dice_.cell(setup_.size, [&](Cell at) {
      return manhattan(at, maze.lower_left()) >= 4 && manhattan(at, maze.upper_right()) >= 4;
    });
  }
  way_back_ = {};
  if (game_.mode == Mode::Puzzle) {
    flip(walls_, maze.lower_left(), Side::Left);
    flip(walls_, maze.upper_right(), Side::Right);
    game_.exit = {maze.upper_right(), Side::Right};
  }
  job_done_ = true;
}

void Model::solve() {
  const int frame = frames_in_state_ - wiping_frames();
  if (frame == -1) {
    wipe(chalk_, extent());
    game_.chalk_shown = true;
    hint_frames_ = 0;
  }
  if (frame < 0) return;

  const bool puzzle = game_.mode == Mode::Puzzle;
  int steps = puzzle ? facts(setup_.size).puzzle_steps : facts(setup_.size).hint_steps;
  if (puzzle && setup_.size == Size::Small) steps = frame % 2;
  const bool first_steps = steps > 0 && chalk_.at(tip_.at) == 0;
  if (puzzle && first_steps) flip(chalk_, tip_.at, Side::Left);
  for (; steps > 0 && !job_done_; --steps) {
    tip_.step(walls_, extent(), chalk_);
    job_done_ = game_.exit ? tip_.at == game_.exit->at : any_at(game_.keys, tip_.at);
  }
  if (job_done_ && game_.exit) flip(chalk_, tip_.at, game_.exit->side);
}

void Model::run(const Pads& pads) {
  const bool half_second = game_.clock++ % 30 == 0;
  ++maze_frames_;
  std::array<Sides, 2> held{};
  for (const int pad : {0, 1}) held.at(setup_.players == 1 ? 0 : pad) |= bits(pads[pad]) & 0xF;

  if (is_lasso()) {
    if (half_second) lasso_.half_second_passes();
    lasso_.take_presses(bits(pressed_[0] | pressed_[1]) & 0xF);
    if (game_.state == State::Play) return lasso_.play(held[0], game_, walls_, chalk_, dice_);
  } else {
    if (game_.mode != Mode::Puzzle && ++hint_frames_ > 180) game_.chalk_shown = false;
    for (int player = 0; player < setup_.players; ++player) {
      latch(*game_.players[player], held.at(player));
    }
  }

  if (game_.state == State::Play) {
    const int period = game_.period = game_.period % 10 + 1;
    if ((period == 6 || period == 7) && inside(period - 6)) {
      move_player(*game_.players[period - 6], held.at(period - 6));
    }
    if (period >= 8 && game_.monsters[period - 8]) move_monster(period - 8);
    return;
  }
  Player& player = *game_.players[contact().value().player];
  if (game_.state == State::KeyFound) take_key(player.at);
  if (game_.state == State::Escaped) escape(player);
  if (game_.state == State::Eaten) lose_life(player);
}

void Model::latch(Player& player, Sides held) const {
  const bool exact = setup_.quick && later_edition();
  if (held != 0 && !(exact && held == player.previous)) player.latch = held;
  if (held == 0 && exact) player.previous = 0;
}

void Model::move_player(Player& player, Sides held) {
  const bool exact = setup_.quick && later_edition();
  const bool repeated = !setup_.quick && player.latch == player.previous;
  const Sides directions = repeated ? 0 : exact && player.latch == 0 ? held : player.latch;
  player.previous = exact ? held : directions;
  player.latch = 0;
  for (const Side side : kSides) {
    const bool wanted = has(directions, side) && !has(directions, opposite(side));
    if (wanted && has(ways(walls_, extent(), player.at), side)) {
      player.at = neighbour(player.at, side);
      return;
    }
  }
}

void Model::move_monster(int monster) {
  Cell& at = *game_.monsters[monster];
  const Sides open = ways(walls_, extent(), at);
  const Side side = dice_.side();
  if (!has(open, side) || (side == way_back_[monster] && open != only(side))) return;
  at = neighbour(at, side);
  way_back_[monster] = opposite(side);
}

std::optional<Model::Contact> Model::contact() const {
  for (const State event : {State::Eaten, State::KeyFound, State::Escaped}) {
    for (const int player : {0, 1}) {
      if (!inside(player)) continue;
      const Cell at = game_.players[player]->at;
      const bool due = event == State::Eaten      ? any_at(game_.monsters, at)
                       : event == State::KeyFound ? any_at(game_.keys, at)
                                                  : game_.exit && game_.exit->at == at;
      if (due) return Contact{event, player};
    }
  }
  return std::nullopt;
}

void Model::take_key(Cell at) {
  std::ranges::find(game_.keys, at)->reset();
  if (is_lasso()) game_.score += 100;
  if (count_present(game_.keys) > 0 || lasso_.has_carriers()) return;

  const Cell exit = dice_.cell(setup_.size, [&](Cell cell) {
    const auto is_there = [&](const auto& player) { return player && player->at == cell; };
    return extent().outer(cell) != 0 && !extent().is_corner(cell) &&
           std::ranges::none_of(game_.players, is_there);
  });
  game_.exit = {exit, static_cast<Side>(std::countr_zero(extent().outer(exit)))};
  flip(walls_, exit, game_.exit->side);
}

void Model::escape(Player& player) {
  player.escaped = true;
  if (inside(0) || inside(1)) return;

  if (is_lasso() && (game_.level == 3 || game_.level == 6)) ++player.lives;
  if (!is_lasso()) {
    game_.score += 100 * setup_.keys + 250 * setup_.monsters + facts(setup_.size).bonus;
  }
  const int par = is_lasso() ? 120 : facts(setup_.size).par;
  if (!chalk_used_) game_.score += std::max(0, par - (maze_frames_ + 59) / 60);
  if (game_.level == kLastLevel) game_.score += 1000 * player.lives;
}

void Model::lose_life(Player& player) {
  player.latch = player.previous = 0;
  if (--player.lives == 0) return;
  if (is_lasso()) return lasso_.start_again(game_, chalk_);

  const auto shares_quarter = [&](const std::optional<Cell>& monster) {
    return monster && extent().quarter(*monster) == extent().quarter(player.at);
  };
  do {
    player.at = dice_.corner(extent());
  } while (std::ranges::any_of(game_.monsters, shares_quarter));
}

}  // namespace mazerunner::reference
