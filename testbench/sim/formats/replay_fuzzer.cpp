// libFuzzer's entry point for the replay reader.
#include <cstdlib>

#include "sim/formats/replay_properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (!mazerunner::is_handled_soundly(std::string(bytes, bytes + size))) std::abort();
  return 0;
}
