// The viewer's reader of $readmemh and $readmemb files, on files as people save them.
#include "view/memory_file.hpp"

#include <gmock/gmock.h>

namespace mazerunner {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<MemoryWord> in_hex(std::string_view text, int bits = 12) {
  return parse_memory_file("inks.hex", text, /*hex=*/true, bits);
}

TEST(MemoryFile, GivesTheSameWordsHoweverItWasSaved) {
  const std::vector<MemoryWord> expected{{.value = {0xF00}}, {.value = {0x0AF}}};
  for (const std::string_view text :
       {"f00\n0af\n", "f00\n0af", "F00\r\n0AF\r\n", "f00\r0af\r", "\uFEFFf00 af",
        "\tf_00// red\n\n/* and\nblue */0af // no newline", "0xf00 0x0af", "7f00 xaf"}) {
    EXPECT_EQ(in_hex(text), expected) << text;
  }
}

TEST(MemoryFile, HasAddressesAndWordsOfAnyWidth) {
  EXPECT_THAT(in_hex("@1f 2 3", 40),
              ElementsAre(MemoryWord{0x1F, {2, 0}}, MemoryWord{.value = {3, 0}}));
  EXPECT_THAT(in_hex("fff12345678", 41), ElementsAre(MemoryWord{.value = {0x12345678, 0x1FF}}));
  EXPECT_THAT(parse_memory_file("", "@10 1z1", /*hex=*/false, 3), ElementsAre(MemoryWord{16, {5}}));
}

TEST(MemoryFile, ThatCannotBeReadIsNamedWithTheCause) {
  for (const auto& [text, words] : {std::pair{"f00\n0g0"sv, "inks.hex:2: `0g0` is no hex number"},
                                    {"f00, 0af", "with spaces or lines between"},
                                    {":0400000001020304F2", "Intel HEX"},
                                    {"\n/* f00", "inks.hex:2: this comment has no end"},
                                    {"\xFF\xFE"
                                     "f\0"sv,
                                     "inks.hex is in UTF-16"}}) {
    EXPECT_THAT([file = text] { in_hex(file); },
                ThrowsMessage<std::runtime_error>(HasSubstr(words)));
  }
  EXPECT_THAT([] { parse_memory_file("", "f00", /*hex=*/false, 12); },
              ThrowsMessage<std::runtime_error>(HasSubstr("use $readmemh")));
}

}  // namespace
}  // namespace mazerunner
