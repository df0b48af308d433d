// In each cell it tries every way for some cells ahead, expects the monsters that it has seen to
// take the shortest way to it, and sets out on the way that pays best.
#include "lib/lasso_bot.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

#include "lib/walker.hpp"

namespace mazerunner {
namespace {

constexpr Extent kMaze = extent_of(Size::Medium);
constexpr int kFramesACell = 12;
constexpr int kPatience = 40 * kFramesPerSecond;  // in waiting for a large catch

// What the things that may happen are worth. Each further cell ahead counts for less.
constexpr double kCarrier = 250, kWastedCarrier = -10, kOtherMonster = 20, kKey = 100, kExit = 500;
constexpr double kEaten = -1500, kCloseCall = -120, kCellFromGoal = -6, kDiscount = 0.9;

struct Monster {
  Cell at;
  Side facing = Side::Up;
  bool has_chosen = false;  // `facing` is its next move
  int moves_at = 0;         // frames from now
  bool carries = false;
};

struct Future {
  Cell player;
  int frame = 0;
  std::array<std::optional<Monster>, kMaxMonsters> monsters;
  std::array<std::optional<Cell>, kKeySlots> goals;
  int line_start = 0;  // the cells of the line before this one are gone
};

// What a plan is made for.
struct Wishes {
  int cells_ahead = 0;
  int monster_frames = 0;
  double goal_worth = 0;
  bool sees_line = true;
  int fewest_carriers = 0;           // a catch of fewer is a waste
  int most_carriers = kMaxMonsters;  // a catch of more is worth no more
};

class Planner {
 public:
  explicit Planner(const Grid& walls) : walls_(walls), line_{kMaze.lower_left()} {
    for (int i = 0; i < kMaze.cells(); ++i) {
      distances_.push_back(distances_from(walls, kMaze, {kMaze.cell(i)}));
    }
  }

  void start_line(Cell at) { line_ = {at}; }
  void extend_line(Cell at) {
    line_.erase(std::ranges::find(line_, at), line_.end());
    line_.push_back(at);
    if (std::ssize(line_) > rope_) line_.erase(line_.begin());
  }

  // The first steps of a line, with rope to spare, tell how long the rope is.
  void see_rope(int spare) {
    if (spare > 0) rope_ = static_cast<int>(line_.size()) + spare;
  }
  bool has_rope() const { return rope_ != kMaze.cells(); }

  Side best_way(const Future& now, Side facing, const Wishes& wishes, Random& random) {
    wishes_ = wishes;
    const int cells = wishes.cells_ahead;
    Side best = facing;
    double most = -std::numeric_limits<double>::infinity();
    for_each_way(walls_, kMaze, now.player, 0, [&](Side side, Cell) {
      const bool back = side == opposite(facing);  // which takes no time, but dithers
      const double worth = worth_of(now, side, back ? 2 : kFramesACell, cells) - (back ? 15 : 0) +
                           random.below(100) / 100.0;
      if (worth > most) std::tie(most, best) = std::pair(worth, side);
    });
    return best;
  }

 private:
  int distance(Cell a, Cell b) const { return distances_[kMaze.index(a)][kMaze.index(b)]; }

  double worth_of(Future future, Side side, int frames, int cells) {
    future.frame += frames;
    if (monsters_reach_player(future)) return kEaten;
    future.player = neighbour(future.player, side);
    double worth = 0;
    for (const auto& monster : future.monsters) {
      const int away = monster ? distance(monster->at, future.player) : kMaze.cells();
      if (away == 0) return kEaten;
      if (away == 1) worth += kCloseCall;
    }
    for (auto& goal : future.goals) {
      if (goal != future.player) continue;
      goal.reset();
      worth += wishes_.goal_worth;
    }

    if (!wishes_.sees_line) return worth + kDiscount * worth_ahead(future, side, cells);

    const auto closes_at = std::find(line_.begin() + future.line_start, line_.end(), future.player);
    const std::vector<Cell> loop(closes_at, line_.end());
    const std::optional<double> haul = loop.size() > 2 ? catch_with(loop, future) : std::nullopt;
    worth += haul.value_or(0);
    line_.erase(closes_at, line_.end());
    line_.push_back(future.player);
    const int cells_kept = haul && has_rope() ? 1 : rope_;
    future.line_start = std::max(future.line_start, static_cast<int>(line_.size()) - cells_kept);

    const double most = worth_ahead(future, side, cells);
    line_.pop_back();
    line_.insert(line_.end(), loop.begin(), loop.end());
    return worth + kDiscount * most;
  }

