// A 640 x 480 monitor that finds its place from the sync pins alone, and complains of bad timing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "devices/picture.hpp"

namespace mazerunner {

// pins_pkg::vga_t during one pixel clock.
using VgaPins = std::uint16_t;
inline constexpr VgaPins kVgaColour = 0x0FFF;
inline constexpr VgaPins kVgaHsyncN = 1 << 12;
inline constexpr VgaPins kVgaVsyncN = 1 << 13;
inline constexpr VgaPins kVgaVisible = 1 << 14;  // checked for DVI's sake, never used to lock

struct VgaFault {
  enum class Cause {
    NoHsync,
    NoVsync,
    LineLength,
    HsyncWidth,
    FrameLength,
    VsyncWidth,
    VsyncOffset,
    ColourInBlanking,
    DataEnable,
  };
  Cause cause;
  std::string message;
};

class VgaMonitor {
 public:
  static constexpr int kClocksPerLine = 800;
  static constexpr int kLinesPerFrame = 525;
  static constexpr int kClocksPerFrame = kClocksPerLine * kLinesPerFrame;

  VgaMonitor();

  // Takes the next pixel clocks, any number at a time. Long runs are much cheaper.
  void watch(std::span<const VgaPins> clocks);

  // From the first vsync after an hsync.
  bool locked() const { return locked_; }
  // Drawn in place, so it is whole from its last pixel until the next one's first.
  const Picture& picture() const { return picture_; }
  std::uint64_t pictures_finished() const { return pictures_finished_; }
  // How many more clocks finish a picture. Meaningless unless locked.
  int clocks_to_finish_picture() const;

  // A copy that is only stored needs no picture.
  void free_picture() { picture_.pixels = std::vector<Rgb12>(); }
  void allocate_picture() {
    picture_.pixels.resize(std::size_t{Picture::kWidth} * Picture::kHeight);
  }

  // The first thing that was wrong.
  const std::optional<VgaFault>& fault() const { return fault_; }

 private:
  // What one sync pin should do, and when it last fell.
  struct Sync {
    const char* name;
    VgaPins pin;
    int period;
    int width;
    VgaFault::Cause missing;
    VgaFault::Cause wrong_period;
    VgaFault::Cause wrong_width;
    std::optional<std::int64_t> fell_at;
  };

  bool follow(Sync& sync, VgaPins pins);
  void follow_syncs(VgaPins pins);
  void sweep(std::span<const VgaPins> run);
  void draw(std::span<const VgaPins> run);
  void check_blank(std::span<const VgaPins> run);
  void report(VgaFault::Cause cause, const std::string& message);
  std::string place_of(std::ptrdiff_t offset) const;

  Sync hsync_;
  Sync vsync_;
  VgaPins sync_levels_ = 0;  // low, so that a pulse already under way is not taken for an edge
  std::int64_t now_ = 0;     // in clocks

  bool locked_ = false;
  int x_ = 0;  // of the next clock; (0, 0) is the first visible pixel
  int y_ = 0;
  Picture picture_;
  std::uint64_t pictures_finished_ = 0;
  std::optional<VgaFault> fault_;
};

}  // namespace mazerunner
