// Short runs that show what a design's ports are for.
#include "view/trial.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "view/power_up.hpp"
#include "view/sync_timing.hpp"

namespace mazerunner {
namespace {

constexpr int kPinsInBank = 16;
// A design may count off 2^22 clocks before it begins. That is waited for only with the controls at
// rest, or a design with no video would take long to be shown.
constexpr int kLongWait = 4'500'000;
constexpr int kShortWait = 100'000;

std::vector<std::uint64_t> bits_of(std::uint64_t mask) {
  std::vector<std::uint64_t> bits;
  for (; mask != 0; mask &= mask - 1) bits.push_back(std::uint64_t{1} << std::countr_zero(mask));
  return bits;
}

// Which controls to invert, and how long to wait for the raster then.
struct Attempt {
  std::uint64_t inverted;
  int wait;
};

// Those that are known by their names or pins, and that the user has not wired.
std::uint64_t named_resets(const Wiring& wiring) {
  std::uint64_t resets = 0;
  for (const Control& reset : wiring.resets) resets |= reset.bit & wiring.may_be_resets;
  return resets;
}

// The likeliest come first: none, the resets, each other control, and at last all.
std::vector<Attempt> attempts_for(const Wiring& wiring) {
  const std::uint64_t resets = named_resets(wiring);
  std::vector<Attempt> attempts{{0, kShortWait}};
  if (resets != 0) attempts.push_back({resets, kShortWait});
  attempts.push_back({0, kLongWait});
  if (resets != 0) attempts.push_back({resets, kLongWait});
  for (const std::uint64_t bit : bits_of(wiring.may_be_resets)) {
    if (bit != resets) attempts.push_back({bit, kShortWait});
  }
  if (std::popcount(wiring.may_be_resets) > 1)
    attempts.push_back({wiring.may_be_resets, kShortWait});
  return attempts;
}

// The design as it would be wired with those controls inverted.
struct Variant {
  Variant(const DesignMaker& original, std::uint64_t inverted) : maker(original) {
    maker.wiring.active_low ^= inverted;
    inputs.controls = maker.wiring.levels_for({});
    inputs.clock = fastest_clock(maker.wiring).number;
  }

  [[nodiscard]] std::unique_ptr<Design> start(int bank = 0) const {
    StartUp how{.inputs = inputs, .has_long_reset = false};
    how.inputs.bank = bank;
    return power_up(maker, how);
  }

  DesignMaker maker;
  Design::Inputs inputs;
};

std::uint64_t controls_that_stop(const Variant& variant, Design& design, int line, int wait) {
  std::uint64_t stopping = 0;
  for (const std::uint64_t bit : bits_of(variant.maker.wiring.may_be_resets)) {
    Design::Inputs inputs = variant.inputs;
    inputs.controls ^= bit;
    design.drive(inputs);
    std::vector<VgaPins> clocks(4 * static_cast<std::size_t>(line));
    run_in_stretches(design, clocks);
    design.drive(variant.inputs);
    const auto has_other_level = [last = clocks.back()](VgaPins pins) {
      return ((pins ^ last) & kVgaHsyncN) != 0;
    };
    if (std::any_of(clocks.begin() + line, clocks.end(), has_other_level)) continue;
    stopping |= bit;
    if (!find_lines(design, {.most_clocks = wait})) break;
  }
  return stopping;
}

// A short reset is quicker, but logic that ticks once a frame sees only a long one.
bool shows_something(const Variant& variant, int line) {
  constexpr int kLines = 1600;  // three frames of VGA's
  const auto is_lit = [](VgaPins pins) { return (pins & kVgaColour) != 0; };
  std::vector<VgaPins> clocks(static_cast<std::size_t>(line));
  for (const bool is_long : {false, true}) {
    const auto design =
        power_up(variant.maker, {.inputs = variant.inputs, .has_long_reset = is_long});
    for (int done = 0; done < kLines; ++done) {
      run_in_stretches(*design, clocks);
      if (std::ranges::any_of(clocks, is_lit)) return true;
    }
  }
  return false;
}

// Every output, at every clock.
class Recording {
 public:
  Recording(const Variant& variant, int wait, int clocks) {
    for (int bank = 0; bank < variant.maker.wiring.banks; ++bank) {
      const auto design = variant.start(bank);
      std::vector<VgaPins>& pins = banks_.emplace_back(wait);
      run_in_stretches(*design, pins);
      pins.resize(clocks);
      run_in_stretches(*design, pins);
    }
  }

