// An SPI NOR flash chip at its pins, holding the 128 KiB in which the game saves its scores.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mazerunner {

// The defaults are typical of a W25Q128JV, with the slowest wake-up among the boards' parts.
struct FlashTiming {
  std::chrono::nanoseconds wake = std::chrono::microseconds{30};
  std::chrono::nanoseconds program = std::chrono::microseconds{700};
  std::chrono::nanoseconds erase = std::chrono::milliseconds{150};
};

class SpiFlash {
 public:
  static constexpr std::size_t kImageSize = 0x20000;
  static constexpr std::size_t kBlockSize = 0x10000;
  static constexpr std::size_t kPageSize = 0x100;
  static constexpr std::uint32_t kDefaultBase = 0x3C0000;

  enum class Fault {
    None,
    AbsentHigh,  // no chip, and MISO is pulled up
    AbsentLow,   // no chip, and MISO is pulled down
    StuckBusy,   // a program or erase never ends
  };

  // A blank chip, asleep as an iCE40 leaves it. The image lies at `base`.
  explicit SpiFlash(FlashTiming timing = {}, std::uint32_t base = kDefaultBase);

  // Replaces the image. Throws std::invalid_argument unless it has kImageSize bytes.
  void load(std::span<const std::uint8_t> image);
  std::span<const std::uint8_t> image() const { return image_; }
  // Goes up whenever a program or an erase has altered the image; load() leaves it alone.
  std::uint64_t revision() const { return revision_; }

  // Takes the levels of the chip's inputs (mode 0). MISO changes when SCK falls.
  void set_pins(bool cs_n, bool sck, bool mosi) {
    if (!cs_n || selected_) follow_pins(cs_n, sck, mosi);
  }
  bool miso() const { return miso_; }

  void advance(std::chrono::nanoseconds time) {
    if (job_ != Job::None) work_for(time);
  }
  bool busy() const { return job_ == Job::Program || job_ == Job::Erase; }

  void set_fault(Fault fault);
  // Leaves a program or erase under way partly done, as `seed` decides, and restarts asleep.
  void cut_power(std::uint32_t seed);

  // The first address outside the image that was read, programmed or erased.
  std::optional<std::uint32_t> stray_address() const { return stray_address_; }
  // Whole bytes received while selected, for cutting the power at a chosen one.
  std::uint64_t bytes_received() const { return bytes_received_; }

 private:
  enum class Job { None, Wake, Program, Erase };

  void follow_pins(bool cs_n, bool sck, bool mosi);
  void receive(std::uint8_t byte);
  std::optional<std::uint8_t> reply();
  void end_command();
  bool accepts(std::uint8_t opcode) const;
  bool check_address(std::uint32_t address);
  void start(Job job, std::chrono::nanoseconds duration);
  void work_for(std::chrono::nanoseconds time);
  template <typename Mask>
  void alter_image(Mask next_mask);
  bool idle_miso() const { return fault_ != Fault::AbsentLow; }

  FlashTiming timing_;
  std::uint32_t base_;
  Fault fault_ = Fault::None;
  std::vector<std::uint8_t> image_;
  std::uint64_t revision_ = 0;
  std::uint64_t bytes_received_ = 0;
  std::optional<std::uint32_t> stray_address_;

  bool asleep_ = true;
  bool write_enabled_ = false;
  Job job_ = Job::None;
  std::chrono::nanoseconds job_time_left_{};
  std::uint32_t job_address_ = 0;
  std::array<std::uint8_t, kPageSize> page_{};

  // The command on the wires.
  bool selected_ = false;
  bool sck_ = false;
  bool miso_ = true;
  std::uint64_t bit_count_ = 0;
  std::uint8_t incoming_ = 0;
  std::optional<std::uint8_t> outgoing_;
  std::optional<std::uint8_t> opcode_;  // empty if the chip ignores this command
  std::uint32_t address_ = 0;
};

}  // namespace mazerunner
