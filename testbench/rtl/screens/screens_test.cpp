// The text on every screen, read back from the VGA pins, against the script and the game's state.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "lib/maze_view.hpp"
#include "lib/text.hpp"
#include "rtl/screens/pinned_pictures.hpp"
#include "rtl/screens/scenes.hpp"
#include "rtl_written.hpp"

namespace mazerunner {
namespace {

using written::Line;

// Of two lines that want one row, the later wins.
std::map<int, const Line*> lines_of(const Scene& scene) {
  std::map<int, const Line*> rows;
  for (const Line& line : written::kScript) {
    if ((' ' + scene.conditions + ' ').find(' ' + line.when + ' ') != std::string::npos) {
      rows[line.row] = &line;
    }
  }
  return rows;
}

Fields fields_of(const Scene& scene, const GameState& game, int clock_at_maze_start) {
  const int seconds = game.clock / kFramesPerSecond;
  const auto lives = [&](int i) { return game.players[i] ? game.players[i]->lives : 3; };
  const auto keys = count_present(game.keys) + std::popcount<unsigned>(game.lasso.carrying);
  const int par = game.cols == extent_of(Size::Small).cols || game.mode == Mode::Lasso ? 120 : 300;
  const int seconds_begun =
      (game.clock - clock_at_maze_start + kFramesPerSecond - 1) / kFramesPerSecond;
  Fields fields = scene.fields;
  fields.insert({{"MazeCode", fmt::format("{:04X}", game.code)},
                 {"LevelNumber", fmt::format("{:02}", game.level)},
                 {"Lives1", std::to_string(lives(0))},
                 {"Lives2", std::to_string(lives(1))},
                 {"KeysLeft", std::to_string(keys)},
                 {"Minutes", fmt::format("{:02}", seconds / 60)},
                 {"Seconds", fmt::format("{:02}", seconds % 60)},
                 {"Score", fmt::format("{:05}", game.score)},
                 {"TimePoints", fmt::format("{:03}", std::max(0, par - seconds_begun))},
                 {"BestProgression", fmt::format("{:05}", game.best_progression)},
                 {"BestSingle", fmt::format("{:05}", game.best_single)},
                 {"BestLasso", fmt::format("{:05}", game.best_lasso)}});
  return fields;
}

std::string filled_in(const Line& line, const Fields& fields) {
  std::string text = line.text;
  for (const std::string& field : line.fields) {
    text.replace(text.find('_'), fields.at(field).size(), fields.at(field));
  }
  return text;
}

// Between the characters there may be a maze or a sprite, but no letter or digit.
bool reads_as(const std::string& seen, const std::string& expected) {
  return std::ranges::equal(seen, expected, [](char is, char should) {
    return should == ' ' || should == Text::kNoGlyph ? std::isalnum(is) == 0 : is == should;
  });
}

// Of three pictures some frames apart, each pixel that two agree on. That leaves out the confetti
// on large letters, which have no paper.
Picture what_stands_still(Game& game) {
  std::array<Picture, 3> pictures;
  for (Picture& picture : pictures) {
    picture = game.draw();
    game.idle(8);
  }
  auto& [still, second, third] = pictures;
  for (std::size_t i = 0; i < still.pixels.size(); ++i) {
    if (second.pixels[i] == third.pixels[i]) still.pixels[i] = second.pixels[i];
  }
  return still;
}

class Screen : public ::testing::TestWithParam<Scene> {};

TEST_P(Screen, SaysWhatTheStateSays) {
  const Scene& scene = GetParam();
  Game game(scene.power_up);
  int clock_at_maze_start = 0;
  game.on_frame = [&](const Pads&) {
    if (game->state == State::Generate) clock_at_maze_start = game->clock;
  };
  scene.reach(game);
  expect_pinned(scene.name, game.draw());
  const bool has_confetti = game->state == State::Win || game->lasso.carriers == 3;
  const Text text(has_confetti ? what_stands_still(game) : game.rig().picture());
  SCOPED_TRACE("The screen reads:\n" + text.page());

  for (const std::string& words : scene.words) EXPECT_TRUE(text.says(words)) << words;

  const auto lines = lines_of(scene);
  const Fields fields = fields_of(scene, game.state(), clock_at_maze_start);
  std::map<std::string, Rgb12> inks;
  for (int row = 0; row < Text::kRows; ++row) {
    const Line line = lines.contains(row) ? *lines.at(row) : Line{.text = std::string(32, ' ')};
    std::string expected = filled_in(line, fields);
    // The actors hide parts of the lesson's line, and of the large letters over a triple catch.
    const bool has_actors = (scene.name.starts_with("lasso_lesson") && row >= 10 && row <= 12) ||
                            line.when == "CatchingThree";
    for (int column = 0; has_actors && column < Text::kColumns; ++column) {
      const bool is_art =
          std::string_view("=|[]{}#/;()").find(expected[column]) != std::string::npos;
      if (is_art && text.row(row)[column] == Text::kNoGlyph) expected[column] = ' ';
    }
    EXPECT_PRED2(reads_as, text.row(row), expected) << "row " << row;
    for (int column = 0; column < Text::kColumns; ++column) {
      if (std::isupper(line.text[column]) == 0) continue;
      const Rgb12 ink = text.ink(column, row);
      EXPECT_EQ(inks.emplace(line.ink, ink).first->second, ink) << "row " << row;
      EXPECT_NE(ink & 0xCCC, text.paper(column, row) & 0xCCC) << "unreadable at 2 bits a channel";
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Screen, ::testing::ValuesIn(scenes()),
                         [](const auto& test) { return test.param.name; });

TEST(Script, EveryLineIsInSomeScene) {
  std::set<const Line*> shown;
  for (const Scene& scene : scenes()) {
    for (const auto& [row, line] : lines_of(scene)) shown.insert(line);
  }
  for (const Line& line : written::kScript) {
    EXPECT_TRUE(line.when == "Never" || shown.contains(&line)) << line.when << ": " << line.text;
  }
}

// The cast borrows the pieces of the maze behind the menu, whose exit opens once it is carved.
TEST(Menu, ShowsTheCastWhateverTheMazeBehindItIsDoing) {
  const std::vector<std::pair<Art, Cell>> cast{
      {Art::player(0), {4, 6}},          {Art::monster(0), {2, 7}},
      {Art::monster(1), {3, 7}},         {Art::monster(2), {4, 7}},
      {Art::named("KeyImages"), {4, 8}}, {Art::named("ExitImages"), {4, 9}}};
  Game game;
  game.press(Buttons::C);
  for (int look = 0; look < 8; ++look, game.idle(150)) {
    const MazeView view(game.draw(), game.state());
    for (const auto& [art, cell] : cast) {
      EXPECT_TRUE(view.find(art, cell)) << "image " << art.first << ", frame " << game->frames;
    }
  }
}

TEST(Menu, ShowsPlayer2OnlyForTheModeThatHasOne) {
  Game game({1, kNewestEdition});
  game.press(Buttons::C);
  for (int row = 0; row < 4; ++row, game.press(Buttons::Down)) {
    const MazeView view(game.draw(), game.state());
    EXPECT_EQ(view.find(Art::player(1), {3, 6}).has_value(), game->mode == Mode::Single);
  }
}

TEST(Script, LeavesARowBetweenPrompts) {
  for (const Scene& scene : scenes()) {
    const auto lines = lines_of(scene);
    for (const auto& [row, line] : lines) {
      EXPECT_FALSE(line->ink == "Green" && lines.contains(row - 1)) << line->text;
    }
  }
}

TEST(Script, KeepsClearOfTheTopAndBottomEdges) {
  Game game;
  game.start(kQuickWin);
  const Picture& picture = game.draw();
  ASSERT_TRUE(Text(picture).says("START: PAUSE"));
  for (int margin = 0; margin < 8; ++margin) {
    for (int x = 0; x < Picture::kWidth; ++x) {
      ASSERT_EQ(picture.at(x, margin), 0) << margin;
      ASSERT_EQ(picture.at(x, Picture::kHeight - 1 - margin), 0) << margin;
    }
  }
}

// A scrap takes 256 frames to come round again.
TEST(Confetti, FallsBehindThePanel) {
  Game game;
  game.start(kQuickWin);
  game.play_until(State::Win, walk_to_goals);
  const Picture first = game.draw();
  const int panel_top = kTextTop + 16 * Text(first).find("[====");
  int moved_outside = 0;
  for (int look = 0; look < 10; ++look) {
    game.idle(25);
    const Picture& now = game.draw();
    for (int y = 0; y < Picture::kHeight - 24; ++y) {
      for (int x = 0; x < Picture::kWidth; ++x) {
        if (now.at(x, y) == first.at(x, y)) continue;
        const bool on_panel =
            y >= panel_top && x >= kTextLeft && x < kTextLeft + 16 * Text::kColumns;
        ASSERT_FALSE(on_panel) << x << ", " << y;
        ++moved_outside;
      }
    }
  }
  EXPECT_GT(moved_outside, 0);
}

// The rows whose paper is coloured from side to side.
std::vector<int> bars(const Text& text) {
  std::vector<int> rows;
  for (int row = 0; row < Text::kRows; ++row) {
    if (text.row(row).starts_with("| ") && text.paper(1, row) != 0 &&
        text.paper(Text::kColumns - 2, row) != 0) {
      rows.push_back(row);
    }
  }
  return rows;
}

TEST(Selection, ABarMarksTheChosenRow) {
  Game game;
  const auto expect_bar_to_visit = [&](std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
      const Text text(game.draw());
      EXPECT_EQ(bars(text), std::vector{text.find(label)}) << label << '\n' << text.page();
      game.press(Buttons::Down);
    }
  };
  game.press(Buttons::C);
  expect_bar_to_visit({"TEN MAZES", "1-2 PLAYERS", "PUZZLE", "TEN MAZES"});
  game.press(Buttons::B);
  expect_bar_to_visit({"PLAYERS <", "MONSTERS <", "KEYS <", "SIZE <", "PACE <", "CODE <"});
}

TEST(Selection, LassoIsAtTheTopAndDownGoesDownTheMenu) {
  Game game({1, kNewestEdition});
  game.press(Buttons::C);
  int last_row = -1;
  for (const char* label : {"LASSO THE", "TEN MAZES", "1-2 PLAYERS", "PUZZLE"}) {
    const Text text(game.draw());
    EXPECT_EQ(bars(text), std::vector{text.find(label)}) << label << '\n' << text.page();
    EXPECT_GT(text.find(label), last_row) << label;
    last_row = text.find(label);
    game.press(Buttons::Down);
  }
}

TEST(Selection, TheDigitBeingEditedIsHighlighted) {
  Game game;
  game.type({Buttons::C, Buttons::B});
  for (int digit = 0; digit <= 4; ++digit) {
    game.press(Buttons::Right);
    const Text text(game.draw());
    const int row = text.find("< 0000 >");
    ASSERT_GE(row, 0) << text.page();
    const int first = static_cast<int>(text.row(row).find("0000"));
    for (int i = 0; i < 4; ++i) {
      EXPECT_EQ(text.paper(first + i, row) != text.paper(first - 1, row), i == digit);
    }
  }
}

}  // namespace
}  // namespace mazerunner
