// The presses that lead from power-up through the menus to a game with the given settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "devices/buttons.hpp"
#include "model/game_state.hpp"

namespace mazerunner {

// In the order in which Right goes through them.
enum class Pace { Classic, Quick };

constexpr std::string_view name(Pace pace) { return pace == Pace::Quick ? "quick" : "classic"; }

// What is left empty stays as the game has it.
struct QuickStart {
  std::optional<Mode> mode;
  std::optional<int> players;
  std::optional<int> monsters;
  std::optional<int> keys;
  std::optional<Size> size;
  std::optional<Pace> pace;
  std::optional<std::uint16_t> code;

  bool operator==(const QuickStart&) const = default;
};

// Throws BadInput for a setting that the mode cannot have.
void check_quick_start(const QuickStart& start);

// Pad 1's buttons, a frame each, up to the press that starts the carving. None if nothing is set.
// With `up_to_lesson`, Lasso stops short of that press, on the card that teaches it.
std::vector<Buttons> quick_start_frames(const QuickStart& start, Edition edition,
                                        bool up_to_lesson = false);

}  // namespace mazerunner
