// The SPI bus alone: a reset ends a command at once, wherever it falls.
#include <Vflash_spi.h>
#include <gtest/gtest.h>

#include "lib/module.hpp"

namespace mazerunner {
namespace {

constexpr int kIdlePins = 0b100;  // spi_t: CS high, SCK and MOSI low

TEST(FlashSpi, AResetDeselectsTheChipAndStopsTheClock) {
  for (int clocks = 1; clocks < 16; ++clocks) {
    Module<Vflash_spi> spi;
    spi.pulse(spi->rst_i);
    spi->command_i = 1;  // any but Pause
    spi->run_i = 1;
    spi.clock(clocks);
    ASSERT_EQ(spi->deselected_o, 0);

    spi->run_i = 0;
    spi.pulse(spi->rst_i);
    for (int later = 0; later < 20; ++later) {
      ASSERT_EQ(spi->spi_o, kIdlePins) << later << " clocks after a reset at " << clocks;
      spi.clock();
    }
  }
}

}  // namespace
}  // namespace mazerunner
