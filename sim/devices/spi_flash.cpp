// The flash chip's commands, and the programs and erases that go on after them.
#include "devices/spi_flash.hpp"

#include <random>
#include <stdexcept>
#include <string>

namespace mazerunner {
namespace {

constexpr std::uint8_t kPageProgram = 0x02;
constexpr std::uint8_t kRead = 0x03;
constexpr std::uint8_t kWriteDisable = 0x04;
constexpr std::uint8_t kReadStatus = 0x05;
constexpr std::uint8_t kWriteEnable = 0x06;
constexpr std::uint8_t kWake = 0xAB;
constexpr std::uint8_t kSleep = 0xB9;
constexpr std::uint8_t kEraseBlock = 0xD8;

constexpr std::uint8_t kErased = 0xFF;
constexpr std::uint64_t kHeaderBytes = 4;  // an opcode and an address

}  // namespace

SpiFlash::SpiFlash(FlashTiming timing, std::uint32_t base)
    : timing_(timing), base_(base), image_(kImageSize, kErased) {
  if (base % kBlockSize != 0) throw std::invalid_argument("the save area must start a block");
}

void SpiFlash::load(std::span<const std::uint8_t> image) {
  if (image.size() != kImageSize) {
    throw std::invalid_argument("a flash image has " + std::to_string(kImageSize) + " bytes, not " +
                                std::to_string(image.size()));
  }
  image_.assign(image.begin(), image.end());
}

void SpiFlash::set_fault(Fault fault) {
  fault_ = fault;
  opcode_.reset();
  outgoing_.reset();
  miso_ = idle_miso();
}

void SpiFlash::follow_pins(bool cs_n, bool sck, bool mosi) {
  if (cs_n) {
    end_command();
  } else if (!selected_) {
    bit_count_ = 0;
    address_ = 0;
  } else if (sck && !sck_) {
    incoming_ = static_cast<std::uint8_t>(incoming_ << 1 | mosi);
    if (++bit_count_ % 8 == 0) receive(incoming_);
  } else if (!sck && sck_) {
    if (bit_count_ % 8 == 0) outgoing_ = reply();
    miso_ = outgoing_ ? (*outgoing_ >> (7 - bit_count_ % 8) & 1) != 0 : idle_miso();
  }
  selected_ = !cs_n;
  sck_ = sck;
}

bool SpiFlash::accepts(std::uint8_t opcode) const {
  if (fault_ == Fault::AbsentHigh || fault_ == Fault::AbsentLow) return false;
  if (asleep_) return opcode == kWake && job_ == Job::None;
  return !busy() || opcode == kReadStatus;
}

void SpiFlash::receive(std::uint8_t byte) {
  ++bytes_received_;
  const std::uint64_t count = bit_count_ / 8;
  if (count == 1) {
    if (accepts(byte)) opcode_ = byte;
    if (opcode_ == kPageProgram) page_.fill(kErased);
  } else if (count <= kHeaderBytes) {
    address_ = address_ << 8 | byte;
  } else if (opcode_ == kRead) {
    check_address(address_++);
  } else if (opcode_ == kPageProgram) {
    page_[(address_ + count - kHeaderBytes - 1) % kPageSize] = byte;  // wraps inside the page
  }
}

std::optional<std::uint8_t> SpiFlash::reply() {
  if (opcode_ == kReadStatus) return static_cast<std::uint8_t>(write_enabled_ << 1 | busy());
  if (opcode_ == kRead && bit_count_ / 8 >= kHeaderBytes) {
    return address_ - base_ < kImageSize ? image_[address_ - base_] : kErased;
  }
  return std::nullopt;
}

// A command takes effect when CS rises, and only after a whole number of bytes.
void SpiFlash::end_command() {
  const std::uint64_t count = bit_count_ % 8 == 0 ? bit_count_ / 8 : 0;
  if (opcode_ == kWake && asleep_) start(Job::Wake, timing_.wake);
  if (opcode_ == kSleep && count == 1) asleep_ = true;
  if (opcode_ == kWriteEnable && count == 1) write_enabled_ = true;
  if (opcode_ == kWriteDisable && count == 1) write_enabled_ = false;
  if (opcode_ == kPageProgram && count > kHeaderBytes && write_enabled_) {
    start(Job::Program, timing_.program);
  }
  if (opcode_ == kEraseBlock && count == kHeaderBytes && write_enabled_) {
    start(Job::Erase, timing_.erase);
  }
  opcode_.reset();
  outgoing_.reset();
  miso_ = idle_miso();
}

bool SpiFlash::check_address(std::uint32_t address) {
  const bool inside = address - base_ < kImageSize;
  if (!inside && !stray_address_) stray_address_ = address;
  return inside;
}

void SpiFlash::start(Job job, std::chrono::nanoseconds duration) {
  job_ = job;
  job_time_left_ = duration;
  job_address_ = address_;
  if (busy()) check_address(job_address_);
}

// Does the program or erase under way. Of each byte that it would change, only the bits in
// next_mask() do change.
template <typename Mask>
void SpiFlash::alter_image(Mask next_mask) {
  if (!check_address(job_address_)) return;
  const std::size_t size = job_ == Job::Erase ? kBlockSize : kPageSize;
  const auto bytes = std::span(image_).subspan((job_address_ - base_) / size * size, size);
  bool altered = false;
  for (std::size_t i = 0; i < size; ++i) {
    const int wanted = job_ == Job::Erase ? kErased : bytes[i] & page_[i];
    if (wanted == bytes[i]) continue;
    const auto flips = static_cast<std::uint8_t>((wanted ^ bytes[i]) & next_mask());
    bytes[i] ^= flips;
    altered |= flips != 0;
  }
  if (altered) ++revision_;
}

void SpiFlash::work_for(std::chrono::nanoseconds time) {
  if (busy() && fault_ == Fault::StuckBusy) return;
  job_time_left_ -= time;
  if (job_time_left_.count() > 0) return;
  if (busy()) alter_image([] { return 0xFF; });
  job_ = Job::None;
  asleep_ = false;
  write_enabled_ = false;
}

void SpiFlash::cut_power(std::uint32_t seed) {
  if (busy()) {
    // The seed also picks how far the job got, from barely begun to all but done.
    std::mt19937 random(seed);
    const auto progress = random();
    alter_image([&] {
      int mask = 0;
      for (int bit = 0; bit < 8; ++bit) mask = mask << 1 | (random() < progress);
      return mask;
    });
  }
  job_ = Job::None;
  asleep_ = true;
  write_enabled_ = false;
  selected_ = false;
  opcode_.reset();
  outgoing_.reset();
  miso_ = idle_miso();
}

}  // namespace mazerunner
