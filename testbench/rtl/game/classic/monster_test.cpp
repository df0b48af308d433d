// How monsters move: first the rule alone, then monsters in a maze.
#include <algorithm>

#include "Vmonster_rule.h"
#include "lib/chi_square.hpp"
#include "lib/module.hpp"
#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class MonsterRule : public testing::Test {
 protected:
  using enum Buttons;  // as sets of sides

  // The draws that make it move.
  Buttons moves(Buttons open, Buttons came_from) {
    Buttons taken = None;
    rule->ways_i = bits(open);
    rule->came_from_i = bits(came_from);
    for (const Side side : kSides) {
      rule->drawn_i = static_cast<CData>(side);
      rule->eval();
      if (rule->moves_o != 0) taken |= button(side);
    }
    return taken;
  }

  Module<Vmonster_rule> rule;
};

TEST_F(MonsterRule, ANewMonsterTakesAnyWayThatIsNotAWall) {
  for (int sides = 0; sides < 16; ++sides) {
    EXPECT_EQ(moves(static_cast<Buttons>(sides), None), static_cast<Buttons>(sides));
  }
}

TEST_F(MonsterRule, ItDoesNotTurnBackInACorridor) {
  EXPECT_EQ(moves(Left | Right, Left), Right);
  EXPECT_EQ(moves(Up | Left, Up), Left);
}

TEST_F(MonsterRule, AtAJunctionItTakesAnyWayButBack) {
  EXPECT_EQ(moves(Up | Right | Down, Down), Up | Right);
  EXPECT_EQ(moves(Up | Right | Down | Left, Right), Up | Down | Left);
}

TEST_F(MonsterRule, ItTurnsBackInADeadEnd) {
  for (const Buttons back : {Up, Right, Down, Left}) EXPECT_EQ(moves(back, back), back);
}

class Monsters : public GameTest {
 protected:
  struct Turn {
    Sides allowed;
    std::optional<Side> taken;
  };

  // Watches three monsters in several mazes, checking each turn against the rules.
  std::vector<Turn> watch_turns() {
    std::vector<Turn> turns;
    for (int code = 0; code < 6; ++code) {
      game.start({.monsters = 3, .size = Size::Large, .code = code});
      std::array<Sides, 3> back{};
      for (int frame = 0; frame < 40'000 && game->state != State::Lose; ++frame) {
        const auto before = game->monsters;
        game.step();
        for (int i = 0; i < 3; ++i) {
          if (game->state == State::Play && game->period == 8 + i) {
            turns.push_back(judge(*before[i], *game->monsters[i], back[i]));
          } else {
            EXPECT_EQ(game->monsters[i], before[i]) << "out of turn";
          }
        }
        if (HasFailure()) return turns;
      }
      quit();
    }
    return turns;
  }

  Turn judge(Cell from, Cell to, Sides& back) {
    const Sides open = ways(game.walls(), game.extent(), from);
    const Sides allowed = open == back ? open : open & ~back;
    if (from == to) return {allowed, std::nullopt};
    const Side side = side_towards(from, to);
    EXPECT_EQ(to, neighbour(from, side));
    EXPECT_TRUE(has(allowed, side)) << name(side) << " from " << to_string(from);
    back = only(opposite(side));
    return {allowed, side};
  }
};

// A draw shows only when its side is allowed, so each side must be taken in a quarter of the turns
// that allow it. The other three quarters are spread over three tallies.
TEST_F(Monsters, MoveByTheRuleInTheirOwnPeriodsAndDrawAllDirectionsEquallyOften) {
  const std::vector<Turn> turns = watch_turns();
  EXPECT_GT(std::ranges::count_if(turns, [](Turn turn) { return turn.taken.has_value(); }), 500);
  for (const Side side : kSides) {
    Tally<int> tally;
    int others = 0;
    for (const Turn& turn : turns) {
      if (has(turn.allowed, side)) ++tally[turn.taken == side ? 3 : others++ % 3];
    }
    EXPECT_TRUE(is_uniform(tally, 4)) << name(side);
  }
}

TEST_F(Monsters, APlayerCannotPassThroughOne) {
  game.start({.monsters = 1, .keys = 4, .size = Size::Small, .quick = true, .code = 0x1234});
  game.play_until([&] { return game.player().at == game->monsters[0]; }, chase_monster);
  EXPECT_EQ(next_state(), State::Eaten);
}

TEST_F(Monsters, AnEatenPlayerReturnsInAQuarterWithoutOne) {
  for (int code = 0; code < 20; ++code) {
    game.start({.monsters = 3, .keys = 4, .size = Size::Small, .code = code});
    get_eaten();
    const Cell back = game.player().at;
    EXPECT_TRUE(game.extent().is_corner(back));
    for (const std::optional<Cell>& monster : game->monsters) {
      EXPECT_NE(game.extent().quarter(*monster), game.extent().quarter(back));
    }
    EXPECT_EQ(game.player().latch | game.player().previous, 0);
    quit();
  }
}

}  // namespace
}  // namespace mazerunner
