// The flash model, driven bit by bit through its pins.
#include "devices/spi_flash.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace mazerunner {
namespace {

using namespace std::chrono_literals;
using testing::Each;
using Bytes = std::vector<std::uint8_t>;

constexpr std::uint32_t kBase = 0x3C0000;

class Flash : public testing::Test {
 protected:
  bool clock_bit(bool mosi) {
    flash_.set_pins(false, false, mosi);
    flash_.set_pins(false, true, mosi);
    return flash_.miso();
  }

  // One transaction: sends the bytes, and returns the next `count` from the chip.
  Bytes send(Bytes bytes, int count = 0, int stray_bits = 0) {
    bytes.resize(bytes.size() + count);
    for (auto& byte : bytes) {
      for (int i = 0; i < 8; ++i) byte = byte << 1 | clock_bit((byte & 0x80) != 0);
    }
    for (int i = 0; i < stray_bits; ++i) clock_bit(false);
    flash_.set_pins(true, false, false);
    return {bytes.end() - count, bytes.end()};
  }

  static Bytes command(std::uint8_t opcode, std::uint32_t address, Bytes data = {}) {
    for (int shift = 0; shift < 24; shift += 8) data.insert(data.begin(), address >> shift & 0xFF);
    data.insert(data.begin(), opcode);
    return data;
  }

  void wake() {
    send({0xAB});
    flash_.advance(30us);
  }
  int status() { return send({0x05}, 1)[0]; }
  Bytes read(std::uint32_t address, int count) { return send(command(0x03, address), count); }
  void start_program(std::uint32_t address, const Bytes& data) {
    send({0x06});
    send(command(0x02, address, data));
  }
  void program(std::uint32_t address, const Bytes& data) {
    start_program(address, data);
    flash_.advance(1ms);
  }
  void start_erase(std::uint32_t address) {
    send({0x06});
    send(command(0xD8, address));
  }
  Bytes image(std::size_t offset, std::size_t count) const {
    const auto part = flash_.image().subspan(offset, count);
    return {part.begin(), part.end()};
  }

  SpiFlash flash_;
};

TEST_F(Flash, AnswersOnlyOnceItHasWoken) {
  flash_.load(Bytes(SpiFlash::kImageSize, 0x5A));
  EXPECT_EQ(read(kBase, 1), Bytes{0xFF});
  send({0xAB});
  flash_.advance(29us);
  EXPECT_EQ(status(), 0xFF);
  flash_.advance(1us);
  EXPECT_EQ(read(kBase, 1), Bytes{0x5A});
  send({0xB9});
  EXPECT_EQ(status(), 0xFF);
}

TEST_F(Flash, RefusesAnImageOfTheWrongSize) {
  EXPECT_THROW(flash_.load(Bytes(100)), std::invalid_argument);
}

TEST_F(Flash, ProgrammingTakesTimeAndOnlyClearsBits) {
  wake();
  start_program(kBase + 5, {0x3C, 0x81});
  flash_.advance(699us);
  EXPECT_EQ(status(), 0b11);
  EXPECT_EQ(flash_.revision(), 0U);
  flash_.advance(1us);
  EXPECT_EQ(status(), 0b00);
  EXPECT_EQ(flash_.revision(), 1U);
  program(kBase + 5, {0xF0});
  EXPECT_EQ(read(kBase + 4, 4), (Bytes{0xFF, 0x30, 0x81, 0xFF}));
  program(kBase + 5, {0xFF});
  EXPECT_EQ(flash_.revision(), 2U);
}

TEST_F(Flash, ProgrammingWrapsInsideThePage) {
  wake();
  program(kBase + 0x1FF, {1, 2});
  EXPECT_EQ(read(kBase + 0x1FF, 2), (Bytes{1, 0xFF}));
  EXPECT_EQ(read(kBase + 0x100, 1), Bytes{2});
}

TEST_F(Flash, EachWriteNeedsItsOwnWriteEnable) {
  wake();
  program(kBase, {0x0F});
  send(command(0x02, kBase, {0}));
  send(command(0xD8, kBase));
  send({0x06});
  EXPECT_EQ(status(), 0b10);
  send({0x04});
  send(command(0xD8, kBase));
  flash_.advance(1s);
  EXPECT_EQ(read(kBase, 1), Bytes{0x0F});
}

TEST_F(Flash, DropsACommandThatEndsInsideAByte) {
  wake();
  send({0x06});
  send(command(0x02, kBase, {0}), 0, 3);
  EXPECT_EQ(status(), 0b10);
}

TEST_F(Flash, ErasesOneBlockAndIgnoresCommandsMeanwhile) {
  flash_.load(Bytes(SpiFlash::kImageSize, 0x55));
  wake();
  start_erase(kBase + 0x12345);
  flash_.advance(149ms);
  EXPECT_EQ(read(kBase, 1), Bytes{0xFF});
  start_program(kBase, {0});
  EXPECT_EQ(status(), 0b11);
  flash_.advance(1ms);
  EXPECT_EQ(status(), 0b00);
  EXPECT_THAT(image(0, 0x10000), Each(0x55));
  EXPECT_THAT(image(0x10000, 0x10000), Each(0xFF));
}

TEST_F(Flash, APowerCutLeavesAProgramPartlyDoneAsTheSeedDecides) {
  const auto cut = [this](std::uint32_t seed) {
    flash_ = SpiFlash();
    wake();
    start_program(kBase, Bytes(8, 0x0F));
    flash_.cut_power(seed);
    EXPECT_EQ(status(), 0xFF) << "asleep again";
    flash_.advance(1s);
    EXPECT_THAT(image(8, 248), Each(0xFF));
    return image(0, 8);
  };
  std::set<Bytes> outcomes;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Bytes left = cut(seed);
    EXPECT_EQ(cut(seed), left);
    for (const int byte : left) EXPECT_EQ(byte & 0x0F, 0x0F);
    outcomes.insert(left);
  }
  EXPECT_GT(outcomes.size(), 10U);
}

