// The program as a double click starts it, with a console of its own, and as a command prompt does.
// These tests need a display.
#include <gmock/gmock.h>

#include "lib/scratch_folder.hpp"
#include "sim/desktop/system/windows/process.hpp"

namespace mazerunner {
namespace {

using testing::HasSubstr;

class ConsoleTest : public ScratchFolderTest {
 protected:
  [[nodiscard]] std::string quoted(const std::string& name) const { return '"' + path(name) + '"'; }

  // Runs the lines in cmd.exe, in the scratch folder. %game% is the program.
  [[nodiscard]] Process start_prompt(const std::string& lines) const {
    const std::string game = std::filesystem::absolute(PROGRAM).make_preferred().string();
    write("lines.bat", "@echo off\ncd /d %~dp0\nset game=\"" + game + "\"\n" + lines);
    return {"cmd.exe", "/c " + quoted("lines.bat"), CREATE_NEW_CONSOLE};
  }

  static HWND message_box() { return ::FindWindowW(L"#32770", L"MazeRunner"); }

  static std::string text_in(HWND box) {
    constexpr int kTextOfMessageBox = 0xFFFF;
    std::array<wchar_t, 500> text{};
    ::SendDlgItemMessageW(box, kTextOfMessageBox, WM_GETTEXT, text.size(),
                          reinterpret_cast<LPARAM>(text.data()));
    return to_utf8(text.data());
  }
};

TEST_F(ConsoleTest, ADoubleClickLeavesTheGamesWindowAndNoConsole) {
  const Process game(PROGRAM, "--no-save --mute --record " + quoted("game"), CREATE_NEW_CONSOLE);
  ASSERT_TRUE(comes_true([&] { return read("game.1.part").find(" -") != std::string::npos; }));
  EXPECT_TRUE(comes_true([] { return ::FindWindowW(L"WineConsoleClass", nullptr) == nullptr; }));
  HWND window = ::FindWindowW(L"SDL_app", nullptr);
  ASSERT_NE(window, nullptr);
  ::PostMessageW(window, WM_CLOSE, 0, 0);
  EXPECT_EQ(game.exit_status(), 0U);
  EXPECT_THAT(names(), testing::ElementsAre("game"));
}

TEST_F(ConsoleTest, WithoutAConsoleAnErrorIsShownInABox) {
  for (const DWORD console : {CREATE_NEW_CONSOLE, DETACHED_PROCESS}) {
    const Process game(PROGRAM, "--replay 迷路", console);
    ASSERT_TRUE(comes_true([] { return ::IsWindowVisible(message_box()) != 0; }));
    EXPECT_THAT(text_in(message_box()), HasSubstr("cannot read 迷路: "));
    ::PostMessageW(message_box(), WM_CLOSE, 0, 0);
    EXPECT_EQ(game.exit_status(), 2U);
  }
}

TEST_F(ConsoleTest, APromptWaitsAndGetsTheOutputAndTheStatus) {
  const Process prompt = start_prompt(
      "%game% --jump\n"
      "echo %errorlevel% >statuses\n"
      "%game% --no-video --frames 1 --record no\\game 2>errors\n"
      "echo %errorlevel% >>statuses\n"
      "echo 3 C| %game% --no-video --replay - --record NUL --state-log - >log\n"
      "echo %errorlevel% >>statuses\n");
  ASSERT_EQ(prompt.exit_status(), 0U);
  EXPECT_EQ(read("statuses"), "2 \r\n1 \r\n0 \r\n");
  EXPECT_THAT(read("errors"), HasSubstr("mazerunner: cannot write no\\game: "));
  EXPECT_EQ(std::ranges::count(read("log"), '\n'), 3);
}

}  // namespace
}  // namespace mazerunner
