// Where the best scores are kept by default: in the folder that the system gives the user's data.
#pragma once

#include <filesystem>

namespace mazerunner {

struct DefaultSave {
  std::filesystem::path file;  // empty if the user has no home folder
  // Where the variables lead if taken as they are, if that differs. Scores may lie there too.
  std::filesystem::path former_file;
};

// It follows XDG_DATA_HOME and HOME, or on Windows APPDATA.
DefaultSave default_save();

// Creates what is missing, for the user alone. A failure shows when the folder is used.
void make_private_folders(const std::filesystem::path& folder);

}  // namespace mazerunner
