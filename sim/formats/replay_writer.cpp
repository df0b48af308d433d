// Writes a replay, joining frames with the same buttons into one line.
#include "formats/replay_writer.hpp"

#include <fmt/core.h>

namespace mazerunner {

ReplayWriter::ReplayWriter(OutputFile& file, std::uint32_t seed) : file_(file) {
  file_.write(fmt::format("{} {}\nseed {}\n# frames  pad 1     pad 2\n", kReplayMagic,
                          kReplayVersion, seed));
}

void ReplayWriter::add_frame(const Pads& pads) {
  ++frames_;
  if (cut_short()) return;
  if (pads != step_.pads) end_line();
  step_.pads = pads;
  ++step_.frames;
}

void ReplayWriter::end_line() {
  const std::uint32_t frames = std::exchange(step_.frames, 0);
  if (frames == 0) return;
  file_.write(fmt::format("{:<9} {:<9} {}\n", frames, button_names(step_.pads[0]),
                          button_names(step_.pads[1])));
}

}  // namespace mazerunner
