// The course's game inside each board's top gives, at the pins, the pictures that the viewer gives.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#include <gtest/gtest.h>
#include <stb_image.h>

#include <string>

#include "boards/comparisons.hpp"
#include "boards/on_bench.hpp"

namespace mazerunner {

RigFactory netlist_rig();  // CMakeLists.txt generates it

namespace {

using namespace std::chrono_literals;

// check.sh has had the viewer write it.
Picture viewers_picture(int frame) {
  const std::string path = DESIGN_FOLDER "/frame-" + std::to_string(frame) + ".png";
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load(path.c_str(), &width, &height, nullptr, 3), stbi_image_free);
  if (!bytes || width != Picture::kWidth || height != Picture::kHeight) {
    throw std::runtime_error(path + " is no picture of 640 x 480");
  }
  Picture picture;
  const stbi_uc* rgb = bytes.get();
  for (Rgb12& pixel : picture.pixels) {
    pixel = (rgb[0] >> 4) << 8 | (rgb[1] >> 4) << 4 | rgb[2] >> 4;
    rgb += 3;
  }
  return picture;
}

// A maze is being carved behind the title, so no two frames are alike.
void expect_the_viewers_pictures(const BoardFacts& board) {
  ASSERT_FALSE(same_picture(viewers_picture(1), viewers_picture(2), 0xFFF));
  // The design leaves its reset after 83 ms. The raster follows its first vsync, 16 ms later, and
  // the monitor finds its place at the second.
  BoardOnBench bench(board, {.plugged_in_after = 105ms});
  bench.run_for(110ms);
  for (const int frame : {2, 3}) {
    EXPECT_TRUE(
        same_picture(bench.run_frame({}).picture, viewers_picture(frame), board.colour_bits))
        << "frame " << frame;
  }
}

class DesignOnBoard : public testing::TestWithParam<BoardFacts> {};

TEST_P(DesignOnBoard, GivesTheViewersPictures) { expect_the_viewers_pictures(GetParam()); }

INSTANTIATE_TEST_SUITE_P(Plain, DesignOnBoard, testing::ValuesIn(all_boards()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Hdmi, DesignOnBoard, testing::ValuesIn(hdmi_boards()),
                         testing::PrintToStringParamName());

TEST(DesignNetlist, GivesTheViewersPictures) {
  const auto boards = all_boards();
  BoardFacts board = *std::ranges::find(boards, "icebreaker", &BoardFacts::name);
  board.make_rig = netlist_rig();
  expect_the_viewers_pictures(board);
}

}  // namespace
}  // namespace mazerunner
