// The link's packets as bytes. docs/link.md describes them.
#include "link/packets.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <utility>

namespace mazerunner {
namespace {

constexpr unsigned kLastFlag = 1U << kBitsPerByte;
constexpr unsigned kMark = 0x80;
constexpr std::size_t kCheckBits = std::size_t{kCheckBytes} * kBitsPerByte;
constexpr std::size_t kLongestPacket = 4096;  // bits; it bounds what noise can pile up

// CRC-16/CCITT-FALSE
std::uint16_t crc_of(const std::vector<bool>& bits) {
  std::uint16_t crc = 0xFFFF;
  for (const bool bit : bits) crc = crc << 1U ^ ((crc >> 15U != 0) != bit ? 0x1021U : 0U);
  return crc;
}

template <typename Struct>
Struct read(const std::vector<bool>& bits) {
  std::array<std::uint32_t, kWordsOf<Struct>> words{};
  for (std::size_t i = 0; i < std::min<std::size_t>(Struct::kBits, bits.size()); ++i) {
    words.at(i / 32) |= static_cast<std::uint32_t>(bits[i]) << i % 32;
  }
  return unpack<Struct>(PortOf<Struct>(words));
}

int decimal(const auto& digits) {
  int number = 0;
  for (std::size_t i = digits.size(); i-- > 0;) number = 10 * number + digits[i];
  return number;
}

}  // namespace

Bytes encode(const command_t& command) {
  std::vector<bool> bits(command_t::kBits);
  for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = (pack(command) >> i & 1U) != 0;
  const std::uint16_t crc = crc_of(bits);
  for (int i = 15; i >= 0; --i) bits.push_back((crc >> i & 1) != 0);

  Bytes bytes((command_t::kBits + kCheckBits) / kBitsPerByte, kMark);
  for (std::size_t i = 0; i < bits.size(); ++i) {
    bytes[i / kBitsPerByte] |= static_cast<unsigned>(bits[i]) << i % kBitsPerByte;
  }
  bytes.back() |= kLastFlag;
  return bytes;
}

command_t command_with_pads(command_kind_e kind, const Pads& pads, std::uint64_t frame) {
  return {.frame = static_cast<std::uint8_t>(frame),
          .pads = {unpack<buttons_t>(bits(pads[0])), unpack<buttons_t>(bits(pads[1]))},
          .kind = kind};
}

command_t restart_command(PowerUp power_up, bool with_flash) {
  constexpr int kKindBits = command_t::kBits - 32;
  auto command = unpack<command_t>(std::uint64_t{power_up.seed} << kKindBits);
  using enum command_kind_e;
  // By edition.
  constexpr std::array kWithFlash{RestartInEdition1, Restart, RestartInEdition3};
  constexpr std::array kWithoutFlash{RestartInEdition1WithoutFlash, RestartWithoutFlash,
                                     RestartInEdition3WithoutFlash};
  command.kind = (with_flash ? kWithFlash : kWithoutFlash).at(number_of(power_up.edition) - 1);
  return command;
}

std::optional<Reply> ReplyReader::take(std::uint8_t byte) {
  const bool fits = (byte & kMark) != 0 && bits_.size() < kLongestPacket;
  for (int i = 0; i < kBitsPerByte; ++i) bits_.push_back((byte >> i & 1) != 0);
  if (fits && (byte & kLastFlag) == 0) return std::nullopt;

  const std::vector<bool> bits = std::exchange(bits_, {});
  if (fits && bits.size() > kCheckBits && crc_of(bits) == 0) {
    const std::size_t length = bits.size() - kCheckBits;
    if (length == report_t::kBits) return read<report_t>(bits);
    if (length == waiting_t::kBits) return read<waiting_t>(bits);
    const auto hello = read<hello_t>(bits);
    if (hello.version != kLinkVersion) return hello_t{.version = hello.version};
    if (length == hello_t::kBits) return hello;
  }
  ++damaged_;
  return std::nullopt;
}

Pads pads_in(const report_t& report) {
  return {static_cast<Buttons>(pack(report.pads[0])), static_cast<Buttons>(pack(report.pads[1]))};
}

std::string board_name(const hello_t& hello) {
  std::string text;
  for (std::size_t i = hello.name.size(); i-- > 0;) {
    if (std::isgraph(hello.name[i]) != 0) text += static_cast<char>(hello.name[i]);
  }
  return text;
}

BestScores best_scores(const hello_t& hello) {
  return {.progression = decimal(hello.bests.progression),
          .single = decimal(hello.bests.single),
          .lasso = decimal(hello.bests.lasso)};
}

int picture_signature(const Picture& picture) {
  std::uint16_t signature = 0;
  for (const Rgb12 pixel : picture.pixels) {
    signature = signature << 1U ^ (signature >> 15U) * kSignatureTaps ^ pixel;
  }
  return signature;
}

}  // namespace mazerunner
