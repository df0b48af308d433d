// Leaves out of status_pkg::full_status_t the entries that take no part in the game.
#include "model/status.hpp"

namespace mazerunner {
namespace {

template <typename T, typename Entry, std::size_t Count, typename Convert>
std::array<std::optional<T>, Count> those_present(int mask, const std::array<Entry, Count>& entries,
                                                  Convert convert) {
  std::array<std::optional<T>, Count> result;
  for (std::size_t i = 0; i < Count; ++i) {
    if ((mask >> i & 1) != 0) result[i] = convert(entries[i]);
  }
  return result;
}

}  // namespace

GameState decode_status(StatusPort port) {
  const auto full = unpack<rtl::full_status_t>(port);
  const rtl::status_t& status = full.released;
  const auto cell = [](Cell at) { return at; };
  const auto player = [](const rtl::player_status_t& it) {
    return Player{it.at, it.lives, it.escaped, static_cast<Sides>(it.latch),
                  static_cast<Sides>(it.previous)};
  };
  const std::array keys{status.keys[0], status.keys[1], status.keys[2], status.keys[3],
                        full.fifth_key};
  GameState state{
      .frames = status.frames,
      .state = status.state,
      .period = status.period,
      .mode = status.mode,
      .level = status.level,
      .code = static_cast<std::uint16_t>(status.code),
      .cols = status.cols,
      .rows = status.rows,
      .clock = status.clock,
      .score = status.score,
      .best_progression = status.best_progression,
      .best_single = status.best_single,
      .best_lasso = full.best_lasso,
      .new_best = status.new_best,
      .saving = status.saving,
      .lfsr = status.lfsr,
      .maze_in_play = status.maze_in_play,
      .chalk_shown = status.chalk_shown,
      .players = those_present<Player>(status.has_player, status.players, player),
      .monsters = those_present<Cell>(status.has_monster, status.monsters, cell),
      .keys = those_present<Cell>(status.has_key | static_cast<int>(full.has_fifth_key) << kMaxKeys,
                                  keys, cell),
      .exit = status.exit_open ? std::optional(Exit{status.exit, status.exit_side}) : std::nullopt,
      .edition = full.edition,
      .lasso = full.lasso};
  if (state.players[0]) state.players[0]->lives = full.lives;
  return state;
}

[[gnu::flatten]] std::uint32_t decode_frames(StatusPort port) {
  return unpack<rtl::full_status_t>(port).released.frames;
}

}  // namespace mazerunner
