// Plans each byte's waveform, and then plays it a step at a time.
#include "devices/ps2_port.hpp"

#include <bit>
#include <utility>

namespace mazerunner {
namespace {

constexpr int kStepsBetweenBytes = 40;

}  // namespace

std::uint8_t Ps2Port::step(std::uint8_t lines) {
  received_.reset();
  // The host may interrupt a byte by holding the clock low. It is then sent again.
  if (is_sending_ && (own_lines_ & ~lines & kClock) != 0) {
    is_sending_ = false;
    plan_.assign(1, {kIdle});
  }
  if (plan_.empty() && lines == kClock) plan_receiving();
  if (plan_.empty() && lines == kIdle && !unsent_.empty()) plan_sending(unsent_.front());
  if (plan_.empty()) return kIdle;

  const Step next = plan_.front();
  plan_.pop_front();
  if (next.action == Action::ReadBit) {
    bits_read_ = bits_read_ >> 1U | ((lines & kData) != 0 ? 0x80U : 0U);
  } else if (next.action == Action::EndByte && std::exchange(is_sending_, false)) {
    unsent_.pop_front();
  } else if (next.action == Action::EndByte) {
    received_ = bits_read_;
  }
  return own_lines_ = next.lines;
}

void Ps2Port::plan_sending(std::uint8_t byte) {
  is_sending_ = true;
  const unsigned parity = std::popcount(byte) % 2 == 0 ? 1 : 0;
  const unsigned bits = 1U << 10U | parity << 9U | byte << 1U;
  for (unsigned bit = 0; bit < 11; ++bit) {
    const std::uint8_t data = (bits >> bit & 1U) != 0 ? kData : 0;
    const std::uint8_t with_clock = data | kClock;
    const Action action = bit == 10 ? Action::EndByte : Action::None;
    plan_.insert(plan_.end(), {{with_clock}, {data, action}, {data}, {with_clock}});
  }
  plan_.insert(plan_.end(), kStepsBetweenBytes, {kIdle});
}

// Ten clocks bring the byte, its parity and its stop bit. During one more, the data is held low.
void Ps2Port::plan_receiving() {
  plan_.insert(plan_.end(), kStepsBetweenBytes / 4, {kIdle});
  for (int bit = 0; bit < 10; ++bit) {
    const Action action = bit < 8 ? Action::ReadBit : Action::None;
    plan_.insert(plan_.end(), {{kData}, {kData}, {kIdle}, {kIdle, action}});
  }
  plan_.insert(plan_.end(), {{kClock}, {0}, {0}, {kClock, Action::EndByte}});
  plan_.insert(plan_.end(), kStepsBetweenBytes, {kIdle});
}

}  // namespace mazerunner
