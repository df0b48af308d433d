// Before each turn the dodger weighs every cell that it could walk to: the risk of being met on the
// way, the risk of being cornered there, and how far it is from a goal.
#include "lib/dodger.hpp"

#include <algorithm>
#include <bit>

#include "lib/forecast.hpp"
#include "lib/walker.hpp"

namespace mazerunner {
namespace {

constexpr double kRiskPerCell = 0.0002;   // what it dares for one cell nearer to a goal
constexpr double kCellsPerGoal = 30;      // and for reaching one
constexpr double kPatienceFrames = 3000;  // without a key, after which it dares twice as much
constexpr int kWaitingTurns = 3;          // that it needs to react
constexpr int kDeepBranch = 3;            // cells

// Where a walk ends, and what it took to get there.
struct Stop {
  Cell at;
  Sides last_step;
  Sides first_step;
  int turns;
  float risk;
};

class Plan {
 public:
  Plan(const GameState& game, const Grid& walls, const std::array<Sides, 3>& ways_back, bool quick)
      : game_(game),
        walls_(walls),
        extent_(extent_of(game)),
        quick_(quick),
        cornering_(extent_.cells()) {
    for (int i = 0; i < 3; ++i) {
      if (game.monsters[i])
        threats_.push_back(approaches(walls, extent_, *game.monsters[i], ways_back[i]));
    }
  }

  Sides best_step(const Player& player, double risk_per_cell) {
    const std::vector<int> to_goal = distances_from(walls_, extent_, goals(game_));
    double least = 1e9;
    Sides step = 0;
    for (const Stop& stop : walks({player.at, player.previous, 0, 0, 0})) {
      const int distance = to_goal[extent_.index(stop.at)];
      double cost = risk_of_waiting(stop) + risk_per_cell * distance;
      if (distance == 0) {
        const double prize = kCellsPerGoal - stop.turns / 100.0;  // of two goals, the nearer
        cost = risk_of_fetching(stop) - risk_per_cell * prize;
      }
      if (cost >= least) continue;
      least = cost;
      step = stop.first_step;
    }
    return step;
  }

 private:
  template <typename Visit>
  void for_each_way(Cell at, Sides except, Visit visit) const {
    mazerunner::for_each_way(walls_, extent_, at, except, visit);
  }

  float risk_of_meeting(Cell at, int turns) const {
    float risk = 0;
    for (const std::vector<Approach>& threat : threats_) {
      const Approach& approach = threat[extent_.index(at)];
      risk += approach.chance * chance_of_moves(approach.moves, turns);
    }
    return risk;
  }

  // With a monster at one's heels, the only hope is that it turns off at a junction.
  float risk_of_cornering(Cell at, Sides from) {
    float& risk = cornering_[extent_.index(at)][std::countr_zero(from)];
    if (risk != 0) return risk;
    risk = 1;
    if (any_at(game_.monsters, at)) return risk;
    for_each_way(at, from, [&](Side side, Cell next) {
      float choices = 1;
      for_each_way(at, from | only(side), [&](Side other, Cell branch) {
        choices += is_deep(branch, only(opposite(other)), kDeepBranch) ? 1 : 0.5F;
      });
      risk = std::min(risk, risk_of_cornering(next, only(opposite(side))) / choices);
    });
    return risk;
  }

  // A monster is back out of a short branch before one can slip past.
  bool is_deep(Cell at, Sides from, int cells) const {
    bool deep = cells <= 1;
    for_each_way(at, from, [&](Side side, Cell next) {
      deep = deep || is_deep(next, only(opposite(side)), cells - 1);
    });
    return deep;
  }

  float risk_of_waiting(const Stop& stop) {
    float risk = std::max(stop.risk, risk_of_meeting(stop.at, stop.turns + kWaitingTurns));
    for (const std::vector<Approach>& threat : threats_) {
      const Approach& approach = threat[extent_.index(stop.at)];
      if (approach.from != 0) risk += approach.chance * risk_of_cornering(stop.at, approach.from);
    }
    return risk;
  }

  // A key is no use without a way back to safety.
  float risk_of_fetching(const Stop& goal) {
    if (game_.exit) return std::max(goal.risk, risk_of_meeting(goal.at, goal.turns - 1));
    float least = 1e9;
    for (const Stop& refuge : walks(goal)) least = std::min(least, risk_of_waiting(refuge));
    return least;
  }

  // Every cell that no monster cuts off, nearest first.
  std::vector<Stop> walks(const Stop& start) const {
    std::vector<Stop> stops{start};
    for (std::size_t head = 0; head < stops.size(); ++head) {
      const Stop stop = stops[head];
      const Sides back = head == 0 ? 0 : (stop.last_step << 2 | stop.last_step >> 2) & 0xF;
      for_each_way(stop.at, back, [&](Side side, Cell next) {
        if (any_at(game_.monsters, next)) return;
        const int turns = stop.turns + (!quick_ && stop.last_step == only(side) ? 2 : 1);
        stops.push_back({next, only(side), head == 0 ? only(side) : stop.first_step, turns,
                         std::max(stop.risk, risk_of_meeting(stop.at, turns - 1))});
      });
    }
    return stops;
  }

  const GameState& game_;
  const Grid& walls_;
  Extent extent_;
  bool quick_;
  std::vector<std::vector<Approach>> threats_;   // by monster, then by cell
  std::vector<std::array<float, 4>> cornering_;  // by cell and side; 0 until worked out
};

}  // namespace

Bot dodger(bool quick) {
  return [quick, before = GameState{}, ways_back = std::array<Sides, 3>{}, progress = 0](
             const GameState& game, const Grid& walls) mutable {
    for (int i = 0; i < 3; ++i) {
      if (!game.monsters[i] || !before.monsters[i]) {
        ways_back[i] = 0;
      } else if (game.monsters[i] != before.monsters[i]) {
        ways_back[i] = only(side_towards(*game.monsters[i], *before.monsters[i]));
      }
    }
    if (game.keys != before.keys) progress = game.clock;
    before = game;
    if (!game.monsters[0]) return walk_to_goals(game, walls);

    const double risk_per_cell = kRiskPerCell * (1 + (game.clock - progress) / kPatienceFrames);
    Pads pads{};
    for (const int player : {0, 1}) {
      if (!turn_is_next(game, player)) continue;
      Plan plan(game, walls, ways_back, quick);
      pads[player] = static_cast<Buttons>(plan.best_step(*game.players[player], risk_per_cell));
    }
    return pads;
  };
}

}  // namespace mazerunner
