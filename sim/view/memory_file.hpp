// Reads the files of $readmemh and $readmemb. Verilator's own reader loses a last word that no
// newline follows, and stops at much that the makers' tools take.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazerunner {

struct MemoryWord {
  std::optional<std::uint64_t> address;  // if an @ came before it
  std::vector<std::uint32_t> value;      // of `bits` bits, the lowest 32 first

  bool operator==(const MemoryWord&) const = default;
};

// An x or a z is 0, as on a board. Throws std::runtime_error, with `name`, the line and the cause.
std::vector<MemoryWord> parse_memory_file(const std::string& name, std::string_view text, bool hex,
                                          int bits);

}  // namespace mazerunner
