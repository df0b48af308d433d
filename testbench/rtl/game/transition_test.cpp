// Each lettered transition of docs/rules.md by name, then the pause and what wins when two are due.
#include "Vgame_fsm.h"
#include "lib/module.hpp"
#include "rtl/game/game_test.hpp"

namespace mazerunner {
namespace {

class Transition : public GameTest {
 protected:
  // As far as the frame in which player 1 steps onto it.
  void step_onto(Cell cell) {
    game.play_until([&] { return game.player().at == cell; }, walk_to(cell));
  }

  std::vector<int> periods_after(int period, int count) {
    wait_for_period(period);
    std::vector<int> periods;
    while (std::ssize(periods) < count && next_state() == State::Play) {
      periods.push_back(game->period);
    }
    return periods;
  }

  void lose_every_life() {
    game.start({.monsters = 1, .keys = 4, .size = Size::Small, .code = 0x1234});
    for (int life = 0; life < 3; ++life) get_eaten();
  }
};

TEST_F(Transition, A_TitleToMenu) {
  EXPECT_EQ(after(A | B | Up), State::Title);
  EXPECT_EQ(after(C), State::Menu);
  EXPECT_EQ(after(A), State::Title);
  EXPECT_EQ(after(Start, /*pad=*/1), State::Menu);
}

TEST_F(Transition, B_MenuToLevel) {
  game.press(C);
  EXPECT_EQ(after(C), State::Menu);
  EXPECT_EQ(after(B), State::Level);
  EXPECT_EQ(game->level, 1);
  EXPECT_EQ(after(A), State::Menu);
  EXPECT_EQ(after(Start | A), State::Level);
}

TEST_F(Transition, C_MenuToOptions) {
  type({C, Down});
  EXPECT_EQ(after(B), State::Options);
  EXPECT_EQ(after(A), State::Menu);
  game.press(Down);
  EXPECT_EQ(after(Start), State::Options);
  EXPECT_EQ(game->mode, Mode::Puzzle);
}

TEST_F(Transition, D_OptionsToGenerate) {
  game.choose(kOneKey);
  EXPECT_EQ(after(B), State::Options);
  EXPECT_EQ(after(C | A), State::Generate);
}

TEST_F(Transition, D_LevelToGenerate) {
  game.choose({.mode = Mode::Progression});
  EXPECT_EQ(after(Start), State::Generate);
}

TEST_F(Transition, E_GenerateGoesOnWhateverIsPressed) {
  game.choose(kOneKey);
  game.press(C);
  for (const Buttons buttons : {A, B, C, Start}) EXPECT_EQ(after(buttons), State::Generate);
}

TEST_F(Transition, F_GenerateToPlay) {
  game.choose(kOneKey);
  game.press(C);
  game.idle(97);  // in all, one frame to wipe, 96 to carve and one for the pieces
  EXPECT_EQ(game->state, State::Generate);
  EXPECT_EQ(after(Start), State::Play);
  EXPECT_EQ(game->period, 1);
  EXPECT_EQ(game->clock, 1);
}

TEST_F(Transition, G_PeriodsOneToSixLeadToTheNext) {
  game.start(kOneKey);
  EXPECT_EQ(periods_after(1, 6), (std::vector{2, 3, 4, 5, 6, 7}));
}

TEST_F(Transition, H_PeriodSevenLeadsToTheMonsters) {
  game.start(kOneKey);
  EXPECT_EQ(periods_after(7, 1), std::vector{8});
}

TEST_F(Transition, I_PlayToEscaped) {
  game.start(kOneKey);
  game.play_until(State::KeyFound, walk_to_goals);
  step_onto(game->exit.value().at);
  EXPECT_FALSE(game.player().escaped);
  EXPECT_EQ(next_state(), State::Escaped);
  EXPECT_TRUE(game.player().escaped);
}

TEST_F(Transition, J_PlayToKeyFoundAndBack) {
  game.start(kOneKey);
  step_onto(game->keys[0].value());
  EXPECT_FALSE(game->exit);
  EXPECT_EQ(next_state(), State::KeyFound);
  EXPECT_FALSE(game->keys[0]);
  EXPECT_TRUE(has(game.walls().at(game->exit.value().at), game->exit->side));
  EXPECT_EQ(imperfection(game.walls(), game.extent(), /*doors=*/1), "");
  EXPECT_EQ(next_state(), State::Play);
  EXPECT_EQ(game->period, 7);
}

TEST_F(Transition, K_TheHourEndsTheGame) {
  game.start(kOneKey);
  game.idle(215'999);
  EXPECT_EQ(game->state, State::Play);
  EXPECT_EQ(game->clock, 216'000);
  EXPECT_EQ(after(Start), State::Lose);
}

// With the present levels no pads can time an escape to that frame, so this asks the FSM alone.
TEST(GameFsm, K_TheHourEndsAProgressionBetweenLevels) {
  Module<Vgame_fsm> fsm;
  fsm.pulse(fsm->rst_i);
  situation_t situation{.has_levels = true, .further_level = true, .pieces_placed = true};
  situation.due.exit = true;
  fsm->situation_i = pack(situation);
  fsm->presses_i = pack(presses_t{.either_pad = {.start = true}});
  fsm->decide_i = 1;
  fsm.clock(5);  // menu, level, generate, play, escaped
  ASSERT_EQ(unpack<fsm_t>(fsm->fsm_o).state, State::Escaped);
  situation.hour_over = true;
  fsm->situation_i = pack(situation);
  fsm.clock();
  EXPECT_EQ(unpack<fsm_t>(fsm->fsm_o).state, State::Lose);
}

TEST_F(Transition, L_EscapedToPlayWhileTheOtherIsInside) {
  game.start({.players = 2, .monsters = 0, .keys = 1, .size = Size::Small, .code = 0x1234});
  game.play_until(State::Escaped, walk_to_goals);
  EXPECT_NE(game.player(0).escaped, game.player(1).escaped);
  EXPECT_EQ(game->score, 0);
  EXPECT_EQ(next_state(), State::Play);
}

TEST_F(Transition, M_EscapedToWin) {
  game.start(kOneKey);
  game.play_until(State::Escaped, walk_to_goals);
  EXPECT_EQ(next_state(), State::Win);
}

TEST_F(Transition, N_PeriodsEightAndNineLeadToTheNext) {
  game.start(kOneKey);
  EXPECT_EQ(periods_after(8, 2), (std::vector{9, 10}));
}

TEST_F(Transition, O_PeriodTenLeadsToPeriodOne) {
  game.start(kOneKey);
  EXPECT_EQ(periods_after(10, 1), std::vector{1});
}

TEST_F(Transition, P_PlayToEaten) {
  game.start({.monsters = 1, .size = Size::Small, .code = 0x1234});
  game.play_until([&] { return game->monsters[0] == game.player().at; });
  EXPECT_EQ(game.player().lives, 3);
  EXPECT_EQ(next_state(), State::Eaten);
  EXPECT_EQ(game.player().lives, 2);
}

TEST_F(Transition, Q_EatenToPlay) {
  game.start({.monsters = 1, .keys = 4, .size = Size::Small, .code = 0x1234});
  get_eaten();
  const int period = game->period;
  EXPECT_EQ(next_state(), State::Play);
  EXPECT_EQ(game->period, period + 1);
}

TEST_F(Transition, R_EatenToLose) {
  lose_every_life();
  EXPECT_EQ(game.player().lives, 0);
  EXPECT_EQ(game.player().at, game->monsters[0]);
  EXPECT_EQ(next_state(), State::Lose);
}

TEST_F(Transition, S_WinToTitle) {
  game.start(kOneKey);
  game.play_until(State::Win, walk_to_goals);
  EXPECT_EQ(after(A | C), State::Win);
  EXPECT_EQ(after(B), State::Title);
}

TEST_F(Transition, T_EscapedToTheNextLevel) {
  game.start({.mode = Mode::Progression, .code = 0x8000});
  game.play_until(State::Escaped, walk_to_goals);
  EXPECT_EQ(next_state(), State::Level);
  EXPECT_EQ(game->level, 2);
  EXPECT_EQ(game->code, 0x1E37);
}

TEST_F(Transition, U_LoseToTitle) {
  lose_every_life();
  game.step();
  EXPECT_EQ(after(A | C), State::Lose);
  EXPECT_EQ(after(Start), State::Title);
}

TEST_F(Transition, AHeldButtonActsOnce) {
  game.hold(Start, 30);
  EXPECT_EQ(game->state, State::Menu);
}

TEST_F(Transition, APauseStopsEverything) {
  game.start({.monsters = 3, .code = 0x1234});
  EXPECT_EQ(after(Start | C), State::Paused);
  GameState frozen = game.state();
  game.hold(Up | Right | C, 100);
  frozen.frames += 100;
  EXPECT_EQ(game.state(), frozen);
  EXPECT_EQ(after(A | B), State::Play);
  EXPECT_EQ(game->period, frozen.period + 1);
  EXPECT_EQ(after(Start), State::Paused);
  EXPECT_EQ(after(B), State::Title);
}

TEST_F(Transition, APressWaitsForAnEvent) {
  game.start(kOneKey);
  step_onto(game->keys[0].value());
  EXPECT_EQ(after(Start), State::KeyFound);
  EXPECT_EQ(next_state(), State::Paused);
}

}  // namespace
}  // namespace mazerunner
