// Runs `mazerunner_logic` alone: a tick, the few clocks of the frame's work, and no idle ones.
#include "Vmazerunner_logic__all.cpp"
#include "model/console_base.hpp"
#include "model/verilated_chip.hpp"

#if MAZERUNNER_FAST_ENGINE
#include "Vmazerunner_logic__triggers.h"
#include "model/direct_edge.hpp"
MAZERUNNER_DIRECT_EDGES(Vmazerunner_logic);
#endif

namespace mazerunner {
namespace {

constexpr int kResetClocks = 4;

class NoVideoConsole final : public ConsoleBase {
 public:
  NoVideoConsole(PowerUp power_up, Engine engine) : engine_(engine) {
    model_.seed_i = power_up.seed;
    model_.edition_i = static_cast<std::uint8_t>(power_up.edition);
    model_.flash_miso_i = flash_.miso();
    model_.rst_i = 1;
    model_.eval();
    for (int i = 0; i < kResetClocks; ++i) clock_edge();
    model_.rst_i = 0;
    model_.eval();
  }

  const Picture& picture() const override {
    static const Picture kBlack;
    return kBlack;
  }
  std::span<const std::int16_t> samples() const override { return {}; }
  int step_clocks() const override { return step_clocks_; }

 private:
  void simulate_frame_period(const Pads& pads) override {
    clocks_left_ = kSystemClocksPerFrame;
    drive_rewind();
    finish_work();  // reading the saved scores takes several frames
    if (clocks_left_ == 0) return;
    model_.pads_i = bits(pads[1]) << 8 | bits(pads[0]);
    clocks_left_at_tick_ = clocks_left_;
    model_.tick_i = 1;
    model_.eval();
    clock();
    model_.tick_i = 0;
    model_.eval();
    finish_work();
    flash_.advance(clocks_left_ * kSystemClockPeriod);
  }

  StatusPort status() const override { return port<rtl::full_status_t>(model_.status_o); }
  PiecesPort pieces_port() const override { return port<Pieces>(model_.pieces_o); }

  void save_the_rest(SavedConsole& saved, bool /*with_picture*/) override {
    saved.model = save_model(model_);
  }

  void restore_the_rest(const SavedConsole& saved) override {
    if (saved.devices) throw std::logic_error("that console had video");
    restore_model(model_, saved.model);
  }

  void drive_rewind() {
    while (model_.rewind_i != pack(rewind_)) {
      model_.rewind_i = pack(rewind_);
      model_.eval();
      for (int i = 0; rewind_.reload && i < kResetClocks; ++i) clock();
      rewind_.reload = false;
    }
  }

  void finish_work() {
    while (model_.busy_o != 0 && clocks_left_ > 0) clock();
  }

  void clock() {
    clock_edge();
    --clocks_left_;
    if (model_.step_done_o != 0) step_clocks_ = clocks_left_at_tick_ - clocks_left_;
    maze_.follow(model_.maze_write_o);
    drive_flash(flash_, model_.flash_o);
    if (flash_.miso() != (model_.flash_miso_i != 0)) {
      model_.flash_miso_i = flash_.miso();
      model_.eval();
    }
  }

  void clock_edge() {
#if MAZERUNNER_FAST_ENGINE
    using Edges = DirectEdges<Vmazerunner_logic>;
    constexpr auto kEdge = Edges::bit("posedge clk_i");
    static_assert(Edges::kCount == 1 && kEdge != 0,
                  "the fast engine makes rising clock edges only");
    if (engine_ == Engine::Fast) return Edges::fire<kEdge>(Edges::ports(model_));
#endif
    model_.clk_i = 1;
    model_.eval();
    model_.clk_i = 0;
    model_.eval();
  }

  [[maybe_unused]] Engine engine_;
  SingleThreadContext context_;
  Vmazerunner_logic model_{&context_};
  int clocks_left_ = 0;  // in this sixtieth of a second
  int clocks_left_at_tick_ = 0;
  int step_clocks_ = 0;
};

}  // namespace

std::unique_ptr<Console> make_no_video_console(PowerUp power_up, Engine engine) {
  if (engine == Engine::Fast && !fast_engine_available()) {
    throw std::runtime_error("this build has no fast engine");
  }
  return std::make_unique<NoVideoConsole>(power_up, engine);
}

}  // namespace mazerunner
