// Where the best scores are kept by default on Windows: in the user's AppData\Roaming.
#include "desktop/system/data_folder.hpp"

#include <shlobj.h>

#include <cstdlib>

namespace mazerunner {
namespace {

std::filesystem::path app_data_of_account() {
  PWSTR name = nullptr;
  const bool found = SUCCEEDED(::SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &name));
  std::filesystem::path folder = found ? name : L"";
  ::CoTaskMemFree(name);
  return folder;
}

}  // namespace

DefaultSave default_save() {
  const wchar_t* const variable = ::_wgetenv(L"APPDATA");
  std::filesystem::path folder = variable == nullptr ? L"" : variable;
  if (!folder.is_absolute()) folder = app_data_of_account();
  if (folder.empty()) return {};
  return {.file = folder / "mazerunner" / "scores.flash"};
}

// They take their permissions from AppData, which is the user's alone.
void make_private_folders(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
}

}  // namespace mazerunner
