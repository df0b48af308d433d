// Recognises corner cases from two frames' states and the buttons.
#include "system/reference/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "system/reference/model.hpp"

namespace mazerunner {
namespace {

using reference::is_event;
using reference::kHour;

bool is_inside(const std::optional<Player>& player) { return player && !player->escaped; }

}  // namespace

void Census::watch(const Console& console, const Pads& pads) {
  const GameState& now = console.state();
  if (now.frames == 1) {
    before_ = {};
    held_ = {};
  }
  const Buttons pressed = (pads[0] & ~held_[0]) | (pads[1] & ~held_[1]);

  ++frames_;
  longest_step_ = std::max(longest_step_, console.step_clocks());
  ++counts_[fmt::format("{} > {}", name(before_.state), name(now.state))];
  if (now.state == State::Play) ++counts_[fmt::format("period {}", now.period)];

  if (now.mode == Mode::Lasso && now.maze_in_play) watch_lasso(console);
  if (is_event(now.state)) watch_event(now);
  if (is_event(before_.state) && !is_event(now.state)) watch_end_of_event(now, pressed);
  pressed_in_events_ = is_event(now.state) ? pressed_in_events_ | pressed : Buttons::None;

  for (int i = 0; i < 3; ++i) {
    if (!now.monsters[i] || now.monsters[i] == before_.monsters[i]) continue;
    note(any_at(now.keys, *now.monsters[i]), "a key under a monster");
    note(std::ranges::count(now.monsters, now.monsters[i]) > 1, "two monsters in a cell");
  }
  if (now.state == State::Solve && before_.state != State::Solve) {
    note(before_.chalk_shown, "chalk over chalk");
    note(now.players[0]->escaped, "a hint after player 1 has left");
  }
  note(now.state == State::Play && before_.chalk_shown && !now.chalk_shown, "a hint fades");
  note(now.state == State::Win && before_.state != State::Win && now.level == 10, "level 10 won");
  note(now.best_single > before_.best_single, "a best single game");
  note(now.best_progression > before_.best_progression, "a best progression");
  note(now.best_lasso > before_.best_lasso, "a best Lasso");

  before_ = now;
  held_ = pads;
}

void Census::watch_lasso(const Console& console) {
  const GameState& now = console.state();
  const Player& player = *now.players[0];
  if (!before_.maze_in_play) chalked_ = 0;
  if (now.state == State::Caught && before_.state != State::Caught) watch_catch(now);
  if (before_.state == State::Caught && now.state == State::Caught && now.lasso.caught != 0) return;

  note(now.state == State::Eaten && chalked_ == 0, "eaten with no line");
  if (player.at != before_.players[0]->at || before_.state == State::Caught) {
    const Extent extent = extent_of(now);
    const int was = std::exchange(chalked_, 0);
    for (int i = 0; i < extent.cells(); ++i) chalked_ += console.chalk().at(extent.cell(i)) != 0;
    const bool ran = now.state == State::Play && before_.state != State::Caught;
    const bool was_taut =
        now.edition == Edition::ThirdEdition && before_.lasso.spare == 0 && was > 2;
    note(ran && was_taut && chalked_ == was, "a step with no rope to spare");
    note(ran && was_taut && now.lasso.looped, "a loop with no rope to spare");
    note(ran && chalked_ == was - 1, "a step back along the line");
    note(ran && chalked_ < was - 2, "an empty loop");
    note(ran && chalked_ == 0 && was > 2, "a loop through the line's start");
    note(ran && chalked_ < was - 30, "an empty loop of over 30 cells");
  }
  const runner_t& runner = now.lasso.runner;
  note(before_.lasso.runner.progress != 0 && runner.facing == opposite(before_.lasso.runner.facing),
       "a turn back between two cells");
  note(std::ranges::count(now.keys, std::optional<Cell>{}) == 0, "five keys lie in the maze");
  note(now.state == State::KeyFound && any_at(now.keys, player.at), "two keys in a cell");
  note(player.lives == 5, "five lives");
  for (int i = 0; i < 3; ++i) {
    note(now.monsters[i] && !before_.monsters[i] && (now.lasso.carrying >> i & 1) == 0,
         "a monster returns without its key");
  }
}

void Census::watch_catch(const GameState& now) {
  constexpr std::array kCatches{"a catch of no carrier", "a catch of one carrier",
                                "a catch of two carriers", "a catch of three carriers"};
  note(true, kCatches.at(now.lasso.carriers));
  note(any_at(now.monsters, now.players[0]->at), "a monster on the player is not caught");
}

void Census::watch_event(const GameState& now) {
  note(now.period == 10, "an event in period 10");
  note(now.clock == kHour, "the hour ends in an event");
  if (now.state != State::Eaten) return;

  int caught = 0;
  for (const std::optional<Player>& player : before_.players) {
    if (!is_inside(player) || !any_at(now.monsters, player->at)) continue;
    ++caught;
    note(any_at(now.keys, player->at), "eaten on a key");
    note(now.exit && now.exit->at == player->at, "eaten on the exit");
  }
  note(caught == 2, "both players eaten at once");
}

void Census::watch_end_of_event(const GameState& now, Buttons pressed) {
  const Buttons kept = pressed_in_events_ & ~pressed;
  note(has(kept, Buttons::Start) && now.state == State::Paused, "Start kept over an event");
  note(has(kept, Buttons::C) && now.state == State::Solve, "C kept over an event");
  note(has(kept, Buttons::Start | Buttons::C) && now.state != State::Paused &&
           now.state != State::Solve,
       "a kept press dropped as the maze ends");
}

void Census::note(bool happened, std::string_view what) {
  if (happened) ++counts_[std::string(what)];
}

std::uint64_t Census::count(const std::string& what) const {
  return counts_.contains(what) ? counts_.at(what) : 0;
}

std::vector<std::string> Census::never_reached(std::vector<std::string> wanted) const {
  std::erase_if(wanted, [this](const std::string& what) { return counts_.contains(what); });
  return wanted;
}

std::string Census::report() const {
  std::string text =
      fmt::format("{:>12} frames\n{:>12} clocks in the longest step\n", frames_, longest_step_);
  for (const auto& [what, times] : counts_) text += fmt::format("{:>12} {}\n", times, what);
  return text;
}

}  // namespace mazerunner
