// Where the best scores are kept by default, by the XDG Base Directory rules.
#include "desktop/system/data_folder.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace mazerunner {
namespace {

bool is_absolute(const char* path) { return path != nullptr && path[0] == '/'; }

const char* home_of_account() {
  const passwd* account = ::getpwuid(::getuid());
  return account == nullptr ? nullptr : account->pw_dir;
}

std::filesystem::path file_in(const char* data_home, const char* home) {
  if (data_home == nullptr && home == nullptr) return {};
  const std::string folder = data_home != nullptr ? data_home : home + std::string("/.local/share");
  return folder + (folder.ends_with('/') ? "" : "/") + "mazerunner/scores.flash";
}

}  // namespace

DefaultSave default_save() {
  const char* const data_home = std::getenv("XDG_DATA_HOME");
  const char* const home = std::getenv("HOME");
  const char* const real_home = is_absolute(home) ? home : home_of_account();
  DefaultSave save{.file = file_in(is_absolute(data_home) ? data_home : nullptr,
                                   is_absolute(real_home) ? real_home : nullptr),
                   .former_file = file_in(data_home, home)};
  if (save.former_file == save.file) save.former_file.clear();
  return save;
}

void make_private_folders(const std::filesystem::path& folder) {
  std::filesystem::path so_far;
  for (const std::filesystem::path& part : folder) ::mkdir((so_far /= part).c_str(), 0700);
}

}  // namespace mazerunner
