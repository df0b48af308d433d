// The bench's clock loop, in one translation unit with its model.
#include "rtl/maze/maze_bench.hpp"

#include <algorithm>
#include <stdexcept>

#include "Vmaze_bench__all.cpp"
#include "lib/module.hpp"

#if MAZERUNNER_FAST_ENGINE
#include "Vmaze_bench__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vmaze_bench);
#endif

namespace mazerunner {
namespace {

constexpr int kPatience = 20'000;  // clocks in a frame, and frames in a job

}  // namespace

struct MazeBench::Rtl {
  SingleThreadContext context;
  Vmaze_bench model{&context};

  void edge() {
#if MAZERUNNER_FAST_ENGINE
    using Edges = DirectEdges<Vmaze_bench>;
    constexpr auto kEdge = Edges::bit("posedge clk_i");
    Edges::fire<kEdge>(Edges::ports(model));
#else
    model.clk_i = 1;
    model.eval();
    model.clk_i = 0;
    model.eval();
#endif
  }
};

MazeBench::MazeBench() : rtl_(std::make_unique<Rtl>()) { pulse(rtl_->model.rst_i); }

MazeBench::~MazeBench() = default;

Effort MazeBench::carve(Size size, std::uint16_t code) {
  rtl_->model.size_i = static_cast<CData>(size);
  rtl_->model.code_i = code;
  return run_job(rtl_->model.generate_i);
}

Effort MazeBench::place_game() {
  rtl_->model.puzzle_i = 0;
  return {.frames = 1, .clocks = pulse(rtl_->model.place_i)};
}

Effort MazeBench::place_puzzle() {
  rtl_->model.puzzle_i = 1;
  return {.frames = 1, .clocks = pulse(rtl_->model.place_i)};
}

Effort MazeBench::solve() { return run_job(rtl_->model.solve_i); }

Cell MazeBench::open_exit() {
  pulse(rtl_->model.open_exit_i);
  return piece(PieceKind::Exit, 0);
}

Cell MazeBench::respawn() {
  pulse(rtl_->model.respawn_i);
  return player(0);
}

Cell MazeBench::piece(PieceKind kind, int index) const {
  const auto pieces = unpack<Pieces>(port<Pieces>(rtl_->model.pieces_o));
  return pieces.at.at(static_cast<std::size_t>(kind)).at(index);
}

// Returns the clocks until the work is over.
int MazeBench::pulse(std::uint8_t& input) {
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

Effort MazeBench::run_job(std::uint8_t& input) {
  pulse(input);
  Effort effort;
  for (; rtl_->model.has_job_o != 0; ++effort.frames) {
    if (effort.frames == kPatience) throw std::runtime_error("a job never ends");
    effort.clocks = std::max(effort.clocks, pulse(rtl_->model.frame_i));
  }
  return effort;
}

inline void MazeBench::clock() {
  rtl_->edge();
  const std::uint32_t write = rtl_->model.write_o;
  if (!MazeMirror::is_write(write)) return;

  const auto fields = unpack<maze_write_t>(write);
  const Cell at = fields.at;
  if (on_walls_write && fields.write_walls) on_walls_write(at, fields.walls);
  maze_.follow(write);
  if ((chalk().at(at) & ~walls().at(at)) != 0) {
    throw std::runtime_error("chalk crosses a wall at " + to_string(at));
  }
}

}  // namespace mazerunner
