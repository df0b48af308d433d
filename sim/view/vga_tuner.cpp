// A monitor's "auto adjust". The syncs do not say where the picture is, or how large. So the tuner
// makes a first guess: from a standard mode, or the data enable, or what is lit, or the usual
// proportions. Then it moves that guess by as little as brings all that is lit into view.
#include "view/vga_tuner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/errors.hpp"
#include "view/video_modes.hpp"

namespace mazerunner {
namespace {

// Never negative, unlike %.
int modulo(int value, int period) { return (value % period + period) % period; }

// A stretch of the clocks in a line, counted from hsync, or of the lines in a frame, from vsync.
struct Stretch {
  int start = 0;
  int length = 0;
};

struct Box {
  Stretch across;
  Stretch down;
};

// The shortest stretch that has all the marks. It may go round the end.
Stretch extent(const std::vector<bool>& marks) {
  const int total = static_cast<int>(marks.size());
  Stretch shortest{0, total};
  int gap = 0;
  for (int i = 0; i < 2 * total; ++i) {
    gap = marks[i % total] ? 0 : std::min(gap + 1, total);
    if (total - gap < shortest.length) shortest = {(i + 1) % total, total - gap};
  }
  return shortest;
}

// Moves `stretch` by as little as makes it cover all the marks. False if it is too short for that.
bool move_over(const std::vector<bool>& marks, Stretch& stretch) {
  const int total = static_cast<int>(marks.size());
  const auto covers_from = [&](int start) {
    for (int i = stretch.length; i < total; ++i) {
      if (marks[modulo(start + i, total)]) return false;
    }
    return true;
  };
  for (int distance = 0; distance <= total - stretch.length; ++distance) {
    for (const int start : {stretch.start + distance, stretch.start - distance}) {
      if (!covers_from(start)) continue;
      stretch.start = modulo(start, total);
      return true;
    }
  }
  return false;
}

// The end of a recording, as columns and lines. Only its last frame is searched for what is lit,
// as a design may draw oddly while it starts up.
class Frames {
 public:
  Frames(std::span<const VgaPins> clocks, const SyncTiming& timing)
      : clocks_(clocks),
        timing_(timing),
        line_(timing.hsync.period),
        begin_(timing.vsync.last - 2 * timing.vsync.period),
        hsync_(modulo(timing.hsync.last - begin_, line_)) {}

  // The columns in which one of the pins in `mask` is ever high.
  [[nodiscard]] std::vector<bool> columns_with(VgaPins mask) const {
    std::vector<bool> marks(line_);
    const int first = begin_ + timing_.vsync.period + hsync_;
    for (int column = 0, time = first; time < timing_.vsync.last; ++time) {
      if ((clocks_[time] & mask) != 0) marks[column] = true;
      if (++column == line_) column = 0;
    }
    return marks;
  }

  // Likewise the lines, if each begins at the column `left`.
  [[nodiscard]] std::vector<bool> lines_with(VgaPins mask, int left) const {
    std::vector<bool> marks(timing_.lines());
    for (int line = timing_.lines() - 1; line < 2 * timing_.lines() - 1; ++line) {
      const auto pins = clocks_.subspan(begin_ + after_vsync(left, line), line_);
      if (std::ranges::any_of(pins, [mask](VgaPins each) { return (each & mask) != 0; })) {
        marks[line % timing_.lines()] = true;
      }
    }
    return marks;
  }

  [[nodiscard]] Box box_with(VgaPins mask) const {
    const Stretch across = extent(columns_with(mask));
    return {across, extent(lines_with(mask, across.start))};
  }

  // The clocks from vsync to the top left corner of `box`.
  [[nodiscard]] int corner_of(const Box& box) const {
    return modulo(after_vsync(box.across.start, box.down.start), timing_.vsync.period);
  }

  [[nodiscard]] std::span<const VgaPins> frame_from(const Box& box) const {
    return clocks_.subspan(begin_ + corner_of(box), timing_.vsync.period);
  }

  // Whether most of the box's edge is lit, as by a background or a border.
  [[nodiscard]] bool is_outlined(const Box& box) const {
    const std::span<const VgaPins> frame = frame_from(box);
    const auto lit = [&](int x, int y) { return (frame[y * line_ + x] & kVgaColour) != 0 ? 1 : 0; };
    const int width = box.across.length;
    const int height = box.down.length;
    int rows = 0;
    int sides = 0;
    for (int x = 0; x < width; ++x) rows += lit(x, 0) + lit(x, height - 1);
    for (int y = 0; y < height; ++y) sides += lit(0, y) + lit(width - 1, y);
    return rows > width && sides > height;
  }

  // The most clocks that a pixel can last, if the colour only changes between pixels and a line
  // has at least `fewest_pixels`.
  [[nodiscard]] int longest_pixel(int fewest_pixels) const {
    int grain = std::gcd(line_, timing_.hsync.width);
    std::optional<int> changed;
    for (int time = begin_ + 1; time < timing_.vsync.last && grain > 1; ++time) {
      if (((clocks_[time] ^ clocks_[time - 1]) & kVgaColour) == 0) continue;
      grain = std::gcd(grain, time - changed.value_or(time));
      changed = time;
    }
    int clocks = std::max(1, line_ / fewest_pixels);
    while (grain % clocks != 0) --clocks;
    return clocks;
  }

 private:
  // Designs change vsync as a line begins, or with the hsync pulse before it. Either way that line
  // is line 0.
  [[nodiscard]] int after_vsync(int column, int line) const {
    const int next = (hsync_ + column) % line_;
    return (5 * next > 3 * line_ ? next - line_ : next) + line * line_;
  }