TEST_F(Flash, APowerCutLeavesAnErasePartlyDone) {
  flash_.load(Bytes(SpiFlash::kImageSize, 0));
  wake();
  start_erase(kBase);
  flash_.cut_power(1);
  EXPECT_LT(std::ranges::count(image(0, 0x10000), 0x00), 0x10000);
  EXPECT_LT(std::ranges::count(image(0, 0x10000), 0xFF), 0x10000);
  EXPECT_THAT(image(0x10000, 0x10000), Each(0));
  EXPECT_EQ(flash_.revision(), 1U);
}

TEST_F(Flash, AnAbsentChipReadsAsItsPullResistor) {
  using enum SpiFlash::Fault;
  for (const auto& [fault, level] : {std::pair{AbsentHigh, 0xFF}, std::pair{AbsentLow, 0x00}}) {
    flash_.set_fault(fault);
    wake();
    program(kBase, {0x12});
    EXPECT_EQ(status(), level);
    EXPECT_THAT(read(kBase, 2), Each(level));
    EXPECT_EQ(flash_.revision(), 0U);
  }
}

TEST_F(Flash, AStuckChipNeverFinishes) {
  flash_.set_fault(SpiFlash::Fault::StuckBusy);
  wake();
  EXPECT_EQ(status(), 0b00);
  start_program(kBase, {0});
  flash_.advance(1h);
  EXPECT_EQ(status(), 0b11);
  EXPECT_EQ(flash_.revision(), 0U);
}

TEST_F(Flash, RecordsAReadThatRunsOffTheArea) {
  wake();
  read(kBase + 0x1FFFE, 2);
  EXPECT_FALSE(flash_.stray_address());
  read(kBase + 0x1FFFE, 4);
  EXPECT_EQ(flash_.stray_address(), kBase + 0x20000);
}

TEST_F(Flash, RecordsAWriteOutsideTheArea) {
  wake();
  program(kBase - 1, {0});
  EXPECT_EQ(flash_.stray_address(), kBase - 1);
  EXPECT_EQ(flash_.revision(), 0U);
  EXPECT_EQ(flash_.bytes_received(), 7U);
}

}  // namespace
}  // namespace mazerunner
