// A finger on the picture, as the presses of pad 1 that take the row of text under it.
#include "web/taps.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace mazerunner {
namespace {

using Presses = std::vector<Buttons>;
using Option = rtl::option_e;

// Where script_pkg has these words. taps_test.cpp finds each in the picture, and taps it.
constexpr int kBackRow = 25;  // also QUIT between levels, and AGAIN after a game
constexpr int kQuitFromPauseRow = 16;
constexpr int kLeftArrowColumn = 16;

constexpr int kCharacterPixels = rtl::kBlockPixels;
constexpr int kModes = static_cast<int>(Mode::Lasso) + 1;
constexpr int kCodeDigits = 4;

// In pixels, from the middle of that row of text.
int below(Tap tap, int row) {
  return tap.y - (rtl::kTextTop + row * kCharacterPixels + kCharacterPixels / 2);
}

// Choices are on every second row, so each also takes half of the empty rows beside it.
bool is_near(Tap tap, int row) {
  return below(tap, row) >= -kCharacterPixels && below(tap, row) < kCharacterPixels;
}

// What ends a game takes a tap only on its letters.
bool is_on(Tap tap, int row) { return std::abs(below(tap, row)) <= kCharacterPixels / 2; }

void go_down(Presses& presses, int rows) {
  presses.insert(presses.end(), std::abs(rows), rows > 0 ? Buttons::Down : Buttons::Up);
}

// Left on the left arrow, and Right anywhere else in the row.
Buttons change_for(Tap tap) {
  const int column = (tap.x - rtl::kTextLeft) / kCharacterPixels;
  return std::abs(column - kLeftArrowColumn) <= 2 ? Buttons::Left : Buttons::Right;
}

int row_of(Option option) { return rtl::kFirstOptionRow + 2 * static_cast<int>(option); }

// Lasso is the last mode, and stands at the top.
int entry_of(Mode mode) { return (static_cast<int>(mode) + 1) % kModes; }

Presses on_menu(Tap tap, const GameState& state) {
  if (is_near(tap, kBackRow)) return {Buttons::A};
  Presses presses;
  // A finger that just misses the first or the last choice means that one.
  const int first_entry = state.edition == Edition::FirstEdition ? 1 : 0;
  const int entry = (below(tap, rtl::kFirstModeRow) + kCharacterPixels) / (2 * kCharacterPixels);
  if (entry <= kModes) {
    go_down(presses, std::clamp(entry, first_entry, kModes - 1) - entry_of(state.mode));
  }
  presses.push_back(Buttons::Start);
  return presses;
}

std::optional<Option> option_under(Tap tap, Mode mode) {
  const Option first = mode == Mode::Puzzle ? Option::SizeRow : Option::PlayersRow;
  for (int i = static_cast<int>(first); i <= static_cast<int>(Option::CodeRow); ++i) {
    if (is_near(tap, row_of(static_cast<Option>(i)))) return static_cast<Option>(i);
  }
  return std::nullopt;
}

Presses on_options(Tap tap, Mode mode, const rtl::probe_t& probe) {
  const std::optional<Option> option = option_under(tap, mode);
  if (!option) return {is_near(tap, kBackRow) ? Buttons::A : Buttons::Start};
  Presses presses;
  // While a code is being edited, Up and Down change its digits. Right leaves it after the last.
  if (probe.code_entry.editing && option != Option::CodeRow) {
    presses.assign(kCodeDigits - probe.code_entry.digit, Buttons::Right);
  }
  go_down(presses, static_cast<int>(*option) - static_cast<int>(probe.option));
  presses.push_back(change_for(tap));
  return presses;
}

Buttons on_level(Tap tap, int level) {
  if (level == 1 && is_on(tap, row_of(Option::CodeRow))) return change_for(tap);
  return is_on(tap, kBackRow) ? Buttons::A : Buttons::Start;
}

}  // namespace

std::vector<Buttons> presses_for(Tap tap, const GameState& state, const rtl::probe_t& probe) {
  const bool offers_again = state.edition != Edition::FirstEdition;
  switch (state.state) {
    case State::Title: return {Buttons::Start};
    case State::Menu: return on_menu(tap, state);
    case State::Options: return on_options(tap, state.mode, probe);
    case State::Level: return {on_level(tap, state.level)};
    case State::Paused: return {is_on(tap, kQuitFromPauseRow) ? Buttons::B : Buttons::Start};
    case State::Win:
    case State::Lose: return {offers_again && is_near(tap, kBackRow) ? Buttons::C : Buttons::Start};
    default: return {};
  }
}

}  // namespace mazerunner
