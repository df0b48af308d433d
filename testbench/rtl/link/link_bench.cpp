// The link's RTL between a serial line and a stand-in for the core, with the PC's end attached.
#include "rtl/link/link_bench.hpp"

namespace mazerunner {

LinkedCore::LinkedCore() {
  link_->rx_i = 1;
  link_.pulse(link_->rst_i, 4);
}

void LinkedCore::run_system_clock() {
  constexpr int kPollAt = 12'000;
  constexpr int kPadsReadAt = kPollAt + 52;
  constexpr int kBootClocks = 20'000;

  link_->rst_i = clocks < reset_until;
  if (link_->core_rst_o != 0) {
    if (since_reset_ != 0 || seeds.empty()) seeds.emplace_back();
    seeds.back() = link_->seed_o;
    since_reset_ = 0;
    steps.clear();
  } else {
    ++since_reset_;
  }
  const std::int64_t phase = since_reset_ % kSystemClocksPerFrame;
  const bool loaded = since_reset_ > kBootClocks;
  link_->saved_i = pack(
      saved_t{.bests = unpack<bests_t>(loaded ? kBests : 0), .loaded = loaded, .saving = saving});
  link_->poll_i = phase == kPollAt;
  link_->wired_valid_i = phase == kPadsReadAt;
  link_->wired_i = bits(wired[0]) | bits(wired[1]) << 8U;

  // Each signature is right only for as long as the real core's is.
  const bool state_steady = phase >= kPollAt && phase <= kPadsReadAt + 2;
  signatures_t signatures = unpack<signatures_t>(link_->signatures_i);
  if (!state_steady) signatures.state = random_.below(0x10000);
  signatures.sound = random_.below(0x10000);
  if (steps.empty()) signatures = {};
  link_->signatures_i = pack(signatures);
  if (phase == 0) link_->picture_i = random_.below(0x10000);

  const bool to_pc = link_->tx_o != 0;
  const bool to_board = line.clock(to_pc != (flips_to_pc && flips_to_pc(to_pc)));
  link_->rx_i = to_board != (flips_to_board && flips_to_board(to_board));
  link_->clk_i = 0;
  link_->eval();
  if (std::exchange(takes_pads_, false) && !steps.empty()) {
    steps.back().pads = {unpack<buttons_t>(link_->pads_o & 0xFFU),
                         unpack<buttons_t>(link_->pads_o >> 8U)};
  }
  if (link_->pads_valid_o != 0 && loaded) {
    takes_pads_ = true;
    steps.push_back({.frame = static_cast<std::uint8_t>(steps.size()),
                     .picture = link_->picture_i,
                     .state = signatures.state,
                     .sound = signatures.sound});
  }
  if (!steps.empty()) stalled_clocks += link_->stalled_o;
  link_->clk_i = 1;
  link_->eval();
  ++clocks;
}

void LinkedCore::run_frames(int count) {
  for (int i = 0; i < count * kSystemClocksPerFrame; ++i) run_system_clock();
}

void LinkBench::exchange() {
  cable.write(pc.take_output());
  const Bytes bytes = cable.read(std::chrono::milliseconds(1));
  silent_for_ = bytes.empty() ? silent_for_ + 1 : 0;
  if (silent_for_ % 250 == 249) pc.prompt();
  pc.receive(bytes);
  while (const std::optional<report_t> report = pc.take_report()) reports.push_back(*report);
}

hello_t LinkBench::greet() {
  for (int i = 1; i < 5000; ++i) {
    if (const std::optional<hello_t>& hello = pc.hello()) return *hello;
    if (i % 500 == 0) pc.prompt();
    exchange();
  }
  throw std::runtime_error("no hello came");
}

hello_t LinkBench::restart(PowerUp power_up, bool with_flash) {
  greet();
  pc.restart(power_up, with_flash);
  return greet();
}

}  // namespace mazerunner
