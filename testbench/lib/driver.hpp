// Works a Console's pads as a person would: presses buttons, goes through the menus, lets bots
// play.
//
//   Driver game(make_no_video_console(1));
//   game.start({.monsters = 0, .size = Size::Small, .code = 0x1234});
//   game.play_until(State::Win, walk_to_goals);
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "lib/maze.hpp"
#include "model/console.hpp"
#include "session/menus.hpp"

namespace mazerunner {

// Of vblank's 1,125 system clocks, these are the game's: the rest read the pads and stage the
// scene.
inline constexpr int kStepBudget = 850;

// Chooses the next frame's buttons from what a player can see.
using Bot = std::function<Pads(const GameState& game, const Grid& walls)>;

// Whatever waits for something throws std::runtime_error if it does not come.
class Driver {
 public:
  static constexpr int kHour = 216'000;  // in frames

  explicit Driver(std::unique_ptr<Console> console) : console_(std::move(console)) {}

  Console& console() { return *console_; }
  const GameState& state() const { return console_->state(); }
  const GameState* operator->() const { return &state(); }
  const Grid& walls() const { return console_->walls(); }
  const Grid& chalk() const { return console_->chalk(); }
  Extent extent() const { return extent_of(state()); }
  const Player& player(int index = 0) const { return state().players.at(index).value(); }
  bool is_over() const { return state().state == State::Win || state().state == State::Lose; }

  // Called after every frame, with the buttons that were held in it.
  std::function<void(const Pads&)> on_frame;

  void step(const Pads& pads = {});
  void hold(Buttons buttons, int frames, int pad = 0);
  void idle(int frames) { hold(Buttons::None, frames); }
  // One frame with a new press, after a frame of release if that is needed.
  void press(Buttons buttons, int pad = 0);
  // Presses each in turn.
  void type(const std::vector<Buttons>& presses);

  // From `title` or `menu` to the last screen before `generate`, with everything set. The options
  // screen cannot be read back, so it must be as this driver last left it.
  void choose(const Settings& settings);
  // The same, and on to the end of the first `play` frame.
  void start(const Settings& settings);
  // From `play`, has a hint or a puzzle chalked, and waits until play goes on.
  void ask_for_chalk();

  // With no bot, no button is held.
  void play_until(const std::function<bool()>& done, const Bot& bot = {}, int limit = 2 * kHour);
  void play_until(State wanted, const Bot& bot = {}, int limit = 2 * kHour);
  // Returns `win` or `lose`.
  State play_to_the_end(const Bot& bot);

 protected:
  // After a reset, the options screen has its defaults again.
  void forget_settings() { options_ = {}; }

 private:
  std::unique_ptr<Console> console_;
  Pads held_{};
  Settings options_;
};

}  // namespace mazerunner
