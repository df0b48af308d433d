// What the panel beside the picture says: the status port, and the RAMs' words for one cell.
#include "session/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazerunner {
namespace {

std::string describe(Cell cell) { return fmt::format("{}, {}", cell.x, cell.y); }

std::string describe(Sides sides) {
  std::string text = fmt::format("{:X} ", sides);
  for (const Side side : {Side::Up, Side::Right, Side::Down, Side::Left}) {
    if ((sides >> static_cast<int>(side) & 1) != 0) text.append(" ").append(name(side));
  }
  return text;
}

void add_cell(TextTable& table, const Snapshot& frame, const std::optional<Cell>& cell) {
  table.push_back({});
  table.push_back({"cell", cell ? describe(*cell) : "point at the maze"});
  table.push_back({"walls open", cell ? describe(frame.walls.at(*cell)) : ""});
  table.push_back(
      {"chalk", cell && frame.state.chalk_shown ? describe(frame.chalk.at(*cell)) : ""});
}

void add_players(TextTable& table, const GameState& state) {
  for (std::size_t i = 0; i < state.players.size(); ++i) {
    const std::optional<Player>& player = state.players[i];
    if (!player) continue;
    table.push_back({});
    table.push_back(
        {fmt::format("player {}", i + 1), player->escaped ? "escaped" : describe(player->at)});
    table.push_back({"latch", describe(player->latch)});
    table.push_back({"previous", describe(player->previous)});
  }
}

void add_pieces(TextTable& table, const GameState& state) {
  table.push_back({});
  for (std::size_t i = 0; i < state.monsters.size(); ++i) {
    if (const auto& at = state.monsters[i]) {
      const bool has_key = (state.lasso.carrying >> i & 1) != 0;
      table.push_back({fmt::format("monster {}", i), describe(*at) + (has_key ? "  key" : "")});
    }
  }
  for (const std::optional<Cell>& key : state.keys) {
    if (key) table.push_back({"key", describe(*key)});
  }
  if (const auto& exit = state.exit) {
    table.push_back({"exit", fmt::format("{}  {}", describe(exit->at), name(exit->side))});
  }
}

}  // namespace

std::optional<Cell> cell_at_pixel(const GameState& state, PicturePoint pixel) {
  const auto size =
      std::find(kMazeColumns.begin(), kMazeColumns.end() - 1, state.cols) - kMazeColumns.begin();
  const int cell = kCellPixels.at(size);
  // A cell's pixels begin with its walls, which are a quarter of it thick. Half of each wall counts
  // as the neighbour's.
  const int x = pixel.x - kMazeLeft.at(size) - cell / 8;
  const int y = pixel.y - kMazeTop.at(size) - cell / 8;
  if (x < 0 || y < 0 || x >= cell * state.cols || y >= cell * state.rows) return std::nullopt;
  return Cell{.x = x / cell, .y = y / cell};
}

TextTable inspect(const Snapshot& frame, std::optional<PicturePoint> mouse) {
  const GameState& state = frame.state;
  TextTable table{
      {"frame", state.frames == 0 ? "" : std::to_string(state.frames - 1)},
      {"state", std::string(name(state.state))},
      {"period", std::to_string(state.period)},
      {"clock", std::to_string(state.clock)},
      {"code", fmt::format("{:04X}", state.code)},
      {"LFSR", fmt::format("{:08X}", state.lfsr)},
  };
  add_cell(table, frame, cell_at_pixel(state, mouse.value_or(PicturePoint{-1, -1})));
  add_players(table, state);
  add_pieces(table, state);
  return table;
}

}  // namespace mazerunner