  std::span<const VgaPins> clocks_;
  SyncTiming timing_;
  int line_;
  int begin_;  // the last vsync but two begins here
  int hsync_;  // and the next hsync so many clocks later
};

// Where `mode` has its picture. A sync that is too long for its place has eaten the front porch.
Box box_of(const VideoMode& mode, const SyncTiming& timing) {
  const auto clocks = [&](int pixels) {
    return static_cast<int>(std::ceil(pixels * mode.clocks_per_pixel));
  };
  const int left = timing.hsync.period - clocks(mode.across.sync_start);
  const int top = timing.lines() - mode.down.sync_start;
  return {{std::max(left, timing.hsync.width), clocks(mode.across.visible)},
          {std::max(top, timing.vsync.width / timing.hsync.period), mode.down.visible}};
}

void remark_on_timing(const VideoMode& mode, const SyncTiming& timing, VgaTuning& tuning) {
  const auto compare = [&](const char* what, double is, int should, const char* unit) {
    if (std::abs(is - should) < 1) return;
    tuning.remarks.push_back(fmt::format(
        "{} lasts {:.0f} {}, not {}; a real monitor may refuse that", what, is, unit, should));
  };
  const double line = timing.hsync.period;
  compare("a line", line / mode.clocks_per_pixel, mode.across.total, "pixels");
  compare("hsync", timing.hsync.width / mode.clocks_per_pixel, mode.across.sync_width, "pixels");
  compare("a frame", timing.lines(), mode.down.total, "lines");
  compare("vsync", std::round(timing.vsync.width / line), mode.down.sync_width, "lines");
}

// Whether `box` is large enough for a whole picture, and leaves a blank both ways.
bool could_be_picture(const Box& box, const SyncTiming& timing) {
  const int line = timing.hsync.period;
  return 2 * box.across.length >= line && box.across.length < line &&
         3 * box.down.length >= timing.lines() && box.down.length < timing.lines();
}

// The box that the data enable marks, or else the one that the colours plainly fill.
std::optional<Box> measured_box(const Frames& frames, const SyncTiming& timing) {
  const Box enabled = frames.box_with(kVgaVisible);
  if (could_be_picture(enabled, timing)) return enabled;
  const Box lit = frames.box_with(kVgaColour);
  if (could_be_picture(lit, timing) && frames.is_outlined(lit)) return lit;
  return std::nullopt;
}

}  // namespace

std::size_t VgaTuning::place_of_vsync() const {
  const auto differs = [this](VgaPins pins) { return ((pins ^ frame.front()) & kVgaVsyncN) != 0; };
  return std::ranges::find_if(frame, differs) - frame.begin();
}

VgaTuning tune(std::span<const VgaPins> clocks, const Wiring& wiring,
               std::optional<PictureSize> size) {
  const SyncTiming timing = measure_syncs(clocks);
  const Frames frames(clocks, timing);
  std::optional<VideoMode> standard = standard_mode(timing);
  // A size counts the design's own pixels, which last a clock or more.
  if (size && standard && standard->clocks_per_pixel < 1 && size->width < timing.hsync.period) {
    standard.reset();
  }
  // No raster has a line of fewer pixels than about 8/7 of its lines.
  const int fewest_pixels = size ? size->width + 1 : std::max(300, timing.lines() * 8 / 7);
  const VideoMode mode =
      standard ? *standard : likely_mode(timing, frames.longest_pixel(fewest_pixels));
  const double pixel = mode.clocks_per_pixel;

  Box box = box_of(mode, timing);
  if (!standard || !wiring.has_own_syncs) box = measured_box(frames, timing).value_or(box);
  if (size) {
    box.across.length = static_cast<int>(std::ceil(size->width * pixel));
    box.down.length = size->height;
    refuse_if(box.across.length > timing.hsync.period || box.down.length > timing.lines(),
              fmt::format("--size is more than the whole raster, which is {:.0f} x {}",
                          timing.hsync.period / pixel, timing.lines()));
  }
  const bool fits_across = move_over(frames.columns_with(kVgaColour), box.across);
  const bool fits_down = move_over(frames.lines_with(kVgaColour, box.across.start), box.down);

  const std::span<const VgaPins> frame = frames.frame_from(box);
  VgaTuning tuning{.size = size.value_or(
                       PictureSize{static_cast<int>(box.across.length / pixel), box.down.length}),
                   .line_clocks = timing.hsync.period,
                   .lines = timing.lines(),
                   .clocks_per_pixel = pixel,
                   .first_picture = timing.vsync.first + frames.corner_of(box),
                   .frame = {frame.begin(), frame.end()}};

  const std::string shown = fmt::format("{} x {}", tuning.size.width, tuning.size.height);
  if (pixel != 1) tuning.remarks.push_back(fmt::format("a pixel lasts {:.3} clocks", pixel));
  if (!wiring.has_own_syncs) return tuning;  // then neither they nor the blanks are its business
  if (standard) {
    remark_on_timing(mode, timing, tuning);
  } else {
    tuning.remarks.push_back(
        fmt::format("a line lasts {} pixels and a frame {} lines, which is no standard mode; the "
                    "picture is taken to be {} (--size sets it)",
                    mode.across.total, mode.down.total, shown));
  }
  if (!fits_across || !fits_down) {
    tuning.remarks.push_back("there is colour outside the " + shown +
                             " picture; a real monitor takes its black level from there, so make "
                             "it 0");
  }
  return tuning;
}

}  // namespace mazerunner
