// A design with a monitor and a speaker on its pins, run a frame at a time.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "view/audio_pin.hpp"
#include "view/bitmap.hpp"
#include "view/design.hpp"
#include "view/vga_tuner.hpp"

namespace mazerunner {

struct BenchSettings {
  Design::Inputs inputs;  // those to start with
  std::optional<PictureSize> size;
  std::string trace;  // a file's name, or empty
};

using DesignMaker = std::function<std::unique_ptr<Design>()>;

// Both throw std::runtime_error, in words, if the video timing is bad or the design stops itself.
class DesignBench {
 public:
  // It tunes the monitor on one copy of the design, and then starts another.
  DesignBench(const DesignMaker& make, const BenchSettings& settings);

  // Until the monitor has a new picture.
  void run_frame(Design::Inputs inputs);

  [[nodiscard]] const Bitmap& picture() const { return picture_; }
  [[nodiscard]] std::span<const std::int16_t> samples() const { return samples_; }
  [[nodiscard]] const std::vector<std::string>& remarks() const { return tuning_.remarks; }
  // What to say if the picture is black.
  [[nodiscard]] std::string black_remark() const;

 private:
  std::span<const VgaPins> run_clocks(int count);
  void check_syncs(std::span<const VgaPins> pins, int line) const;
  void draw(std::span<const VgaPins> pins, int line);

  VgaTuning tuning_;
  std::unique_ptr<Design> design_;
  Bitmap picture_;
  AudioPin audio_;
  std::vector<VgaPins> pins_;
  std::vector<std::int16_t> samples_;
  bool has_begun_ = false;
};

}  // namespace mazerunner
