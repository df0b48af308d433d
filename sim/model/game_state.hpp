// What the core's status port says, as plain values, and the copies of its maze RAMs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazerunner {

// These follow the enums of game_pkg and maze_pkg, value for value.
enum class State : std::uint8_t {
  Title,
  Menu,
  Options,
  Level,
  Generate,
  Play,
  KeyFound,
  Escaped,
  Eaten,
  Paused,
  Solve,
  Win,
  Lose,
};
enum class Mode : std::uint8_t { Progression, Single, Puzzle };
enum class Side : std::uint8_t { Up, Right, Down, Left };

// The names in the rules and the state log: "key_found", "single", "up".
constexpr std::string_view name(State state) {
  constexpr std::array<std::string_view, 13> kNames{
      "title",   "menu",  "options", "level", "generate", "play", "key_found",
      "escaped", "eaten", "paused",  "solve", "win",      "lose"};
  return kNames.at(static_cast<std::size_t>(state));
}
constexpr std::string_view name(Mode mode) {
  constexpr std::array<std::string_view, 3> kNames{"progression", "single", "puzzle"};
  return kNames.at(static_cast<std::size_t>(mode));
}
constexpr std::string_view name(Side side) {
  constexpr std::array<std::string_view, 4> kNames{"up", "right", "down", "left"};
  return kNames.at(static_cast<std::size_t>(side));
}

using Sides = std::uint8_t;  // one bit a Side

struct Cell {
  int x = 0;
  int y = 0;
  bool operator==(const Cell&) const = default;
};

struct Player {
  Cell at;
  int lives = 0;
  bool escaped = false;
  Sides latch = 0;
  Sides previous = 0;
  bool operator==(const Player&) const = default;
};

struct Exit {
  Cell at;
  Side side = Side::Up;
  bool operator==(const Exit&) const = default;
};

// status_pkg::status_t. Those not taking part, and keys already found, are empty.
struct GameState {
  std::uint32_t frames = 0;  // steps finished since reset: 1 after frame 0
  State state = State::Title;
  int period = 0;
  Mode mode = Mode::Progression;
  int level = 0;
  std::uint16_t code = 0;
  int cols = 0;
  int rows = 0;
  int clock = 0;  // in frames
  int score = 0;
  int best_progression = 0;
  int best_single = 0;
  bool new_best = false;
  bool saving = false;  // a best score is on its way to the flash
  std::uint32_t lfsr = 0;
  bool maze_in_play = false;  // from a maze's first `play` frame to its end
  bool chalk_shown = false;   // if not, the chalk grid is scratch: there is no chalk
  std::array<std::optional<Player>, 2> players;
  std::array<std::optional<Cell>, 3> monsters;
  std::array<std::optional<Cell>, 4> keys;
  std::optional<Exit> exit;

  bool operator==(const GameState&) const = default;
};

// A copy of the walls RAM or the chalk RAM. Cells beyond the maze's size hold leftovers.
class Grid {
 public:
  Sides at(Cell cell) const { return cells_[index(cell)]; }
  Sides at(int x, int y) const { return at({x, y}); }

  void set(Cell cell, Sides sides) {
    Sides& stored = cells_[index(cell)];
    if (stored != sides) ++revision_;
    stored = sides;
  }

  // While this stays the same, so does every cell.
  std::uint64_t revision() const { return revision_; }

  bool operator==(const Grid& other) const { return cells_ == other.cells_; }

 private:
  // Room for every value of maze_pkg::cell_t.
  static constexpr std::size_t kColumns = 128;
  static constexpr std::size_t kRows = 64;
  static std::size_t index(Cell cell) { return cell.y % kRows * kColumns + cell.x % kColumns; }

  std::array<Sides, kColumns * kRows> cells_{};
  std::uint64_t revision_ = 0;
};

}  // namespace mazerunner
