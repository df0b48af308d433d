// A sound device that comes and goes. SDL's disk driver stands in for it.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "desktop/window/audio_device.hpp"
#include "lib/scratch_folder.hpp"
#include "sim/desktop/window/events.hpp"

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
  std::signal(SIGPIPE, SIG_IGN);  // as in the program
  use_dummy_drivers();
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", (folder_ / "card/pcm").c_str(), 1);
  const Sdl sdl;
  const AudioDevice device(std::make_shared<AudioBuffer>(), 5ms);
  EXPECT_FALSE(device.is_open());

  // The first device is a pipe, which fails once its reader has gone. The second is a file.
  std::filesystem::create_directory(folder_ / "new");
  ASSERT_EQ(::mkfifo(path("new/pcm").c_str(), 0600), 0);
  const int reader = ::open(path("new/pcm").c_str(), O_RDONLY | O_NONBLOCK);
  std::filesystem::rename(folder_ / "new", folder_ / "card");
  EXPECT_TRUE(comes_true([&] { return device.is_open(); }));

  std::filesystem::remove(folder_ / "card/pcm");
  ::close(reader);
  EXPECT_TRUE(comes_true([&] { return !read("card/pcm").empty(); }));
}

}  // namespace
}  // namespace mazerunner