  // Of the best way on from a cell that was entered going this way.
  double worth_ahead(const Future& future, Side going, int cells) {
    if (cells == 1) return kCellFromGoal * nearest_goal(future);
    double most = kEaten;
    for_each_way(walls_, kMaze, future.player, only(opposite(going)), [&](Side next, Cell) {
      most = std::max(most, worth_of(future, next, kFramesACell, cells - 1));
    });
    return most;
  }

  bool monsters_reach_player(Future& future) const {
    for (auto& monster : future.monsters) {
      for (; monster && monster->moves_at < future.frame;
           monster->moves_at += wishes_.monster_frames) {
        int least = std::exchange(monster->has_chosen, false) ? -1 : kMaze.cells();
        for_each_way(walls_, kMaze, monster->at, only(opposite(monster->facing)),
                     [&](Side side, Cell beyond) {
                       if (distance(beyond, future.player) >= least) return;
                       least = distance(beyond, future.player);
                       monster->facing = side;
                     });
        monster->at = neighbour(monster->at, monster->facing);
        if (monster->at == future.player && monster->moves_at >= 0) return true;
      }
    }
    return false;
  }

  // Empty if it catches nobody.
  std::optional<double> catch_with(const std::vector<Cell>& loop, Future& future) const {
    int carriers = 0;
    int others = 0;
    for (auto& monster : future.monsters) {
      if (!monster) continue;
      bool inside = false;
      Cell last = loop.back();
      for (const Cell cell : loop) {
        inside ^=
            cell.y != last.y && std::min(cell.y, last.y) == monster->at.y && cell.x < monster->at.x;
        last = cell;
      }
      if (!inside && std::ranges::count(loop, monster->at) == 0) continue;
      ++(monster->carries ? carriers : others);
      monster.reset();
    }
    if (carriers + others == 0) return std::nullopt;
    const bool is_waste = carriers < wishes_.fewest_carriers;
    return std::min(carriers, wishes_.most_carriers) * (is_waste ? kWastedCarrier : kCarrier) +
           others * kOtherMonster;
  }

  // With nothing to fetch, a bot that aims keeps near the middle, where there is most room for a
  // loop. One that only flees gets as far from the monsters as it can.
  double nearest_goal(const Future& future) const {
    double least = kMaze.cells();
    for (const auto& goal : future.goals) {
      if (goal) least = std::min<double>(least, distance(*goal, future.player));
    }
    if (least < kMaze.cells()) return least;
    if (wishes_.sees_line) return manhattan(future.player, {kMaze.cols / 2, kMaze.rows / 2}) / 4.0;
    int room = kMaze.cols;
    for (const auto& monster : future.monsters) {
      if (monster) room = std::min(room, distance(monster->at, future.player));
    }
    return kMaze.cols - room;
  }

  Grid walls_;
  std::vector<std::vector<int>> distances_;
  std::vector<Cell> line_;
  int rope_ = kMaze.cells();  // endless, until it is seen not to be
  Wishes wishes_;
};

class LassoBot {
 public:
  LassoBot(const LassoSkill& skill, Random& random) : skill_(skill), random_(&random) {}

