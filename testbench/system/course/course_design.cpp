// The designs' clock loop, in one translation unit with their models. It touches only their ports.
#include "system/course/course_design.hpp"

#include <array>
#include <span>
#include <stdexcept>
#include <string>

#include "Vcarving__all.cpp"
#include "Vmaze_game__all.cpp"
#include "Vwalking__all.cpp"
#include "Vwalls__all.cpp"
#include "model/verilated_chip.hpp"

#if MAZERUNNER_FAST_ENGINE
#include "Vcarving__triggers.h"
#include "Vmaze_game__triggers.h"
#include "Vwalking__triggers.h"
#include "Vwalls__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vcarving);
MAZERUNNER_DIRECT_EDGES(Vmaze_game);
MAZERUNNER_DIRECT_EDGES(Vwalking);
MAZERUNNER_DIRECT_EDGES(Vwalls);
#endif

namespace mazerunner::course {
namespace {

// Chapter 1's table.
constexpr int kColumns = 800;
constexpr int kLines = 525;
constexpr int kHsyncColumn = 656;
constexpr int kHsyncClocks = 96;
constexpr int kVsyncLine = 490;
constexpr int kVsyncLines = 2;

struct Pins {
  Rgb12 rgb = 0;
  bool hsync = false;
  bool vsync = false;
};

[[noreturn]] void fail(const char* what, int x, int y) {
  throw std::runtime_error(what + (" at " + to_string({x, y})));
}

template <typename Model>
class VerilatedDesign : public Design {
 public:
  explicit VerilatedDesign(int seed)
      : context_({.bits = InitialValues::Bits::Random, .seed = seed}) {
    model_.clk = 0;
    model_.rst = 1;
    hold({});
    clock();
    model_.rst = 0;
    model_.eval();

    // Like a monitor, find the beam's place from vsync. Then go on to the end of a picture.
    for (int clocks = 0; model_.vsync; ++clocks) {
      if (clocks == kColumns * kLines) throw std::runtime_error("there is no vsync");
      clock();
    }
    for (int line = kVsyncLine; line != Picture::kHeight; line = (line + 1) % kLines) sweep(line);
  }

  const Picture& frame(Held held) override {
    hold(held);
    for (int i = 0; i < kLines; ++i) sweep((Picture::kHeight + i) % kLines);
    return picture_;
  }

 private:
  // The early chapters' designs have fewer buttons.
  void hold([[maybe_unused]] Held held) {
    if constexpr (requires { model_.start; }) model_.start = held.start;
    if constexpr (requires { model_.up; }) {
      model_.up = has(held.arrows, Side::Up);
      model_.right = has(held.arrows, Side::Right);
      model_.down = has(held.arrows, Side::Down);
      model_.left = has(held.arrows, Side::Left);
    }
    model_.eval();
  }

  void sweep(int y) {
    std::array<Pins, kColumns> line;
    run(line);
    const bool in_vsync = y >= kVsyncLine && y < kVsyncLine + kVsyncLines;
    for (int x = 0; x < kColumns; ++x) {
      const bool in_hsync = x >= kHsyncColumn && x < kHsyncColumn + kHsyncClocks;
      const Pins pins = line[x];
      // Both syncs are active low.
      if (pins.hsync == in_hsync || pins.vsync == in_vsync) fail("a sync is wrong", x, y);
      if (x < Picture::kWidth && y < Picture::kHeight) {
        picture_.pixels[y * Picture::kWidth + x] = pins.rgb;
      } else if (pins.rgb != 0) {
        fail("the blank has colour", x, y);
      }
    }
  }

  void clock() {
    std::array<Pins, 1> ignored;
    run(ignored);
  }

  // Notes the pins before each rising edge.
  void run(std::span<Pins> clocks) {
#if MAZERUNNER_FAST_ENGINE
    using Edges = DirectEdges<Model>;
    const auto loop = [clocks](auto edge, const auto& ports) __attribute__((always_inline)) {
      for (Pins& pins : clocks) {
        pins = {ports.rgb, ports.hsync != 0, ports.vsync != 0};
        edge(Edges::template kTriggers<Edges::bit("posedge clk")>);
      }
    };
    Edges::with_locals(Edges::ports(model_), loop);
#else
    for (Pins& pins : clocks) {
      pins = {model_.rgb, model_.hsync != 0, model_.vsync != 0};
      model_.clk = 1;
      model_.eval();
      model_.clk = 0;
      model_.eval();
    }
#endif
  }

  SingleThreadContext context_;
  Model model_{&context_};
  Picture picture_;
};

}  // namespace

std::unique_ptr<Design> power_up(Top top, int seed) {
  switch (top) {
    case Top::Walls: return std::make_unique<VerilatedDesign<Vwalls>>(seed);
    case Top::Carving: return std::make_unique<VerilatedDesign<Vcarving>>(seed);
    case Top::Walking: return std::make_unique<VerilatedDesign<Vwalking>>(seed);
    default: return std::make_unique<VerilatedDesign<Vmaze_game>>(seed);
  }
}

}  // namespace mazerunner::course
