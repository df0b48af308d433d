// A PS/2 keyboard, which plans each byte's waveform and then plays it a step at a time.
#include "devices/ps2_keyboard.hpp"

#include <bit>

namespace mazerunner {
namespace {

constexpr std::uint8_t kIdle = Ps2Keyboard::kClock | Ps2Keyboard::kData;
constexpr int kStepsBetweenBytes = 40;

}  // namespace

void Ps2Keyboard::queue(std::uint16_t code, bool is_release) {
  constexpr std::uint8_t kRelease = 0xF0;
  if (code > 0xFF) unsent_.push_back(code >> 8U);
  if (is_release) unsent_.push_back(kRelease);
  unsent_.push_back(code & 0xFFU);
}

std::uint8_t Ps2Keyboard::step(std::uint8_t lines) {
  if (plan_.empty() && lines == kClock) plan_receiving();
  if (plan_.empty() && lines == kIdle && !unsent_.empty()) {
    plan_sending(unsent_.front());
    unsent_.pop_front();
  }
  if (plan_.empty()) return kIdle;

  const Step next = plan_.front();
  plan_.pop_front();
  if (next.reads_a_bit) received_.push_back((lines & kData) != 0);
  if (received_.size() == 8) {
    unsigned command = 0;
    for (unsigned bit = 0; bit < 8; ++bit) command |= static_cast<unsigned>(received_[bit]) << bit;
    received_.clear();
    answer(command);
  }
  return next.lines;
}

void Ps2Keyboard::plan_sending(std::uint8_t byte) {
  const unsigned parity = std::popcount(byte) % 2 == 0 ? 1 : 0;
  const unsigned bits = 1U << 10U | parity << 9U | byte << 1U;
  for (unsigned bit = 0; bit < 11; ++bit) {
    const std::uint8_t data = (bits >> bit & 1U) != 0 ? kData : 0;
    const std::uint8_t with_clock = data | kClock;
    plan_.insert(plan_.end(), {{with_clock}, {data}, {data}, {with_clock}});
  }
  plan_.insert(plan_.end(), kStepsBetweenBytes, {kIdle});
}

// Ten clocks bring the byte, its parity and its stop bit. During one more, the data is held low.
void Ps2Keyboard::plan_receiving() {
  plan_.insert(plan_.end(), kStepsBetweenBytes / 4, {kIdle});
  for (int bit = 0; bit < 10; ++bit) {
    plan_.insert(plan_.end(), {{kData}, {kData}, {kIdle}, {kIdle, bit < 8}});
  }
  plan_.insert(plan_.end(), {{kClock}, {0}, {0}, {kClock}});
  plan_.insert(plan_.end(), kStepsBetweenBytes, {kIdle});
}

// Every command is acknowledged. None changes what the keys send.
void Ps2Keyboard::answer(std::uint8_t command) {
  constexpr std::uint8_t kReset = 0xFF;
  constexpr std::uint8_t kSelfTestPassed = 0xAA;
  constexpr std::uint8_t kAcknowledge = 0xFA;
  if (command == kReset) unsent_.push_front(kSelfTestPassed);
  unsent_.push_front(kAcknowledge);
}

}  // namespace mazerunner
