// A sound device that comes and goes. SDL's disk driver stands in for it.
#include <gtest/gtest.h>

#include "desktop/window/audio_device.hpp"
#include "desktop/window/events.hpp"
#include "lib/scratch_folder.hpp"

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using AudioDeviceTest = ScratchFolderTest;

// The limit only keeps a failure from hanging.
bool comes_true(const auto& condition) {
  for (int i = 0; i < 30'000 && !condition(); ++i) std::this_thread::sleep_for(1ms);
  return condition();
}

TEST_F(AudioDeviceTest, IsFoundLateAndAgainAfterItFails) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
  use_dummy_drivers();
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", (folder_ / "card/pcm").c_str(), 1);
  const Sdl sdl;
  const AudioDevice device(std::make_shared<AudioBuffer>(), 5ms);
  EXPECT_FALSE(device.is_open());

  std::filesystem::create_directory(folder_ / "broken");
  std::filesystem::create_symlink("/dev/full", folder_ / "broken/pcm");
  std::filesystem::rename(folder_ / "broken", folder_ / "card");
  bool seen_open = false;
  ASSERT_TRUE(comes_true([&] { return seen_open = seen_open || device.is_open(); }));

  std::filesystem::remove(folder_ / "card/pcm");
  EXPECT_TRUE(comes_true([&] { return !read("card/pcm").empty(); }));
}

}  // namespace
}  // namespace mazerunner
