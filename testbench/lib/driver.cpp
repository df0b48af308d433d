// The button presses that lead through the menus.
#include "lib/driver.hpp"

#include <stdexcept>
#include <string>

namespace mazerunner {

void Driver::step(const Pads& pads) {
  console_->run_frame(pads);
  held_ = pads;
  if (on_frame) on_frame(pads);
}

void Driver::hold(Buttons buttons, int frames, int pad) {
  Pads pads{};
  pads.at(pad) = buttons;
  for (int frame = 0; frame < frames; ++frame) step(pads);
}

void Driver::press(Buttons buttons, int pad) {
  if (has(held_[0] | held_[1], buttons)) step();
  hold(buttons, 1, pad);
}

void Driver::type(const std::vector<Buttons>& presses) {
  for (const Buttons buttons : presses) press(buttons);
}

void Driver::choose(const Settings& settings) {
  if (state().state == State::Title) press(Buttons::C);
  if (state().state != State::Menu) throw std::runtime_error("the menu did not open");
  options_.mode = state().mode;
  options_.code = state().code;
  type(menu_presses(options_, settings, Buttons::B, state().edition));
}

void Driver::start(const Settings& settings) {
  choose(settings);
  press(Buttons::C);
  play_until(State::Play, {}, 4 * kFramesPerSecond);
}

void Driver::ask_for_chalk() {
  step();
  press(Buttons::C);
  play_until(State::Play);
}

void Driver::play_until(const std::function<bool()>& done, const Bot& bot, int limit) {
  for (int frames = 0; !done(); ++frames) {
    if (frames == limit) {
      throw std::runtime_error("still waiting after " + std::to_string(limit) + " frames, in " +
                               std::string(name(state().state)));
    }
    step(bot ? bot(state(), walls()) : Pads{});
  }
}

void Driver::play_until(State wanted, const Bot& bot, int limit) {
  play_until([&] { return state().state == wanted; }, bot, limit);
}

State Driver::play_to_the_end(const Bot& bot) {
  play_until([this] { return is_over(); }, bot);
  return state().state;
}

}  // namespace mazerunner
