// Tells whether a waveform file was written to its end, since Verilator reports no failed write.
#pragma once

#include <filesystem>

namespace mazerunner {

bool is_complete_fst(const std::filesystem::path& path);

}  // namespace mazerunner
