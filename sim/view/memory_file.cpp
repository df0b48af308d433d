// A memory file is numbers and @addresses, with white space and Verilog's comments between them.
#include "view/memory_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <utility>

namespace mazerunner {
namespace {

constexpr std::string_view kSpace = " \t\r\n\f\v";
constexpr std::string_view kEndOfWord = " \t\r\n\f\v/@";

class MemoryFileReader {
 public:
  MemoryFileReader(const std::string& name, std::string_view text) : name_(name), text_(text) {
    if (text.find('\0') != std::string_view::npos) {
      throw std::runtime_error(name + " is in UTF-16, or is no text; save it as UTF-8 or ASCII");
    }
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) at_ = kByteOrderMark.size();
  }

  // Empty at the end of the file.
  std::string_view next_word() {
    while (true) {
      at_ = std::min(text_.find_first_not_of(kSpace, at_), text_.size());
      const std::string_view rest = text_.substr(at_);
      if (rest.starts_with("//") || rest.starts_with('#')) {
        at_ = text_.find_first_of("\r\n", at_);
      } else if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        if (end == std::string_view::npos) refuse("this comment has no end");
        at_ += end + 2;
      } else {
        const std::string_view word = rest.substr(0, rest.find_first_of(kEndOfWord, 1));
        at_ += word.size();
        return word;
      }
    }
  }

  // Digits beyond `bits` are dropped.
  [[nodiscard]] std::vector<std::uint32_t> value_of(std::string_view word, bool hex,
                                                    int bits) const {
    const std::string_view digits = hex ? "0123456789abcdef" : "01";
    std::vector<std::uint32_t> value((bits + 31) / 32);
    int place = 0;
    for (std::size_t i = word.size(); i-- > 0;) {
      const char c = static_cast<char>(std::tolower(static_cast<unsigned char>(word[i])));
      if (c == '_') continue;
      const std::size_t digit = c == 'x' || c == 'z' || c == '?' ? 0 : digits.find(c);
      if (digit == std::string_view::npos) refuse_word(word, hex);
      if (place < bits) value[place / 32] |= digit << place % 32;
      place += hex ? 4 : 1;
    }
    if (bits % 32 != 0) value.back() &= (1U << bits % 32) - 1;
    return value;
  }

 private:
  [[noreturn]] void refuse_word(std::string_view word, bool hex) const {
    const char* advice = hex ? "the file must hold only hex numbers, with spaces or lines between"
                             : "if the numbers are in hex, use $readmemh";
    if (word.starts_with(':')) advice = "this is Intel HEX, which $readmemh does not read";
    refuse(fmt::format("`{:.30}` is no {} number; {}", word, hex ? "hex" : "binary", advice));
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    const auto line = 1 + std::ranges::count(text_.substr(0, at_), '\n');
    throw std::runtime_error(fmt::format("{}:{}: {}", name_, line, cause));
  }

  const std::string& name_;
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<MemoryWord> parse_memory_file(const std::string& name, std::string_view text, bool hex,
                                          int bits) {
  MemoryFileReader reader(name, text);
  std::vector<MemoryWord> words;
  std::optional<std::uint64_t> address;
  for (std::string_view word = reader.next_word(); !word.empty(); word = reader.next_word()) {
    if (word.starts_with('@')) {
      address = reader.value_of(word.substr(1), /*hex=*/true, 32)[0];
    } else {
      words.push_back({std::exchange(address, std::nullopt), reader.value_of(word, hex, bits)});
    }
  }
  return words;
}

}  // namespace mazerunner
