// record_example NAME: a bot plays that example's game, and its replay goes to standard output.
#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

#include "formats/recording.hpp"
#include "lib/dodger.hpp"
#include "lib/lasso_bot.hpp"
#include "lib/walker.hpp"

namespace mazerunner {
namespace {

// The waits are for whoever watches the replay.
void play_to_the_end(Driver& game, const Bot& bot = dodger()) {
  while (true) {
    game.play_until([&] { return game.is_over() || game->state == State::Level; }, bot);
    if (game.is_over()) break;
    game.idle(120);
    game.press(Buttons::C);
  }
  game.idle(240);
}

void play_ten_levels(Driver& game) {
  game.idle(120);
  game.press(Buttons::C);
  game.idle(45);
  game.press(Buttons::B);
  game.idle(90);
  game.press(Buttons::C);
  play_to_the_end(game);
}

void play_two_players(Driver& game) {
  game.idle(420);
  game.start({.players = 2, .monsters = 3, .code = 0x1A10});
  play_to_the_end(game);
}

void play_lasso(Driver& game) {
  Random random(1);
  game.idle(120);
  game.choose({.mode = Mode::Lasso, .code = kWinningCode});
  play_to_the_end(game, lasso_bot(kExpert, random));
}

// The page's demonstration, and the README's animation.
void play_up_to_a_triple(Driver& game) {
  constexpr LassoSkill kPatientExpert{"expert who waits for three", 10, 10, 2, 12, Aim::AllAtOnce};
  Random random(20);  // with which it loses no life, and soon has a single, a double and a triple
  const Bot bot = lasso_bot(kPatientExpert, random);
  game.choose({.mode = Mode::Lasso, .code = kWinningCode});
  for (bool had_three = false; !had_three && !game.is_over();) {
    game.press(Buttons::C);
    game.play_until(
        [&] {
          had_three |= game->lasso.carriers == 3;
          return game.is_over() || game->state == State::Level;
        },
        bot);
    game.idle(180);
  }
}

// In Lasso. It lets go in every other frame, since only a new press turns the runner back.
Pads run_at_monster(const GameState& game, const Grid& walls) {
  const Cell at = game.players[0]->at;
  if (!game.monsters[0] || game.monsters[0] == at || game.frames % 2 == 0) return {};
  return {button(side_towards(at, route(walls, extent_of(game), at, *game.monsters[0])[1]))};
}

// Exactly a minute, with the menus first, so that a board's fault in them shows at once.
void play_every_screen(Driver& game) {
  constexpr int kFrames = 60 * kFramesPerSecond;
  const auto look_and_press = [&](Buttons button) {
    game.idle(8);
    game.press(button);
  };
  const auto leave = [&] {
    for (const Buttons button : {Buttons::Start, Buttons::B}) look_and_press(button);
  };
  game.idle(30);
  game.start({.players = 2, .monsters = 3, .keys = 4, .size = Size::Large});
  game.hold(Buttons::Up, 20);
  game.hold(Buttons::Left, 20, 1);
  game.press(Buttons::C);
  game.play_until(State::Play);
  leave();

  Random random(1);
  game.start({.mode = Mode::Lasso, .code = kWinningCode});
  game.play_until(State::Caught, lasso_bot(kExpert, random));
  game.play_until(State::Dying, run_at_monster);
  game.play_until(State::Play);
  leave();
  game.start({.mode = Mode::Puzzle, .size = Size::Huge});
  game.press(Buttons::C);
  game.idle(60);
  game.play_until(State::Play);
  leave();

  game.start({.monsters = 3, .keys = 4, .size = Size::Small, .quick = true, .code = 0x0001});
  game.play_until(State::Lose, chase_monster);
  game.idle(60);
  game.press(Buttons::B);

  game.start({.monsters = 0, .keys = 1, .size = Size::Small, .quick = true, .code = 0x0C0D});
  game.play_until(State::Win, walk_to_goals);
  const int frames = static_cast<int>(game->frames);
  if (frames > kFrames) throw std::runtime_error(fmt::format("the check takes {} frames", frames));
  game.idle(kFrames - frames);
}

struct Example {
  std::string_view name;
  std::string_view comment;
  PowerUp power_up;
  void (*play)(Driver&);
  State end = State::Win;
};

constexpr std::array<Example, 5> kExamples{{
    {"check", "Every screen, for ./run check.", {1, kNewestEdition}, play_every_screen},
    {"lasso", "A bot wins all ten levels of Lasso.", {1, kNewestEdition}, play_lasso},
    {"ten-levels", "A bot dodges the monsters through all ten levels.", 7, play_ten_levels},
    {"triple",
     "A bot plays Lasso until it has caught three monsters in one loop.",
     {1, kNewestEdition},
     play_up_to_a_triple,
     State::Level},
    {"two-players", "A bot steers two players past three monsters.", 1, play_two_players},
}};

std::string replay_of(const Example& example) {
  Recording recording(example.power_up);
  Driver game(make_no_video_console(example.power_up));
  game.on_frame = [&](const Pads& pads) { recording.add_frame(pads); };
  example.play(game);
  if (game->state != example.end) {
    throw std::runtime_error(
        fmt::format("the bot lost {}; give it another seed or code in {}", example.name, __FILE__));
  }
  std::string text = recording.text();
  return text.insert(text.find('#'), fmt::format("# {}\n", example.comment));  // above the headings
}

void record(std::string_view name) {
  for (const Example& example : kExamples) {
    if (example.name != name) continue;
    fmt::print("{}", replay_of(example));
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write the replay");
    return;
  }
  throw std::runtime_error(fmt::format("there is no example '{}'", name));
}

}  // namespace
}  // namespace mazerunner

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("give one example's name");
    mazerunner::record(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "record_example: %s\n", error.what());
    return 1;
  }
}
