// Runs shell commands that use the built program, in a scratch folder, as a user would.
#pragma once

#include <sys/wait.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "lib/scratch_folder.hpp"

namespace mazerunner {

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

class ProgramTest : public ScratchFolderTest {
 protected:
  // The program is on PATH and $project is the source folder. The window and the sound are dummies,
  // and the user's data folder is ./data. A pipeline fails if any of its commands does.
  [[nodiscard]] Outcome run(const std::string& commands) const {
    const std::string errors = folder_.string() + ".errors";
    const std::string script = "cd '" + folder_.string() + "' && exec 2>'" + errors +
                               "' </dev/null\n" +
                               "PATH='" BUILD_FOLDER "':$PATH project='" SOURCE_FOLDER
                               "'\n"
                               "export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy LC_ALL=C\n"
                               "export HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD/data\"\n" +
                               commands;
    // POSIX mode makes a command substitution stop at a failure too.
    ::setenv("SCRIPT", script.c_str(), 1);
    std::FILE* shell = ::popen(R"(exec bash --posix -o pipefail -c "$SCRIPT")", "r");
    Outcome outcome;
    for (int c = 0; (c = std::fgetc(shell)) != EOF;) outcome.output += static_cast<char>(c);
    const int ending = ::pclose(shell);
    outcome.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    outcome.errors = read_file(errors);
    std::filesystem::remove(errors);
    return outcome;
  }

  // Stops at the first command that fails, and expects none to.
  std::string succeed(const std::string& commands) const {
    const Outcome outcome = run("set -e\n" + commands);
    EXPECT_EQ(outcome.status, 0) << commands << '\n' << outcome.errors << outcome.output;
    return outcome.output;
  }
};

}  // namespace mazerunner
