// Keeps a design to its own folder and out of endless loops, and loads its memories.
#include "view/host.hpp"

#include <fmt/format.h>
#include <verilated.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "desktop/system/tell.hpp"
#include "view/memory_file.hpp"
#include "view/stay_responsive.hpp"

namespace mazerunner::host {
namespace {

struct {
  std::string own_folder;
  // In this order, a name comes before any that it begins with.
  std::map<std::string, std::string, std::greater<>> real_names;
} places;
std::set<std::string> told;

// Verilator keeps a word in the smallest of its types that holds it, and a wide one in an array.
void store(const MemoryLoad& load, std::uint64_t index, const std::vector<std::uint32_t>& value) {
  const auto put = [&](auto word) { static_cast<decltype(word)*>(load.words)[index] = word; };
  if (load.bits <= 8) {
    put(static_cast<CData>(value[0]));
  } else if (load.bits <= 16) {
    put(static_cast<SData>(value[0]));
  } else if (load.bits <= 32) {
    put(IData{value[0]});
  } else if (load.bits <= 64) {
    put(QData{value[1]} << 32U | value[0]);
  } else {
    std::ranges::copy(value, static_cast<EData*>(load.words) + index * value.size());
  }
}

}  // namespace

void set_places(const char* own_folder,
                std::initializer_list<std::pair<const char*, const char*>> real_names) {
  places = {own_folder, {real_names.begin(), real_names.end()}};
  told.clear();
}

std::string with_real_names(std::string text) {
  for (const auto& [lent, real] : places.real_names) {
    const std::size_t at = text.find(lent);
    if (at != std::string::npos) text.replace(at, lent.size(), real);
  }
  return text;
}

void tell_once(const std::string& message, const std::string& topic) {
  if (told.insert(topic.empty() ? message : topic).second) tell(with_real_names(message));
}

void read_memory(const std::string& path, const MemoryLoad& load) {
  const std::ifstream file(path, std::ios::binary);
  if (!file)
    return tell_once("warning: cannot open the memory file " + path + ", so it loads nothing");
  std::ostringstream text;
  text << file.rdbuf();

  // Verilator gives a start of 0 if the design gave none.
  const std::uint64_t lowest = load.lowest;
  const std::uint64_t highest = lowest + load.depth - 1;
  const std::uint64_t start = std::max(load.start, lowest);
  const std::uint64_t end = std::min(load.end, highest);
  const bool downwards = load.end < start;

  std::uint64_t address = start;
  std::uint64_t left_out = 0;
  for (const MemoryWord& word : parse_memory_file(path, text.str(), load.hex, load.bits)) {
    address = word.address.value_or(address);
    const bool is_wanted = address >= std::min(start, end) && address <= std::max(start, end);
    if (is_wanted && address >= lowest && address <= highest) {
      store(load, address - lowest, word.value);
    } else {
      ++left_out;
    }
    address = downwards ? address - 1 : address + 1;
  }
  if (left_out > 0) {
    tell_once(
        fmt::format("warning: the memory has no place for {} of the words in {}", left_out, path));
  }
}

std::string place_of_file(const std::string& name, const std::string& mode) {
  static std::map<std::string, std::string> written;  // so that the design can read them back
  if (mode.find_first_of("wa+") == std::string::npos) {
    const auto place = written.find(name);
    return place != written.end() ? place->second : name;
  }
  // The name may be from the owner's own computer, such as C:\game\log.txt.
  const std::string base = name.substr(name.find_last_of("/\\") + 1);
  const std::string path = (std::filesystem::path(places.own_folder) / base).string();
  std::filesystem::create_directories(places.own_folder);
  tell_once(fmt::format("the design writes {}, which goes to {}", name, path));
  return written[name] = path;
}

void check_loop(std::uint32_t turns) {
  constexpr int kMostSeconds = 3;  // of processor time, so that a busy machine changes nothing
  static std::clock_t began;
  if (turns == kTurnsBetweenChecks) began = std::clock();
  if (std::clock() - began > kMostSeconds * CLOCKS_PER_SEC) {
    throw std::runtime_error(
        "the design does not get past a clock, as one of its loops does not end; is a loop's "
        "counter too narrow to reach its limit, as in `reg [2:0] i` with `i < 8`?");
  }
  stay_responsive();
}

void refuse_oscillation() {
  throw std::runtime_error(
      "the design does not get past a clock, as its signals never settle; does one depend on "
      "itself with no register between?");
}

}  // namespace mazerunner::host
