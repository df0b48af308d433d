// Turns each frame's state into a line of JSON.
// Every value is a number or a fixed word, so there is nothing to escape, and building a JSON tree
// would cost several times as much as the frame itself does without video.
#include "formats/state_log.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

namespace mazerunner {
namespace {

void add_item(std::string& line, const Cell& cell) {
  fmt::format_to(std::back_inserter(line), R"({{"x":{},"y":{}}})", cell.x, cell.y);
}

void add_item(std::string& line, const Player& player) {
  fmt::format_to(std::back_inserter(line), R"({{"x":{},"y":{},"lives":{},"escaped":{}}})",
                 player.at.x, player.at.y, player.lives, player.escaped);
}

struct LassoMonster {
  Cell at;
  bool has_key = false;
};

void add_item(std::string& line, const LassoMonster& monster) {
  fmt::format_to(std::back_inserter(line), R"({{"x":{},"y":{},"key":{}}})", monster.at.x,
                 monster.at.y, monster.has_key);
}

template <typename Items>
void add_list(std::string& line, std::string_view kind, const Items& items) {
  line.append(",\"").append(kind).append(kind.ends_with('s') ? "es" : "s").append("\":[");
  for (const auto& item : items) {
    if (!item) continue;
    if (line.back() != '[') line += ',';
    add_item(line, *item);
  }
  line += ']';
}

void add_lasso_monsters(std::string& line, const GameState& state) {
  std::array<std::optional<LassoMonster>, kMaxMonsters> monsters;
  for (std::size_t i = 0; i < monsters.size(); ++i) {
    if (const auto& at = state.monsters[i])
      monsters[i] = {*at, (state.lasso.carrying >> i & 1) != 0};
  }
  add_list(line, name(PieceKind::Monster), monsters);
}

// A list for each kind that has no form of its own, so that a new kind is logged too.
void add_other_pieces(std::string& line, const GameState& state, const Pieces& pieces) {
  for (std::size_t k = kKinds; k-- > 0;) {
    const auto kind = static_cast<PieceKind>(k);
    if (kind == PieceKind::Player || kind == PieceKind::Exit) continue;
    if (kind == PieceKind::Marker || kind == PieceKind::RopeEnd) continue;  // only for show
    if (kind == PieceKind::Monster && state.mode == Mode::Lasso) {
      add_lasso_monsters(line, state);
      continue;
    }
    std::array<std::optional<Cell>, kMostOfAKind> cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if ((pieces.present[k] >> i & 1) != 0) cells[i] = pieces.at[k][i];
    }
    add_list(line, name(kind), cells);
  }
}

void add_exit(std::string& line, const std::optional<Exit>& exit) {
  if (exit) {
    fmt::format_to(std::back_inserter(line), R"(,"exit":{{"x":{},"y":{},"side":{}}})", exit->at.x,
                   exit->at.y, static_cast<int>(exit->side));
  } else {
    line += R"(,"exit":null)";
  }
}

std::string rows_of(const GameState& state, const Grid& grid) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string rows = "[";
  for (int y = 0; y < state.rows; ++y) {
    rows += y == 0 ? "\"" : ",\"";
    for (int x = 0; x < state.cols; ++x) rows += kHexDigits[grid.at(x, y) & 0xFU];
    rows += '"';
  }
  return rows + ']';
}

bool is_blank(std::string_view rows) {
  return rows.find_first_not_of("[\"0,]") == std::string_view::npos;
}

}  // namespace

std::string_view StateLog::line(const GameState& state, const Pieces& pieces, const Grid& walls,
                                const Grid& chalk) {
  line_.clear();
  fmt::format_to(std::back_inserter(line_),
                 R"({{"frame":{},"state":"{}","period":{},"mode":"{}","level":{},"code":"{:04X}",)"
                 R"("edition":{},"cols":{},"rows":{},"clock":{},"score":{},)"
                 R"("best":{{"progression":{},"single":{},"lasso":{}}})",
                 state.frames - 1, name(state.state), state.period, name(state.mode), state.level,
                 state.code, number_of(state.edition), state.cols, state.rows, state.clock,
                 state.score, state.best_progression, state.best_single, state.best_lasso);
  add_list(line_, name(PieceKind::Player), state.players);
  add_other_pieces(line_, state, pieces);
  add_exit(line_, state.exit);
  add_walls(state, walls);
  add_chalk(state, chalk);
  line_ += "}\n";
  return line_;
}

void StateLog::add_walls(const GameState& state, const Grid& walls) {
  if (!state.maze_in_play) {
    walls_ = {};
    return;
  }
  if (std::exchange(walls_.revision, walls.revision()) == walls.revision()) return;
  std::string rows = rows_of(state, walls);
  if (rows == walls_.rows) return;
  line_.append(",\"walls\":").append(rows);
  walls_.rows = std::move(rows);
}

void StateLog::add_chalk(const GameState& state, const Grid& chalk) {
  const auto revision = state.chalk_shown ? std::optional(chalk.revision()) : std::nullopt;
  if (std::exchange(chalk_.revision, revision) == revision) return;
  static const Grid kNoChalk;
  const std::string rows = rows_of(state, state.chalk_shown ? chalk : kNoChalk);
  const std::string_view drawn = is_blank(rows) ? std::string_view() : rows;
  if (drawn == chalk_.rows) return;
  line_.append(",\"chalk\":").append(rows);
  chalk_.rows = drawn;
}

}  // namespace mazerunner
