// The gearbox at every phase between its clocks, with symbols that are wrong around each change.
#include <Vtmds_gearbox.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <random>
#include <string>

namespace mazerunner {
namespace {

constexpr int kStepsPerSerialClock = 8;
constexpr int kStepsPerPixel = 5 * kStepsPerSerialClock;
constexpr int kUnsettledSteps = 12;  // on each side of the pixel clock's edge

std::string first_bit_first(std::uint32_t value, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += (value >> i & 1) != 0 ? '1' : '0';
  return text;
}

TEST(TmdsGearbox, SendsWholeSymbolsAtEveryPhaseOfItsClocks) {
  std::mt19937 random(1);
  for (int phase = 0; phase < kStepsPerSerialClock; ++phase) {
    VerilatedContext context;
    Vtmds_gearbox gearbox(&context);
    std::array<std::string, 4> given;
    std::array<std::string, 4> sent;

    for (int pixel = 0; pixel < 50; ++pixel) {
      const std::uint32_t symbols = random() >> 2;
      gearbox.rst_i = pixel < 5 ? 1 : 0;
      for (int step = 0; step < kStepsPerPixel; ++step) {
        const bool settled = step >= kUnsettledSteps && step < kStepsPerPixel - kUnsettledSteps;
        const int serial_step = (step + phase) % kStepsPerSerialClock;
        gearbox.symbols_i = settled ? symbols : random() >> 2;
        gearbox.clk_pix_i = step < kStepsPerPixel / 2 ? 1 : 0;
        gearbox.clk_serial_i = serial_step < kStepsPerSerialClock / 2 ? 1 : 0;
        gearbox.eval();
        for (int lane = 0; serial_step == 0 && lane < 4; ++lane) {
          sent[lane] += first_bit_first(gearbox.pairs_o >> 2 * lane, 2);
        }
      }
      if (pixel < 10 || pixel >= 48) continue;
      for (int lane = 0; lane < 3; ++lane) given[lane] += first_bit_first(symbols >> 10 * lane, 10);
      given[3] += "1111100000";
    }

    const std::size_t start = sent[0].find(given[0]);
    ASSERT_NE(start, std::string::npos) << "phase " << phase;
    for (int lane = 1; lane < 4; ++lane) {
      EXPECT_EQ(sent[lane].substr(start, given[lane].size()), given[lane]) << "phase " << phase;
    }
  }
}

}  // namespace
}  // namespace mazerunner
