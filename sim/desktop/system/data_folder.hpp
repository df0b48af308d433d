// Where the best scores are kept by default, by the XDG Base Directory rules.
#pragma once

#include <filesystem>

namespace mazerunner {

struct DefaultSave {
  std::filesystem::path file;  // empty if the user has no home folder
  // Where the variables lead if taken as they are, if that differs. Scores may lie there too.
  std::filesystem::path former_file;
};

// The arguments are the values of XDG_DATA_HOME and HOME, or null.
DefaultSave default_save(const char* data_home, const char* home);

// Creates what is missing, for the user alone. A failure shows when the folder is used.
void make_private_folders(const std::filesystem::path& folder);

}  // namespace mazerunner
