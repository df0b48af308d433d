// The reference model's frame: choosing the state, and what happens on entering one.
#include "system/reference/model.hpp"

namespace mazerunner::reference {

void Model::run_frame(const Pads& pads) {
  for (const int pad : {0, 1}) pressed_[pad] = pads[pad] & ~held_[pad];
  held_ = pads;
  const bool bit_out = (history_ & 1) != 0;
  history_ = history_ >> 1 ^ (bit_out == pressed(~Buttons::None) ? 0xEDB88320 : 0);

  const State next = next_state();
  const bool changed = next != game_.state;
  if (changed) enter(next);
  pause_wanted_ |= pressed(Buttons::Start);
  if (!is_event(next) && !is_hold(next)) {
    pause_wanted_ = false;
    chalk_wanted_by_.reset();
  }

  lasso_.begin_frame();
  if (next == State::Generate) generate();
  if (next == State::Solve) solve();
  if (next == State::Caught || next == State::Ready) {
    lasso_.take_presses(bits(pressed_[0] | pressed_[1]) & 0xF);
  }
  if (next == State::Caught) lasso_.show_catch(frames_in_state_, game_, chalk_);
  if (next == State::Play || is_event(next)) run(pads);
  if (!changed) work_menus();

  ++frames_in_state_;
  ++game_.frames;
  game_.lfsr = dice_.lfsr;
  game_.lasso = is_lasso() && game_.maze_in_play ? lasso_.status(game_) : lasso_t{};
}

State Model::next_state() {
  using enum state_e;
  using enum Buttons;
  const Buttons also = later_edition() ? B | C : None;  // go forward
  switch (game_.state) {
    case Title: return pressed(C | Start | also) ? Menu : Title;
    case Menu:
      if (pressed(B | Start | also)) return has_levels() ? Level : Options;
      return pressed(A) ? Title : Menu;
    case Options:
    case Level: return pressed(C | Start | also) ? Generate : pressed(A) ? Menu : game_.state;
    case Generate: return !job_done_ ? Generate : has_rope() ? Ready : Play;
    case Solve: return job_done_ ? Play : Solve;
    case Ready:
      if (frames_in_state_ < 60) return Ready;
      return pause_wanted_ || pressed(Start) ? Paused : Play;
    case Dying: return frames_in_state_ < 48 ? Dying : Eaten;
    case Paused: return pressed(Start | A) ? Play : pressed(B) ? Title : Paused;
    case Win:
    case Lose:
      if (pressed(B | Start)) return Title;
      if (!later_edition() || !pressed(C)) return game_.state;
      return has_levels() ? Level : Generate;
    case Escaped:
      if (inside(0) || inside(1)) break;
      if (game_.level == 0 || game_.level == kLastLevel) return Win;
      return game_.clock == kHour ? Lose : Level;
    case Eaten:
      for (const std::optional<Player>& player : game_.players) {
        if (player && player->lives == 0) return Lose;
      }
      if (has_rope() && game_.clock < kHour) return Ready;
      break;
    case Play:
    case KeyFound:
    case Caught: break;
  }
  return what_follows_play();
}

State Model::what_follows_play() {
  pause_wanted_ |= pressed(Buttons::Start);
  if (!chalk_wanted_by_ && pressed(Buttons::C) && !is_lasso())
    chalk_wanted_by_ = has(pressed_[0], Buttons::C) ? 0 : 1;
  if (game_.clock == kHour) return State::Lose;
  if (lasso_.is_catching()) return State::Caught;
  if (const std::optional<Contact> due = contact()) {
    return due->event == State::Eaten && has_rope() ? State::Dying : due->event;
  }
  if (pause_wanted_) return State::Paused;
  if (chalk_wanted_by_) return State::Solve;
  return State::Play;
}

void Model::enter(State state) {
  if (game_.state == State::Win || game_.state == State::Lose) forget_game();
  game_.state = state;
  frames_in_state_ = 0;
  job_done_ = false;
  switch (state) {
    case State::Title:
    case State::Menu:
      clear_board();
      forget_game();
      code_chosen_ = false;
      digit_.reset();
      break;
    case State::Options:
      row_ = first_row();
      if (game_.mode == Mode::Single && options_.size == Size::Huge) options_.size = Size::Large;
      break;
    case State::Level:
      if (++game_.level >= 2) game_.code += 0x9E37;
      clear_board();
      break;
    case State::Generate:
      if (!code_chosen_ && game_.level <= 1) game_.code = history_ & 0xFFFF;
      clear_board();
      break;
    case State::Ready:
    case State::Play: game_.maze_in_play = true; break;
    case State::Solve: {
      const int asker = *chalk_wanted_by_;
      const Cell from = game_.players[inside(asker) ? asker : 1 - asker]->at;
      tip_ = {game_.mode == Mode::Puzzle ? extent().lower_left() : from};
      chalk_used_ = true;
      game_.chalk_shown = false;
      break;
    }
    case State::Win:
    case State::Lose: record_best(); break;
    default: break;
  }
}

// A single game or a puzzle that is played again keeps its chosen code.
void Model::forget_game() {
  game_.level = game_.clock = game_.score = 0;
  game_.players = {};
  game_.new_best = false;
  if (has_levels()) code_chosen_ = false;
}

void Model::clear_board() {
  lasso_ = {};
  setup_ = chosen_setup();
  game_.cols = extent().cols;
  game_.rows = extent().rows;
  const int lives = game_.level >= 1 && game_.players[0] ? game_.players[0]->lives : 3;
  game_.players = {Player{.at = extent().lower_left(), .lives = lives}};
  if (setup_.players == 2) game_.players[1] = Player{.at = extent().upper_right(), .lives = 3};
  game_.keys = {};
  game_.monsters = {};
  game_.exit.reset();
  game_.period = maze_frames_ = rows_opened_ = 0;
  game_.maze_in_play = game_.chalk_shown = chalk_used_ = has_maze_ = false;
}

void Model::record_best() {
  if (game_.mode == Mode::Puzzle) return;
  int& best = is_lasso()                   ? game_.best_lasso
              : game_.mode == Mode::Single ? game_.best_single
                                           : game_.best_progression;
  game_.new_best = game_.score > best;
  if (game_.new_best) best = game_.score;
}

}  // namespace mazerunner::reference
