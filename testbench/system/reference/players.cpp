// The styles of play that the lockstep bench mixes.
#include "system/reference/players.hpp"

#include <algorithm>

#include "lib/lasso_bot.hpp"
#include "lib/walker.hpp"
#include "system/reference/model.hpp"

namespace mazerunner {
namespace {

// Player 2 joins player 1, who then leads the way, so that they meet everything together.
Bot side_by_side(Bot leader) {
  return [leader = std::move(leader)](const GameState& game, const Grid& walls) {
    Pads pads = leader(game, walls);
    if (!game.players[1] || game.players[0]->escaped) return pads;
    if (game.players[0]->at != game.players[1]->at) pads[0] = Buttons::None;
    pads[1] = steer(game, walls, 1, game.players[0]->at);
    return pads;
  };
}

// Walks up to a monster and waits for it.
Pads bait(const GameState& game, const Grid& walls) {
  const auto last = std::ranges::find_if(game.monsters.rbegin(), game.monsters.rend(),
                                         [](const auto& monster) { return monster.has_value(); });
  if (last == game.monsters.rend()) return walk_to_goals(game, walls);
  Pads pads{};
  for (const int player : {0, 1}) {
    if (turn_is_next(game, player) && manhattan(game.players[player]->at, **last) > 1) {
      pads[player] = steer(game, walls, player, **last);
    }
  }
  return pads;
}

bool event_is_due(const GameState& game) {
  return std::ranges::any_of(game.players, [&](const std::optional<Player>& player) {
    return player && !player->escaped &&
           (any_at(game.monsters, player->at) || any_at(goals(game), player->at));
  });
}

Buttons random_button(Random& random) { return static_cast<Buttons>(0x10 << random.below(4)); }

// Makes a bot pause and ask for chalk, most often just as an event is due.
Bot interrupted(const Bot& style, Random& random) {
  const int patience = 200 << random.below(8);

  return [&random, style, patience](const GameState& game, const Grid& walls) {
    Pads pads = style(game, walls);
    if (game.state == State::Paused) {
      if (random.one_in(4)) pads[random.below(2)] = random.one_in(2) ? Buttons::Start : Buttons::A;
    } else if (game.state == State::Solve || game.state == State::Generate) {
      if (random.one_in(4)) pads[random.below(2)] = static_cast<Buttons>(random.below(256));
    } else {
      const int odds = reference::is_hold(game.state) ? 50
                       : event_is_due(game)           ? 4 + patience / 1000
                                                      : patience;
      for (Buttons& pad : pads) {
        if (random.one_in(2 * odds)) pad |= Buttons::Start;
        if (random.one_in(2 * odds)) pad |= Buttons::C;
      }
    }
    return pads;
  };
}

}  // namespace

Bot masher(Random& random, int calm) {
  const int haste = 1 + random.below(12);
  return [&random, calm, haste, held = Pads{}](const GameState&, const Grid&) mutable {
    for (Buttons& pad : held) {
      if (!random.one_in(haste)) continue;
      const int directions = random.one_in(4) ? random.below(16) : 1 << random.below(4);
      pad = random.one_in(3) ? Buttons::None : static_cast<Buttons>(directions);
      if (!random.one_in(calm)) continue;
      do {
        pad |= random_button(random);
      } while (random.one_in(3));
    }
    return held;
  };
}

Bot random_player(Random& random) {
  const std::array<Bot, 6> styles{walk_to_goals, walk_to_goals,      side_by_side(walk_to_goals),
                                  bait,          side_by_side(bait), masher(random, 300)};
  return interrupted(styles.at(random.below(styles.size())), random);
}

Bot random_lasso_player(Random& random) {
  LassoSkill greedy = kAverage;  // leaves the keys lying
  greedy.wants_keys = false;
  const std::array<Bot, 4> styles{lasso_bot(kNovice, random), lasso_bot(kAverage, random),
                                  lasso_bot(greedy, random), masher(random, 300)};
  return interrupted(styles.at(random.below(styles.size())), random);
}

Settings random_settings(Random& random) {
  const std::array modes{Mode::Progression, Mode::Puzzle, Mode::Single, Mode::Single, Mode::Single};
  Settings settings{.mode = modes.at(random.below(modes.size())),
                    .players = random.one_in(3) ? 1 : 2,
                    .monsters = random.below(4),
                    .keys = 1 + random.below(4),
                    .size = Size::Small,  // where the most happens in a frame
                    .quick = !random.one_in(3)};
  if (random.one_in(3))
    settings.size = kSizes.at(random.below(settings.mode == Mode::Puzzle ? 4 : 3));
  if (random.one_in(2)) settings.code = random.below(0x10000);
  return settings;
}

}  // namespace mazerunner
