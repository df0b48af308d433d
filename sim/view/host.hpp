// What a compiled design asks of the viewer, in place of Verilator's own runtime.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace mazerunner::host {

struct Places {
  std::string own_folder;  // for the files that the design writes
  // Of the user's files, by the plain names that the builder has lent them. In this order, a name
  // comes before any that it begins with.
  std::map<std::string, std::string, std::greater<>> real_names;
};

// A library gives them when it is loaded. What has been told once may then be told again.
void set_places(const Places& places);
std::string with_real_names(std::string text);
// A design is started twice, and may say the same for each of many instances. `topic` is the part
// of the message that counts for that.
void tell_once(const std::string& message, const std::string& topic = {});

// One call of $readmemh or $readmemb, with Verilator's arguments.
struct MemoryLoad {
  bool hex;
  int bits;
  std::uint64_t depth;
  int lowest;
  void* words;
  std::uint64_t start;
  std::uint64_t end;  // all ones if the design gave none
};

// Both throw std::runtime_error if the file is there but cannot be used.
void read_memory(const std::string& path, const MemoryLoad& load);
// Where a file goes that the design opens with this mode of fopen(): to its own folder if that
// writes.
std::string place_of_file(const std::string& name, const std::string& mode);

// The design's loops call this now and then, with the number of their turns in this clock. It
// throws if the design is to stop, or has taken seconds over the clock.
inline constexpr std::uint32_t kTurnsBetweenChecks = 1U << 12U;
void check_loop(std::uint32_t turns);

}  // namespace mazerunner::host
