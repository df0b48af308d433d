// A fixture that gives each test an empty folder of its own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <sstream>
#include <string>

namespace mazerunner {

inline constexpr const char* kNullDevice =
    std::filesystem::path::preferred_separator == '/' ? "/dev/null" : "NUL";

inline std::string read_file(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

class ScratchFolderTest : public testing::Test {
 protected:
  void SetUp() override {
    // Tests that run side by side each draw names until one is free.
    std::random_device draw;
    do {
      folder_ = testing::TempDir() + "mazerunner-" + std::to_string(draw());
    } while (!std::filesystem::create_directory(folder_));
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  [[nodiscard]] std::string path(const std::string& name) const {
    return (folder_ / name).string();
  }
  [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)); }
  void write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
  }
  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
      found.insert(entry.path().filename().string());
    }
    return found;
  }

  std::filesystem::path folder_;
};

}  // namespace mazerunner
