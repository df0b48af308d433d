// Hands the process over to a shell script. Only a developer's build on a POSIX system does that.
#pragma once

#include <unistd.h>

#include <vector>

namespace mazerunner {

// `arguments` become the script's $0, $1 and so on. It returns only if /bin/sh cannot be started.
inline void become_shell_script(const char* script, std::vector<const char*> arguments) {
  arguments.insert(arguments.begin(), {"sh", "-c", script});
  arguments.push_back(nullptr);
  ::execv("/bin/sh", const_cast<char**>(arguments.data()));
}

}  // namespace mazerunner