  [[nodiscard]] std::optional<FoundVideo> video() const {
    // Colours pulse too, but a sync is brief and never misses a beat.
    std::map<int, Pulses> trains;
    for (int output = 0; output < count(); ++output) {
      try {
        const Pulses pulses = pulses_on(bank_of(output), pin_of(output), "");
        const bool is_lasting = 3 * (pulses.last - pulses.first) > std::ssize(banks_.front());
        if (is_lasting && 5 * pulses.width < pulses.period) trains[output] = pulses;
      } catch (const NoRaster&) {
        continue;
      }
    }
    // A bar of colour may be as brief. But the true vsync is the briefest of all.
    std::optional<FoundVideo> best;
    for (const auto& [across, hsync] : trains) {
      for (const auto& [down, vsync] : trains) {
        if (!SyncTiming{hsync, vsync}.is_raster()) continue;
        if (best && trains.at(best->vsync).width <= vsync.width) continue;
        best = with_colours({.hsync = across, .vsync = down}, {hsync, vsync});
      }
    }
    return best;
  }

 private:
  [[nodiscard]] int count() const { return kPinsInBank * static_cast<int>(banks_.size()); }
  [[nodiscard]] std::span<const VgaPins> bank_of(int output) const {
    return banks_[output / kPinsInBank];
  }
  static VgaPins pin_of(int output) { return 1U << output % kPinsInBank; }

  // Only the middle of each pulse is looked at, as colours may lag by some clocks.
  [[nodiscard]] FoundVideo with_colours(FoundVideo video, const SyncTiming& timing) const {
    for (int output = 0; output < count(); ++output) {
      if (output == video.hsync || output == video.vsync) continue;
      const std::span<const VgaPins> clocks = bank_of(output);
      const auto is_high = [pin = pin_of(output)](VgaPins pins) { return (pins & pin) != 0; };
      const int vsync = timing.vsync.last - timing.vsync.period;
      bool is_lit = std::ranges::any_of(
          clocks.subspan(vsync + timing.vsync.width / 4, timing.vsync.width / 2), is_high);
      for (int time = timing.hsync.last - timing.hsync.period + timing.hsync.width / 2;
           time > vsync; time -= timing.hsync.period) {
        is_lit |= is_high(clocks[time]);
      }
      if (!is_lit) video.dark.push_back(output);
      const auto high = std::ranges::count_if(clocks, is_high);
      if (high > 0 && high < std::ssize(clocks)) video.moving.push_back(output);
    }
    return video;
  }

  std::vector<std::vector<VgaPins>> banks_;
};

// A frame is first taken to have as many lines as VGA's, and then as many as any.
std::optional<FoundVideo> video_of(Variant variant, int wait) {
  for (int bank = 0; bank < variant.maker.wiring.banks; ++bank) {
    constexpr VgaPins kAll = 0xFFFF;
    if (!find_lines(*variant.start(bank), {kAll, wait})) continue;
    Design::Inputs inputs = variant.inputs;
    inputs.bank = bank;
    variant.inputs.clock = video_clock(variant.maker, inputs, kAll).number;
    const int begun = wait == kLongWait ? wait : 0;
    for (const int frames : {1, 4, 8}) {
      const Recording recording(variant, begun, frames * 7 * VgaMonitor::kClocksPerFrame / 2);
      if (auto video = recording.video()) return video;
    }
    break;
  }
  return std::nullopt;
}

}  // namespace

std::optional<FoundResets> find_resets(const DesignMaker& maker) {
  for (const auto [inverted, wait] : attempts_for(maker.wiring)) {
    const Variant variant(maker, inverted);
    const auto design = variant.start();
    const std::optional<int> line = find_lines(*design, {.most_clocks = wait});
    if (!line) continue;
    const std::uint64_t stopping = controls_that_stop(variant, *design, *line, wait);
    // A reset that lets the raster run may still keep the picture black.
    const std::uint64_t resets = named_resets(maker.wiring);
    if (inverted == 0 && resets != 0 && (stopping & resets) == 0 &&
        !shows_something(variant, *line) && shows_something(Variant(maker, resets), *line)) {
      return FoundResets{resets, stopping};
    }
    // If all were inverted together, only some had to be.
    return FoundResets{std::has_single_bit(inverted) ? inverted : inverted & stopping, stopping};
  }
  return std::nullopt;
}

std::optional<FoundVideo> find_video(const DesignMaker& maker) {
  for (const auto [inverted, wait] : attempts_for(maker.wiring)) {
    if (auto video = video_of(Variant(maker, inverted), wait)) return video;
  }
  return std::nullopt;
}

}  // namespace mazerunner
