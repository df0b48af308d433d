// A monitor's "auto adjust": finds the picture in an unknown signal, and says what is odd in it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "view/sync_timing.hpp"
#include "view/wiring.hpp"

namespace mazerunner {

struct PictureSize {
  int width = 0;
  int height = 0;
};

// Where the pictures are in the stream of clocks. A line is taken to begin with its first visible
// pixel, and a frame with its first visible line.
struct VgaTuning {
  PictureSize size;
  int line_clocks = 0;
  int lines = 0;
  double clocks_per_pixel = 1;
  int first_picture = 0;       // the clock at which the one after the first steady vsync begins
  std::vector<VgaPins> frame;  // a sample of one, whose syncs all the others must repeat
  std::vector<std::string> remarks;

  // Where in `frame` vsync has its first edge.
  [[nodiscard]] std::size_t place_of_vsync() const;
};

// `clocks` are the pins from the end of reset, for about three frames. With no `size` it finds one.
// Throws NoRaster, and BadInput if `size` does not fit.
VgaTuning tune(std::span<const VgaPins> clocks, const Wiring& wiring,
               std::optional<PictureSize> size);

}  // namespace mazerunner
