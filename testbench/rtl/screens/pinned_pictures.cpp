// The table of picture hashes: a name and a hash on each line.
#include "rtl/screens/pinned_pictures.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <map>

#include "desktop/system/output_file.hpp"
#include "formats/png.hpp"

namespace mazerunner {
namespace {

// FNV-1a, a pixel at a time.
std::string hash_of(const Picture& picture) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const Rgb12 pixel : picture.pixels) hash = (hash ^ pixel) * 0x100000001B3;
  return fmt::format("{:016x}", hash);
}

std::map<std::string, std::string> read_table() {
  std::map<std::string, std::string> table;
  std::ifstream file(MAZERUNNER_PICTURE_HASHES);
  for (std::string name, hash; file >> name >> hash;) table[name] = hash;
  return table;
}

std::string save_for_review(const std::string& name, const Picture& picture) {
  std::filesystem::create_directories(MAZERUNNER_PICTURE_FOLDER);
  std::string path = MAZERUNNER_PICTURE_FOLDER "/" + name + ".png";
  write_file(path, encode_png(picture));
  return path;
}

}  // namespace

void expect_pinned(const std::string& name, const Picture& picture) {
  auto table = read_table();
  if (std::getenv("MAZERUNNER_REPIN") == nullptr) {
    EXPECT_EQ(hash_of(picture), table[name])
        << "The picture has changed: see " << save_for_review(name, picture)
        << ". If that is meant, run ./run test screens --repin";
    return;
  }
  save_for_review(name, picture);
  table[name] = hash_of(picture);
  OutputFile file(MAZERUNNER_PICTURE_HASHES);
  for (const auto& [scene, hash] : table) file.write(fmt::format("{:<20} {}\n", scene, hash));
  file.commit();
}

}  // namespace mazerunner
