// The viewer's monitor and its tuning, on signals that are made up here.
#include "view/vga_tuner.hpp"

#include <gmock/gmock.h>

#include "formats/errors.hpp"
#include "view/design_bench.hpp"
#include "view/video_modes.hpp"

namespace mazerunner {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

Rgb12 colour_at(int x, int y) { return static_cast<Rgb12>(1 + (x * 7 + y * 13) % 0xFFF); }

struct Signal {
  Sweep across{640, 656, 96, 800};
  Sweep down{480, 490, 2, 525};
  int clocks_per_pixel = 1;
  int late = 0;  // the colours, in pixels
  int vsync_column = 0;
  VgaPins inverted = 0;
  bool blanks = true;
  bool has_enable = false;
  int margin = 0;  // of black, inside the picture

  Rgb12 shown_at(int x, int y) const {
    const bool is_inside =
        x >= margin && x < across.visible - margin && y >= margin && y < down.visible - margin;
    return is_inside ? colour_at(x, y) : 0;
  }

  std::vector<VgaPins> frame() const {
    const int line = across.total;
    const int pixels = line * down.total;
    std::vector<VgaPins> all;
    for (int i = 0; i < pixels; ++i) {
      const int x = (i + pixels - late) % line;
      const int y = (i + pixels - late) % pixels / line;
      const bool hsync = (i + line - across.sync_start) % line < across.sync_width;
      const bool vsync =
          (i + pixels - down.sync_start * line - vsync_column) % pixels < down.sync_width * line;
      const bool enable = !has_enable || (x < across.visible && y < down.visible);
      const int pins = (blanks ? shown_at(x, y) : colour_at(x, y)) | (hsync ? 0 : kVgaHsyncN) |
                       (vsync ? 0 : kVgaVsyncN) | (enable ? kVgaVisible : 0);
      for (int n = 0; n < clocks_per_pixel; ++n) all.push_back(pins ^ inverted);
    }
    return all;
  }

  std::vector<VgaPins> pins() const {
    const std::vector<VgaPins> one = frame();
    std::vector<VgaPins> all;
    for (int n = 0; n < 3; ++n) all.insert(all.end(), one.begin(), one.end());
    return all;
  }
};

// Returns the remarks.
std::vector<std::string> expect_whole_picture(const Signal& signal,
                                              std::optional<PictureSize> size = {}) {
  const std::vector<VgaPins> pins = signal.pins();
  const VgaTuning tuning = tune(pins, {}, size);
  EXPECT_EQ(tuning.size.width, signal.across.visible);
  EXPECT_EQ(tuning.size.height, signal.down.visible);
  EXPECT_EQ(tuning.clocks_per_pixel, signal.clocks_per_pixel);
  const int corner = std::ssize(pins) / 3 + signal.late * signal.clocks_per_pixel;
  EXPECT_EQ(tuning.first_picture, corner);
  return tuning.remarks;
}

TEST(VgaTuner, TakesEitherPolarityOfEachSync) {
  for (const VgaPins inverted : {0x0000, 0x1000, 0x2000, 0x3000}) {
    EXPECT_THAT(expect_whole_picture({.inverted = inverted}), IsEmpty());
  }
}

TEST(VgaTuner, FindsAPictureThatIsEarlyOrLate) {
  for (const int late : {-801, -3, -1, 1, 2, 15, 40, 800, 1602}) {
    for (const auto& [line, column] : {std::pair{490, 0}, {490, 1}, {489, 656}, {489, 0}}) {
      SCOPED_TRACE(testing::Message() << late << ' ' << line << ' ' << column);
      expect_whole_picture({.down = {480, line, 2, 525}, .late = late, .vsync_column = column});
    }
  }
}

TEST(VgaTuner, ShowsTimingThatIsALittleOffAndSaysSo) {
  EXPECT_THAT(expect_whole_picture({.across = {640, 656, 96, 801}, .down = {480, 490, 2, 521}}),
              ElementsAre(HasSubstr("a line lasts 801 pixels, not 800"),
                          HasSubstr("a frame lasts 521 lines, not 525")));
  EXPECT_THAT(expect_whole_picture({.blanks = false}), ElementsAre(HasSubstr("colour outside")));
}

TEST(VgaTuner, KnowsTheStandardModesThoughTheirEdgesAreBlack) {
  for (const auto& [across, down] :
       {std::pair<Sweep, Sweep>{{256, 263, 23, 309}, {240, 254, 3, 262}},
        {{640, 656, 96, 800}, {480, 490, 2, 525}},
        {{720, 736, 62, 858}, {480, 489, 6, 525}},
        {{800, 840, 128, 1056}, {600, 601, 4, 628}},
        {{800, 816, 80, 1056}, {600, 601, 3, 625}},
        {{1024, 1048, 136, 1328}, {768, 771, 6, 806}},
        {{1024, 1040, 96, 1312}, {768, 769, 3, 800}},
        {{1280, 1296, 144, 1688}, {1024, 1025, 3, 1066}},
        {{1920, 2008, 44, 2200}, {1080, 1084, 5, 1125}},
        {{1280, 1390, 40, 1650}, {720, 725, 5, 750}}}) {
    EXPECT_THAT(expect_whole_picture({.across = across, .down = down, .margin = 30}), IsEmpty());
  }
}

TEST(VgaTuner, MeasuresAnyOtherRaster) {
  Signal odd{.across = {500, 520, 40, 610}, .down = {300, 310, 4, 333}, .clocks_per_pixel = 3};
  EXPECT_THAT(expect_whole_picture(odd), Contains(HasSubstr("taken to be 500 x 300")));
  odd.margin = 60;
  odd.has_enable = true;
  expect_whole_picture(odd);
}

TEST(VgaTuner, GuessesTheSizeOfADarkPictureUnlessItIsTold) {
  const Signal dark{.across = {700, 744, 64, 896}, .down = {470, 483, 10, 499}, .margin = 200};
  const VgaTuning tuning = tune(dark.pins(), {}, {});
  EXPECT_EQ(tuning.size.width, 720);
  EXPECT_EQ(tuning.size.height, 480);
  EXPECT_EQ(tune(dark.pins(), {}, PictureSize{700, 470}).size.width, 700);
  EXPECT_THROW(tune(dark.pins(), {}, PictureSize{700, 500}), BadInput);
}

TEST(VgaTuner, TellsAFasterClockFromALineThatIsTooLong) {
  expect_whole_picture({.across = {640, 656, 96, 801}, .clocks_per_pixel = 4});
  expect_whole_picture({.across = {640, 656, 96, 1024}});
  const VgaTuning at_48_mhz = tune(Signal{.across = {1220, 1251, 183, 1525}}.pins(), {}, {});
  EXPECT_EQ(at_48_mhz.size.width, 640);
  EXPECT_EQ(at_48_mhz.clocks_per_pixel, 1525.0 / 800);
}

TEST(VgaTuner, WidensThePixelsOfASlowerClockAsAMonitorDoes) {
  const Signal at_20_mhz{.across = {400, 420, 64, 528}, .down = {600, 601, 4, 628}};
  const VgaTuning tuning = tune(at_20_mhz.pins(), {}, {});
  EXPECT_EQ(tuning.size.width, 800);
  EXPECT_EQ(tuning.size.height, 600);
  EXPECT_EQ(tuning.clocks_per_pixel, 0.5);
  expect_whole_picture(at_20_mhz, PictureSize{400, 600});
}

TEST(VgaTuner, IgnoresOddPulsesJustAfterReset) {
  std::vector<VgaPins> pins = Signal().pins();
  std::fill_n(pins.begin() + 5, 20, 0);  // both syncs
  const VgaTuning tuning = tune(pins, {}, {});
  EXPECT_EQ(tuning.first_picture, 800 * 525);
  EXPECT_THAT(tuning.remarks, IsEmpty());
}

TEST(VgaTuner, ExplainsWhatItCannotShow) {
  const auto refuses = [](const std::vector<VgaPins>& pins, const std::string& words) {
    EXPECT_THAT([&] { tune(pins, {}, {}); }, ThrowsMessage<NoRaster>(HasSubstr(words)));
  };
  refuses(std::vector<VgaPins>(1000), "hsync stays at 0");
  refuses(Signal{.across = {80, 82, 12, 100}}.pins(), "a line lasts only 100 clocks");
  refuses(Signal{.down = {480, 490, 2, 2048}}.pins(), "a frame lasts 2048 lines");
  refuses(Signal().frame(), "vsync pulses only once");
  std::vector<VgaPins> uneven = Signal().pins();
  uneven.erase(uneven.begin() + 1'000'000);
  refuses(uneven, "vsync is not steady");
}

// It plays a signal from the end of reset. It loses some clocks when its one button is pressed, and
// by itself after its twelfth frame.
class Player final : public Design {
 public:
  static constexpr Signal kSignal{
      .across = {256, 263, 23, 309}, .down = {240, 254, 3, 262}, .clocks_per_pixel = 2, .late = 3};

