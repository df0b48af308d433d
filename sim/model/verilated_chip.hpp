// A Chip made of a verilated `mazerunner_sim`, clocked by the plain engine, which makes every edge.
#pragma once

#include <verilated.h>

#include "model/chip.hpp"
#include "model/model_bytes.hpp"

namespace mazerunner {

// Left alone, a context starts a thread for every core.
struct SingleThreadContext : VerilatedContext {
  explicit SingleThreadContext(InitialValues initial = {}) {
    threads(1);
    randReset(static_cast<int>(initial.bits));
    randSeed(initial.seed);
  }
};

template <typename Struct>
PortOf<Struct> port(const VlWide<kWordsOf<Struct>>& words) {
  return PortOf<Struct>(words.data(), kWordsOf<Struct>);
}

template <typename Model>
class VerilatedChip : public Chip {
 public:
  explicit VerilatedChip(InitialValues initial = {}) : context_(initial) {
    model_.clk_pix_i = 0;
    set_system_clock(false);
  }

  void drive(const ChipInputs& inputs) override {
    model_.rst_i = inputs.reset;
    model_.seed_i = inputs.seed;
    model_.edition_i = static_cast<std::uint8_t>(inputs.edition);
    model_.rewind_i = pack(inputs.rewind);
    model_.extra_tick_i = inputs.extra_tick;
    model_.pad_pins_i = inputs.pad_pins[1] << 6 | inputs.pad_pins[0];
    model_.board_buttons_i = bits(inputs.board_buttons);
    model_.flash_miso_i = inputs.flash_miso;
    model_.eval();
  }

  ChipOutputs run(PixelClocks video) override {
    return run_plain(video, [] {});
  }

  ChipOutputs run_without_video() override {
    for (const bool level : {false, true}) {
      set_system_clock(level);
      model_.eval();
    }
    return outputs(model_);
  }

  void run_video_alone(PixelClocks video) override {
    for (VgaPins& pins : video) {
      model_.clk_pix_i = 1;
      model_.eval();
      pins = model_.vga_o;
      model_.clk_pix_i = 0;
      model_.eval();
    }
  }

  StatusPort status() const override { return port<rtl::full_status_t>(model_.status_o); }
  PiecesPort pieces() const override { return port<Pieces>(model_.pieces_o); }
  signatures_t signatures() const override { return unpack<signatures_t>(model_.signatures_o); }
  probe_t probe() const override { return unpack<probe_t>(model_.probe_o); }

  Saved save() override { return save_model(model_); }
  void restore(const Saved& saved) override { restore_model(model_, saved); }

  Pads pads_read() const override {
    return {static_cast<Buttons>(model_.pads_o & 0xFF), static_cast<Buttons>(model_.pads_o >> 8)};
  }

 protected:
  void set_system_clock(bool level) { model_.clk_sys_i = model_.clk_game_i = level; }

  // The system clock moves when the pixel clock falls, so it takes no eval() of its own.
  template <typename AfterEdge>
  ChipOutputs run_plain(PixelClocks video, AfterEdge after_edge) {
    for (std::size_t i = 0; i < video.size(); ++i) {
      model_.clk_pix_i = 1;
      model_.eval();
      after_edge();
      video[i] = model_.vga_o;
      model_.clk_pix_i = 0;
      if (i + 1 == video.size() / 2) set_system_clock(false);
      if (i + 1 == video.size()) set_system_clock(true);
      model_.eval();
      after_edge();
    }
    return outputs(model_);
  }

  template <typename Ports>
  static ChipOutputs outputs(const Ports& ports) {
    return {.maze_write = ports.maze_write_o,
            .flash = ports.flash_o,
            .pad_select = ports.pad_select_o != 0,
            .audio = ports.audio_o != 0,
            .game_awake = ports.game_awake_o != 0};
  }

  SingleThreadContext context_;
  Model model_{&context_};  // named TOP; Verilator 5.032 cannot trace a model with an empty name
};

}  // namespace mazerunner
