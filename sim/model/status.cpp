// Reads status_pkg::status_t field by field, in the order in which the package declares it.
#include "model/status.hpp"

namespace mazerunner {
namespace {

// Walks down from the port's most significant bit. Inlined, each read is a shift and a mask.
class FieldReader {
 public:
  explicit FieldReader(StatusPort port) : port_(port) {}

  template <typename T = int>
  T take(int width) {
    position_ -= width;
    const std::size_t word = position_ / 32;
    const std::uint64_t above = word + 1 < port_.size() ? port_[word + 1] : 0;
    const std::uint64_t mask = (std::uint64_t{1} << width) - 1;
    return static_cast<T>((above << 32 | port_[word]) >> position_ % 32 & mask);
  }

  bool flag() { return take(1) != 0; }
  Cell cell() { return {.x = take(7), .y = take(6)}; }
  Player player() {
    return {.at = cell(),
            .lives = take(2),
            .escaped = flag(),
            .latch = take<Sides>(4),
            .previous = take<Sides>(4)};
  }

  // A mask of those present, then the entries. A packed array has its last entry first.
  template <typename T, std::size_t Count, typename Read>
  void entries(std::array<std::optional<T>, Count>& result, Read read) {
    const int present = take(Count);
    for (std::size_t i = Count; i-- > 0;) {
      const T entry = read();
      if ((present >> i & 1) != 0) result[i] = entry;
    }
  }

 private:
  StatusPort port_;
  unsigned position_ = kStatusBits;
};

}  // namespace

GameState decode_status(StatusPort port) {
  FieldReader in(port);
  GameState game;
  game.frames = in.take<std::uint32_t>(32);
  game.state = in.take<State>(4);
  game.period = in.take(4);
  game.mode = in.take<Mode>(2);
  game.level = in.take(4);
  game.code = in.take<std::uint16_t>(16);
  game.cols = in.take(7);
  game.rows = in.take(6);
  game.clock = in.take(18);
  game.score = in.take(17);
  game.best_progression = in.take(17);
  game.best_single = in.take(17);
  game.new_best = in.flag();
  game.saving = in.flag();
  game.lfsr = in.take<std::uint32_t>(32);
  game.maze_in_play = in.flag();
  game.chalk_shown = in.flag();
  in.entries(game.players, [&] { return in.player(); });
  in.entries(game.monsters, [&] { return in.cell(); });
  in.entries(game.keys, [&] { return in.cell(); });
  const bool exit_open = in.flag();
  const Exit exit{.at = in.cell(), .side = in.take<Side>(2)};
  if (exit_open) game.exit = exit;
  return game;
}

}  // namespace mazerunner
