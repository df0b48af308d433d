// Runs the chip from the end of one picture to the end of the next. Video is gathered in batches
// for the monitor, and the other pins are looked at on system clocks only.
#include "model/full_console.hpp"

#include <algorithm>
#include <utility>

namespace mazerunner {

static_assert(Speaker::kClocksPerFrame == kSystemClocksPerFrame);
static_assert(Speaker::kSamplesPerFrame == kSamplesPerFrame);

FullConsole::FullConsole(std::unique_ptr<Chip> chip, PowerUp power_up) : chip_(std::move(chip)) {
  reset(power_up);
}

void FullConsole::reset(PowerUp power_up) {
  devices_.inputs.seed = power_up.seed;
  devices_.inputs.edition = power_up.edition;
  reset();
}

void FullConsole::reset() {
  devices_.inputs.reset = true;
  devices_.inputs.extra_tick = false;
  drive_chip();
  run_batch(Chip::kResetClocks, Clocks::Both);
  devices_.inputs.reset = false;
  drive_chip();
  devices_.beam_waited = false;
  devices_.monitor = {};
  devices_.speaker = {};
  forget_state();
}

void FullConsole::run_frame_undrawn(const Pads& pads) {
  // The first frame is drawn all the same, so that there is always a picture to show.
  const Detail usual = std::exchange(detail_, devices_.monitor.locked() ? Detail::Sound : detail_);
  run_frame(pads);
  detail_ = usual;
}

void FullConsole::draw_last_frame() {
  if (devices_.beam_waited) draw();
}

const Picture& FullConsole::draw() {
  run_picture(Clocks::Pixel);
  return picture();
}

void FullConsole::simulate_frame_period(const Pads& pads) {
  if (detail_ == Detail::Picture) {
    // A frame starts where a picture ends.
    if (devices_.beam_waited && !devices_.monitor.locked()) draw();
    start_frame(pads, Clocks::Both);
    run_picture(Clocks::Both);
  } else {
    start_frame(pads, Clocks::System);
    if (detail_ != Detail::Sound) return run_step();
    while (const int left = kSystemClocksPerFrame - 1 - static_cast<int>(audio_.size())) {
      run_batch(std::min(left, kSystemClocksPerBatch), Clocks::System);
    }
    // The blank begins before a drawn frame's last clock. Any later, the notes would be late too.
    devices_.inputs.extra_tick = true;
    drive_chip();
    run_batch(1, Clocks::System);
  }
  // Only the first frame has another length, as the monitor locks in it.
  if (std::ssize(audio_) < kSystemClocksPerFrame) {
    audio_.insert(audio_.begin(), kSystemClocksPerFrame - audio_.size(), 0);
  }
  devices_.speaker.play(std::span(audio_).last<kSystemClocksPerFrame>());
}

void FullConsole::start_frame(const Pads& pads, Clocks clocks) {
  constexpr int kTickClocks = 4;
  for (std::size_t i = 0; i < pads.size(); ++i) {
    devices_.pads[i].advance(kSystemClocksPerFrame * kSystemClockPeriod);
    devices_.pads[i].hold(pads[i]);
  }
  audio_.clear();

  // A stopped raster rests in the vertical blank, so the blank's start cannot tick the game, either
  // in that frame or in the next. An extra tick that comes together with it counts once.
  const bool beam_waits = clocks == Clocks::System;
  devices_.inputs.extra_tick = std::exchange(devices_.beam_waited, beam_waits) || beam_waits;
  devices_.inputs.rewind = rewind_;
  drive_chip();
  run_batch(kTickClocks, clocks);
  devices_.inputs.extra_tick = devices_.inputs.rewind.reload = rewind_.reload = false;
  drive_chip();
}

// Stops right after the picture: the pads are read next, and that is the next frame's business.
void FullConsole::run_picture(Clocks clocks) {
  const VgaMonitor& monitor = devices_.monitor;
  const std::uint64_t pictures = monitor.pictures_finished();
  while (monitor.pictures_finished() == pictures) {
    const int left = monitor.locked()
                         ? (monitor.clocks_to_finish_picture() - 1) / kPixelsPerSystemClock + 1
                         : kSystemClocksPerBatch;
    run_batch(std::min(left, kSystemClocksPerBatch), clocks);
    if (monitor.fault()) throw std::runtime_error("bad video: " + monitor.fault()->message);
  }
}

void FullConsole::run_step() {
  const std::uint32_t before = steps();
  int clocks_left = kSystemClocksPerFrame - static_cast<int>(audio_.size());
  for (bool done = false; !done && clocks_left > 0; --clocks_left) {
    const bool awake = run_batch(1, Clocks::System);
    done = (detail_ == Detail::Step || !awake) && steps() != before;
  }
  flash_.advance(clocks_left * kSystemClockPeriod);
}

bool FullConsole::run_batch(int system_clocks, Clocks clocks) {
  VgaPins* video = video_.data();
  bool awake = false;
  if (clocks == Clocks::Pixel) {
    for (int i = 0; i < system_clocks; ++i, video += kPixelsPerSystemClock) {
      chip_->run_video_alone(Chip::PixelClocks(video, kPixelsPerSystemClock));
    }
  } else {
    audio_.resize(audio_.size() + system_clocks);
    for (std::span levels = std::span(audio_).last(system_clocks); !levels.empty();) {
      const auto [count, pins] = clocks == Clocks::Both ? chip_->run_until_change(video, levels)
                                                        : ChipRun{1, chip_->run_without_video()};
      if (clocks == Clocks::Both) video += std::ptrdiff_t{count} * kPixelsPerSystemClock;
      levels[count - 1] = pins.audio;
      levels = levels.subspan(count);
      awake = pins.game_awake;
      maze_.follow(pins.maze_write);
      if (count > 1) flash_.advance((count - 1) * kSystemClockPeriod);
      drive_flash(flash_, pins.flash);
      if (pins.pad_select != devices_.pad_select || flash_.miso() != devices_.inputs.flash_miso) {
        devices_.pad_select = pins.pad_select;
        drive_chip();
      }
    }
  }
  devices_.monitor.watch({video_.data(), video});
  return awake;
}

void FullConsole::drive_chip() {
  for (std::size_t i = 0; i < devices_.pads.size(); ++i) {
    devices_.pads[i].set_select(devices_.pad_select);
    devices_.inputs.pad_pins[i] = devices_.pads[i].pins();
  }
  devices_.inputs.flash_miso = flash_.miso();
  chip_->drive(devices_.inputs);
}

void FullConsole::save_the_rest(SavedConsole& saved, bool with_picture) {
  const auto devices = std::make_shared<PluggedDevices>(devices_);
  if (!with_picture) devices->monitor.free_picture();
  saved.devices = devices;
  saved.model = chip_->save();
}

void FullConsole::restore_the_rest(const SavedConsole& saved) {
  if (!saved.devices) throw std::logic_error("that console had no video");
  chip_->restore(saved.model);
  devices_ = *saved.devices;
  devices_.monitor.allocate_picture();
}

std::unique_ptr<Console> make_console(PowerUp power_up, Engine engine) {
  return std::make_unique<FullConsole>(make_chip(engine), power_up);
}

}  // namespace mazerunner
