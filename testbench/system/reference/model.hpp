// The game as docs/rules.md and docs/determinism.md describe it, with no clocks and no hardware.
// It leaves out the mazes behind the title and the time that saving takes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "devices/buttons.hpp"
#include "system/reference/lasso.hpp"
#include "system/reference/maze_work.hpp"

namespace mazerunner::reference {

inline constexpr int kHour = 216'000;
inline constexpr int kLastLevel = 10;

constexpr bool is_event(State state) {
  return state == State::KeyFound || state == State::Escaped || state == State::Eaten;
}
constexpr bool is_hold(State state) {
  return state == State::Caught || state == State::Ready || state == State::Dying;
}
constexpr bool is_attract(State state) {
  return state == State::Title || state == State::Menu || state == State::Options;
}

class Model {
 public:
  explicit Model(PowerUp power_up) : history_(power_up.seed) {
    game_.edition = power_up.edition;
    if (power_up.edition == Edition::ThirdEdition) game_.mode = Mode::Lasso;
  }

  void run_frame(const Pads& pads);

  const GameState& state() const { return game_; }
  const Grid& walls() const { return walls_; }
  const Grid& chalk() const { return chalk_; }
  // If not, the walls and the LFSR are scratch: they belong to the backdrop, or are being wiped.
  bool has_maze() const { return has_maze_; }

 private:
  struct Setup {
    int players = 1;
    int monsters = 1;
    int keys = 2;
    Size size = Size::Medium;
    bool quick = false;
  };
  enum Row { kPlayers, kMonsters, kKeys, kSize, kPace, kCode };
  struct Contact {
    State event;
    int player;
  };

  // screens.cpp
  bool pressed(Buttons buttons) const { return has(pressed_[0] | pressed_[1], buttons); }
  bool later_edition() const { return game_.edition != Edition::FirstEdition; }
  bool is_lasso() const { return game_.mode == Mode::Lasso; }
  bool has_rope() const { return is_lasso() && game_.edition == Edition::ThirdEdition; }
  bool has_levels() const { return game_.mode == Mode::Progression || is_lasso(); }
  State next_state();
  State what_follows_play();
  void enter(State state);
  void forget_game();
  void clear_board();
  void record_best();

  // menus.cpp
  void work_menus();
  void work_options(Side direction);
  void work_code(Side direction);
  Row first_row() const { return game_.mode == Mode::Puzzle ? kSize : kPlayers; }
  Setup chosen_setup() const;

  // play.cpp
  Extent extent() const { return extent_of(setup_.size); }
  int wiping_frames() const { return (extent().rows + 7) / 8; }
  bool inside(int player) const { return game_.players[player] && !game_.players[player]->escaped; }
  void generate();
  void place_pieces();
  void solve();
  void run(const Pads& pads);
  void latch(Player& player, Sides held) const;
  void move_player(Player& player, Sides held);
  void move_monster(int monster);
  std::optional<Contact> contact() const;
  void take_key(Cell at);
  void escape(Player& player);
  void lose_life(Player& player);

  GameState game_;
  Grid walls_;
  Grid chalk_;
  Dice dice_;
  std::uint32_t history_;

  Pads held_{};
  Pads pressed_{};
  // These wait for the events to be over.
  bool pause_wanted_ = false;
  std::optional<int> chalk_wanted_by_;

  Setup options_;
  int row_ = kPlayers;
  bool code_chosen_ = false;
  std::optional<int> digit_;  // the one being edited

  Setup setup_;
  int frames_in_state_ = 0;
  bool job_done_ = false;  // of `generate` or `solve`
  bool has_maze_ = false;
  Carver carver_;
  int rows_opened_ = 0;  // Lasso's loops
  Lasso lasso_;
  ChalkTip tip_;
  int hint_frames_ = 0;
  bool chalk_used_ = false;
  int maze_frames_ = 0;
  std::array<std::optional<Side>, 3> way_back_;  // of each monster
};

}  // namespace mazerunner::reference
