// The PC's encoder and its reader of replies.
#include "link/packets.hpp"

#include <gmock/gmock.h>

#include "rtl/link/link_bench.hpp"

namespace mazerunner {
namespace {

using enum command_kind_e;
using testing::ElementsAre;

// These are the manual's examples, so they pin version 1.
TEST(Packets, AreAsTheManualShowsThem) {
  EXPECT_THAT(encode({.kind = Identify}),
              ElementsAre(0x81, 0x80, 0x80, 0x80, 0x80, 0x80, 0xB3, 0x93, 0xCA));
  EXPECT_THAT(encode(command_with_pads(Step, {Buttons::Start, Buttons::Up}, 3)),
              ElementsAre(0x85, 0xA0, 0x81, 0x8C, 0x80, 0x80, 0x8B, 0xA0, 0xC3));
}

// A Tang Nano 20K's bridge leaves serial mode on some control characters.
TEST(Packets, HoldNoAsciiCharacter) {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    EXPECT_THAT(encode(restart_command(random.word(), true)), testing::Each(testing::Ge(0x80)));
  }
}

std::vector<Reply> read_all(ReplyReader& reader, const Bytes& bytes) {
  std::vector<Reply> replies;
  for (const std::uint8_t byte : bytes) {
    if (const std::optional<Reply> reply = reader.take(byte)) replies.push_back(*reply);
  }
  return replies;
}

TEST(Packets, DamageLosesRepliesButNeverMakesOneUp) {
  LinkedCore core;
  core.line.send(encode(restart_command(1, true)));
  core.run_frames(3);
  for (int i = 0; i < 20; ++i) core.line.send(encode(command_with_pads(Step, {}, i)));
  core.run_frames(24);
  const Bytes stream = core.line.take_received();
  ReplyReader reader;
  const std::vector<Reply> all = read_all(reader, stream);
  ASSERT_GT(all.size(), 22);

  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    Bytes bytes = stream;
    const auto at = bytes.begin() + random.below(bytes.size());
    switch (random.below(3)) {
      case 0: bytes.erase(at); break;
      case 1: bytes.insert(at, 1 + random.below(3), std::uint8_t{*at}); break;
      default: *at ^= 1 + random.below(255);
    }
    reader = {};
    const std::vector<Reply> read = read_all(reader, bytes);
    ASSERT_GE(read.size() + 2, all.size()) << "trial " << trial;
    for (const Reply& reply : read) ASSERT_THAT(all, testing::Contains(reply)) << "trial " << trial;
  }
}

TEST(Packets, AHelloOfAnyLengthTellsItsVersion) {
  ReplyReader reader;
  const std::vector<Reply> replies = read_all(reader, encode(unpack<command_t>(0x777'02)));
  EXPECT_THAT(replies, ElementsAre(Reply{hello_t{.version = 2}}));
}

}  // namespace
}  // namespace mazerunner
