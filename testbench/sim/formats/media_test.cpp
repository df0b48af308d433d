// Screenshots and sound files.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <gtest/gtest.h>
#include <stb_image.h>

#include <memory>

#include "formats/png.hpp"
#include "formats/wav.hpp"

namespace mazerunner {
namespace {

using namespace std::string_literals;

TEST(MediaTest, APngDecodesToThePicture) {
  Picture picture;
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) picture.pixels[i] = i * 7 % 0x1000;
  const std::string png = encode_png(picture);

  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc[], decltype(&stbi_image_free)> rgb(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &width, &height, nullptr, 3),
      stbi_image_free);
  ASSERT_EQ(std::pair(width, height), std::pair(640, 480));
  for (std::size_t i = 0; i < 3 * picture.pixels.size(); ++i) {
    ASSERT_EQ(rgb[i], (picture.pixels[i / 3] >> (8 - i % 3 * 4) & 0xF) * 17) << "byte " << i;
  }
}

TEST(MediaTest, AWavIsMono16BitPcm) {
  EXPECT_EQ(wav_header(48'000, 50) + wav_samples(std::vector<std::int16_t>{0x1234, -2, 1}),
            "RIFF\x2A\0\0\0WAVE"
            "fmt \x10\0\0\0\1\0\1\0\x80\xBB\0\0\0\x77\1\0\2\0\x10\0"
            "data\6\0\0\0\x34\x12\xFE\xFF\1\0"s);
}

TEST(MediaTest, AWavPast4GiBSaysItsLengthIsUnknown) {
  const std::string header = wav_header(48'000, 5'000'000'000);
  EXPECT_EQ(header.substr(4, 4), "\xFF\xFF\xFF\xFF");
  EXPECT_EQ(header.substr(40), "\xFF\xFF\xFF\xFF");
}

}  // namespace
}  // namespace mazerunner
