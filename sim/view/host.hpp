// What a compiled design asks of the viewer, in place of Verilator's own runtime.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

namespace mazerunner::host {

// A library calls this when it is loaded. What has been told once may then be told again.
// `own_folder` is for the files that the design writes. Each pair is a plain name that the builder
// has lent, and the user's file. These types are the quickest for each build to compile.
void set_places(const char* own_folder,
                std::initializer_list<std::pair<const char*, const char*>> real_names);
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

// One event may set off another, as a divided clock does. So many in a row are an oscillation.
inline constexpr int kMostRounds = 100;
[[noreturn]] void refuse_oscillation();

}  // namespace mazerunner::host
