// Links to mazes: their text, and that one leads to the game that it was taken from.
#include <gmock/gmock.h>

#include <cctype>
#include <random>

#include "formats/errors.hpp"
#include "web/web_run.hpp"

namespace mazerunner {
namespace {

TEST(MazeUrl, AGameGivesTheLinkThatStartedIt) {
  for (const std::string link :
       {"mode=progression&code=F08A", "mode=lasso&code=0001",
        "mode=progression&code=0002&edition=3", "mode=puzzle&code=0000&size=huge&pace=quick",
        "mode=single&code=1A2B&players=2&monsters=3&keys=4&size=small&pace=classic"}) {
    WebRun run({.link = link});
    EXPECT_EQ(run.maze_url(), "");
    while (run.console().state().state != State::Play) run.run_frame(Raster::Skip);
    EXPECT_EQ(run.maze_url(), link);
  }
}

TEST(MazeUrl, CarriesAScoreToBeat) {
  const MazeUrl link{.start = {.mode = Mode::Lasso, .code = 0xBEEF}, .score = 4200};
  EXPECT_EQ(url_text(link), "mode=lasso&code=BEEF&score=4200");
  EXPECT_EQ(read_url(url_text(link)), link);
}

TEST(MazeUrl, CarriesAnEdition) {
  const MazeUrl link{.start = {.mode = Mode::Lasso}, .edition = Edition::ThirdEdition};
  EXPECT_EQ(url_text(link), "mode=lasso&edition=3");
  EXPECT_EQ(read_url(url_text(link)), link);
  EXPECT_THROW(read_url("mode=lasso&edition=1"), BadInput);
  EXPECT_THROW(read_url("mode=lasso&edition=4"), BadInput);
}

TEST(MazeUrl, TakesAnyLetterCaseAndSpareAmpersands) {
  const std::string plain = "mode=puzzle&code=0xbeef&size=huge&pace=quick&score=7";
  std::mt19937 chance(1);
  for (int trial = 0; trial < 50; ++trial) {
    std::string text;
    for (const char c : plain) {
      const bool changes = chance() % 2 == 0;
      text += changes ? static_cast<char>(std::toupper(c)) : c;
      if (changes && c == '&') text += c;
    }
    EXPECT_EQ(read_url(text), read_url(plain)) << text;
  }
}

TEST(MazeUrl, LeadsOnlyToAGameWithItsSettingsOrTheUsualOnes) {
  const std::string game =
      "mode=single&code=1&players=1&monsters=1&keys=2&size=medium&pace=classic";
  const auto leads = [&](const std::string& link) {
    return leads_to(read_url(link).start, read_url(game).start);
  };
  for (const char* link : {game.c_str(), "code=1", "mode=single"}) EXPECT_TRUE(leads(link)) << link;
  for (const char* link : {"code=2", "mode=lasso&code=1", "players=2", "monsters=0", "keys=1",
                           "size=small", "pace=quick"}) {
    EXPECT_FALSE(leads(link)) << link;
  }
  EXPECT_FALSE(leads_to(read_url("code=1").start, read_url("code=1&monsters=0").start));
}

TEST(MazeUrl, ABadOneIsRefusedWithItsCause) {
  const std::map<std::string, std::string> causes{
      {"mode=chess", "'mode' must be progression, single, puzzle or lasso, not 'chess'"},
      {"code=12345", "'code' must be 1 to 4 hex digits, not '12345'"},
      {"code=", "'code' must be 1 to 4 hex digits, not ''"},
      {"code", "'code' must be 1 to 4 hex digits, not ''"},
      {"keys=0", "'keys' must be from 1 to 4, not '0'"},
      {"keys=-1", "'keys' must be from 1 to 4, not '-1'"},
      {"code=1&code=2", "'code' is given twice"},
      {"colour=red",
       "there is no setting 'colour'; a link has mode, code, players, monsters, keys, size, pace, "
       "edition and score"},
      {"score=5", "it names no maze"},
      {"size=huge", "size huge needs mode puzzle"},
      {std::string(300, '&'), "it is too long for a maze's settings"}};
  for (const auto& bad : causes) {
    EXPECT_THAT([&] { read_url(bad.first); }, testing::ThrowsMessage<BadInput>(bad.second));
  }
}

}  // namespace
}  // namespace mazerunner
