// A design on a lab board, with a monitor on its pins if it has video. It runs a frame at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/bitmap.hpp"
#include "view/lab_board.hpp"
#include "view/vga_tuner.hpp"

namespace mazerunner {

struct BenchSettings {
  Controls controls;  // those to start with
  std::optional<PictureSize> size;
  std::optional<int> baud;
  std::string trace;  // a file's name, or empty
  // Whether a design whose syncs do not move is shown as the board alone, if it has lamps.
  bool can_do_without_picture = true;
};

// Both throw std::runtime_error, in words, if the video timing is bad or the design stops itself.
class DesignBench {
 public:
  // It tunes the monitor on one copy of the design, and then starts another.
  DesignBench(const DesignMaker& maker, const BenchSettings& settings);

  // Until the monitor has a new picture, or for 1/60 s if there is none.
  void run_frame(const UserInput& input);

  [[nodiscard]] const Wiring& wiring() const { return wiring_; }
  [[nodiscard]] bool has_picture() const { return tuning_.has_value(); }
  [[nodiscard]] const std::optional<VgaTuning>& tuning() const { return tuning_; }
  // Whether a design that had no picture has moved its syncs since.
  [[nodiscard]] bool has_begun_its_video() const { return has_begun_its_video_; }
  [[nodiscard]] const Bitmap& picture() const { return picture_; }
  [[nodiscard]] const BoardFrame& board() const { return shown_; }
  [[nodiscard]] const std::vector<std::string>& remarks() const { return remarks_; }
  // What to say if the picture is black.
  [[nodiscard]] std::string black_remark() const;

 private:
  void run_board_alone();
  void run_picture();
  [[nodiscard]] bool find_vsync();
  [[nodiscard]] bool run_line(int line);
  void draw(std::span<const VgaPins> pins, int line);

  Wiring wiring_;
  std::optional<VgaTuning> tuning_;
  std::optional<LabBoard> board_;
  std::int64_t frame_clocks_ = 1;
  Controls first_controls_;
  Bitmap picture_;
  BoardFrame shown_;
  std::vector<std::string> remarks_;
  bool has_begun_ = false;
  bool has_been_touched_ = false;  // the user has done something, such as a reset
  bool has_lost_sync_ = false;
  bool has_begun_its_video_ = false;
};

}  // namespace mazerunner
