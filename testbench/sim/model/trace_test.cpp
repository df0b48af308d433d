// The traced model writes a waveform. `./run toolchains` runs this with another Verilator too,
// whose FST writer may have other faults.
#include <gtest/gtest.h>

#include <filesystem>

#include "lib/scratch_folder.hpp"
#include "model/console.hpp"

namespace mazerunner {
namespace {

using Trace = ScratchFolderTest;

TEST_F(Trace, HoldsOnlyTheFramesAskedFor) {
  const auto size_of_trace = [&](std::uint64_t first, std::uint64_t last) {
    auto console = make_traced_console(9, {path("waves.fst"), first, last});
    for (int frame = 0; frame < 2; ++frame) console->run_frame({});
    console.reset();  // which completes the file
    return std::filesystem::file_size(path("waves.fst"));
  };
  EXPECT_GT(size_of_trace(1, 1), 2 * size_of_trace(5, 6));
}

}  // namespace
}  // namespace mazerunner
