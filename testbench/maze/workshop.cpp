// The workshop's clock loop, in one translation unit with its model.
#include "maze/workshop.hpp"

#include <algorithm>
#include <stdexcept>

#include "Vmaze_workshop__all.cpp"
#include "support/module.hpp"

#if MAZERUNNER_FAST_ENGINE
#include "Vmaze_workshop__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vmaze_workshop);
#endif

namespace mazerunner {
namespace {

// As in game_pkg.
constexpr int kFirstKey = 0;
constexpr int kExit = 0;
constexpr int kFirstMonster = 4;
constexpr int kFirstPlayer = 8;

constexpr int kPatience = 20'000;  // clocks in a frame, and frames in a job

}  // namespace

struct Workshop::Rtl {
  SingleThreadContext context;
  Vmaze_workshop model{&context, ""};

  void edge() {
#if MAZERUNNER_FAST_ENGINE
    using Edges = DirectEdges<Vmaze_workshop>;
    constexpr auto kEdge = Edges::bit("posedge clk_i");
    Edges::fire(Edges::ports(model), kEdge);
#else
    model.clk_i = 1;
    model.eval();
    model.clk_i = 0;
    model.eval();
#endif
  }
};

Workshop::Workshop() : rtl_(std::make_unique<Rtl>()) { pulse(rtl_->model.rst_i); }

Workshop::~Workshop() = default;

Effort Workshop::carve(Size size, std::uint16_t code) {
  rtl_->model.size_i = static_cast<CData>(size);
  rtl_->model.code_i = code;
  return run_job(rtl_->model.generate_i);
}

Effort Workshop::furnish_game() {
  rtl_->model.puzzle_i = 0;
  return {.frames = 1, .clocks = pulse(rtl_->model.furnish_i)};
}

Effort Workshop::furnish_puzzle() {
  rtl_->model.puzzle_i = 1;
  return {.frames = 1, .clocks = pulse(rtl_->model.furnish_i)};
}

Effort Workshop::solve() { return run_job(rtl_->model.solve_i); }

Cell Workshop::open_exit() {
  pulse(rtl_->model.open_exit_i);
  return unpack(rtl_->model.places_o[kExit]);
}

Cell Workshop::respawn() {
  pulse(rtl_->model.respawn_i);
  return player(0);
}

Cell Workshop::key(int index) const { return unpack(rtl_->model.places_o[kFirstKey + index]); }

Cell Workshop::monster(int index) const {
  return unpack(rtl_->model.places_o[kFirstMonster + index]);
}

Cell Workshop::player(int index) const {
  return unpack(rtl_->model.places_o[kFirstPlayer + index]);
}

// Returns the clocks until the work is over.
int Workshop::pulse(std::uint8_t& input) {
  input = 1;
  rtl_->model.eval();
  clock();
  input = 0;
  rtl_->model.eval();
  int clocks = 1;
  for (; rtl_->model.busy_o != 0; ++clocks) {
    if (clocks == kPatience) throw std::runtime_error("a frame's work never ends");
    clock();
  }
  return clocks;
}

Effort Workshop::run_job(std::uint8_t& input) {
  pulse(input);
  Effort effort;
  for (; rtl_->model.has_job_o != 0; ++effort.frames) {
    if (effort.frames == kPatience) throw std::runtime_error("a job never ends");
    effort.clocks = std::max(effort.clocks, pulse(rtl_->model.frame_i));
  }
  return effort;
}

inline void Workshop::clock() {
  rtl_->edge();
  const std::uint32_t write = rtl_->model.write_o;
  if (write >> 21 == 0) return;

  const Cell at = unpack(write >> 8 & 0x1FFF);
  if (on_walls_write && write >> 22 != 0) on_walls_write(at, write >> 4 & 0xF);
  maze_.follow(write);
  if ((chalk().at(at) & ~walls().at(at)) != 0) {
    throw std::runtime_error("chalk crosses a wall at " + to_string(at));
  }
}

}  // namespace mazerunner