  void trace_to(const std::string& /*path*/) override { ADD_FAILURE() << "none was asked for"; }
  SlowOutputs look() override { return {}; }
  void drive(const Inputs& inputs) override {
    in_reset_ = inputs.is_starting;
    now_ += 12'345 * inputs.controls;
  }
  void run(std::span<VgaPins> clocks) override {
    for (VgaPins& pins : clocks) {
      if (now_ == 12 * frame_.size()) ++now_;
      pins = in_reset_ ? 0 : frame_[now_++ % frame_.size()];
    }
  }

 private:
  std::vector<VgaPins> frame_ = kSignal.frame();
  std::size_t now_ = 0;
  bool in_reset_ = false;
};

class Bench : public testing::Test {
 protected:
  bool shows_every_pixel(const UserInput& input = {}) {
    bench_.run_frame(input);
    std::vector<Rgb12> expected(std::size_t{256} * 240);
    for (int i = 0; i < std::ssize(expected); ++i) expected[i] = colour_at(i % 256, i / 256);
    return bench_.picture().pixels == expected;
  }

  DesignBench bench_{
      {[] { return std::make_unique<Player>(); }, {.clocks = {{0, 25e6}}, .buttons = {{{1}}}}}, {}};
};

TEST_F(Bench, DrawsEveryPixelUntilTheTimingChanges) {
  for (int frame = 0; frame < 11; ++frame) EXPECT_TRUE(shows_every_pixel()) << "in frame " << frame;
  EXPECT_EQ(bench_.board().samples.size(), Speaker::kSamplesPerFrame);
  EXPECT_THAT([&] { shows_every_pixel(); },
              ThrowsMessage<std::runtime_error>(HasSubstr("the timing changed")));
}

TEST_F(Bench, FindsItsPlaceAgainAfterAButtonHasMovedTheSyncs) {
  EXPECT_TRUE(shows_every_pixel());
  EXPECT_FALSE(shows_every_pixel({.controls = {.pads = {Buttons::Up}}}));
  EXPECT_TRUE(shows_every_pixel());
  EXPECT_TRUE(shows_every_pixel());
}

}  // namespace
}  // namespace mazerunner
