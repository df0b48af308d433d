// What the core's status port says, as plain values, and the copies of its maze RAMs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/rtl_types.hpp"

namespace mazerunner {

// name() gives an enum's word in the rules and the state log: "key_found", "single", "up".
using State = rtl::state_e;
using Mode = rtl::mode_e;
using Edition = rtl::edition_e;
using Side = rtl::side_e;
using Size = rtl::size_e;
using PieceKind = rtl::piece_kind_e;
using Cell = rtl::cell_t;
using Pieces = rtl::pieces_t;
using Sides = std::uint8_t;  // one bit a Side

// The edition's number, as options and files give it.
constexpr int number_of(Edition edition) { return static_cast<int>(edition) + 1; }
// The one that people play, and that a board has at power-up.
inline constexpr Edition kNewestEdition = Edition::ThirdEdition;

// The reverse of number_of(). Empty unless the text is just an edition's number.
constexpr std::optional<Edition> to_edition(std::string_view text) {
  if (text.size() != 1 || text[0] < '1' || text[0] > '0' + number_of(kNewestEdition)) return {};
  return static_cast<Edition>(text[0] - '1');
}

// What the chip takes at reset.
struct PowerUp {
  // NOLINTNEXTLINE(google-explicit-constructor): a seed alone means the first edition
  constexpr PowerUp(std::uint32_t its_seed = 0, Edition its_edition = Edition::FirstEdition)
      : seed(its_seed), edition(its_edition) {}

  std::uint32_t seed;
  Edition edition;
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

// status_pkg::full_status_t. Those not taking part, and keys already found, are empty.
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
  int best_lasso = 0;
  bool new_best = false;
  bool saving = false;  // a best score is on its way to the flash
  std::uint32_t lfsr = 0;
  bool maze_in_play = false;  // from the end of `generate`, through `win` or `lose`
  bool chalk_shown = false;   // if not, the chalk grid is scratch: there is no chalk
  std::array<std::optional<Player>, kMaxPlayers> players;
  std::array<std::optional<Cell>, kMaxMonsters> monsters;
  std::array<std::optional<Cell>, kKeySlots> keys;
  std::optional<Exit> exit;
  Edition edition = Edition::FirstEdition;
  rtl::lasso_t lasso;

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

  void set_all(const Grid& other) {
    cells_ = other.cells_;
    ++revision_;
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