  Pads operator()(const GameState& game, const Grid& walls) {
    if (!game.maze_in_play) {
      planner_.reset();
      return {game.state == State::Level && game.frames % 2 == 0 ? Buttons::C : Buttons::None};
    }
    const Cell at = game.players[0]->at;
    if (!planner_) {
      planner_.emplace(walls);
      first_carriers_ = game.lasso.carrying;
    }
    if (game.state == State::Eaten || game.clock != last_clock_ + 1) seen_.clear();
    if (game.state == State::Eaten) planner_->start_line(at);
    if (game.state == State::Caught && planner_->has_rope()) planner_->start_line(at);
    if (game.state == State::Ready || game.state == State::Caught) waiting_since_ = game.clock;
    if (std::exchange(last_clock_, game.clock) == game.clock) return {};
    watch(game);

    const bool new_cell = std::exchange(last_cell_, at) != at;
    if (new_cell) planner_->extend_line(at);
    if (new_cell && !planner_->has_rope()) planner_->see_rope(game.lasso.spare);
    frames_standing_ = game.lasso.runner.progress == 0 ? frames_standing_ + 1 : 0;
    if (!new_cell && frames_standing_ < skill_.frames_late) return {};
    frames_standing_ = 0;

    const Side facing = game.lasso.runner.facing;
    const Side side = planner_->best_way(present(game), facing, wishes(game), *random_);
    const bool missed = side != facing && random_->below(100) < skill_.percent_missed;
    return {missed ? Buttons::None : button(side)};
  }

 private:
  Wishes wishes(const GameState& game) const {
    const bool waits = skill_.aim == Aim::AllAtOnce && game.lasso.carrying == first_carriers_ &&
                       game.clock - waiting_since_ < kPatience;
    return {.cells_ahead = skill_.cells_ahead,
            .monster_frames = (511 + speed_) / speed_,
            .goal_worth = game.exit ? kExit : kKey,
            .sees_line = skill_.aim != Aim::None,
            .fewest_carriers = waits ? std::popcount<unsigned>(game.lasso.carrying) : 0,
            .most_carriers = skill_.aim == Aim::FirstCatch ? 1 : kMaxMonsters};
  }

  void watch(const GameState& game) {
    if (!seen_.empty() && game.lasso.progress > seen_.back().lasso.progress) {
      speed_ = game.lasso.progress - seen_.back().lasso.progress;
    }
    seen_.push_back(game);
    if (std::ssize(seen_) > skill_.frames_late + 1) seen_.pop_front();
  }

  Future present(const GameState& game) const {
    Future now{.player = game.players[0]->at};
    if (skill_.wants_keys || game.lasso.carrying == 0) now.goals = game.keys;
    if (game.exit) now.goals[0] = game.exit->at;

    const GameState& then = seen_.front();
    const int progress = then.lasso.progress;
    const int moves_in = ((progress < 256 ? 256 : 768) - progress) / speed_;
    for (int i = 0; i < kMaxMonsters; ++i) {
      if (!then.monsters[i] || manhattan(*then.monsters[i], now.player) > skill_.sight) continue;
      now.monsters[i] = {.at = *then.monsters[i],
                         .facing = then.lasso.facing[i],
                         .has_chosen = progress > 0 && progress < 256,
                         .moves_at = moves_in - (game.clock - then.clock),
                         .carries = (then.lasso.carrying >> i & 1) != 0};
    }
    return now;
  }

  LassoSkill skill_;
  Random* random_;
  std::optional<Planner> planner_;
  std::deque<GameState> seen_;  // the oldest is what it acts on
  int speed_ = 22;
  int last_clock_ = 0;
  int first_carriers_ = 0;  // of this level, a bit each
  int waiting_since_ = 0;   // by the clock
  Cell last_cell_;
  int frames_standing_ = 0;
};

}  // namespace

Bot lasso_bot(const LassoSkill& skill, Random& random) { return LassoBot(skill, random); }

}  // namespace mazerunner
