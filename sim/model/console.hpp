// The chip with a monitor, two pads, a speaker and a flash on its pins, run a frame at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "devices/buttons.hpp"
#include "devices/picture.hpp"
#include "devices/spi_flash.hpp"
#include "model/status.hpp"

namespace mazerunner {

inline constexpr int kSampleRate = 48'000;
inline constexpr int kSamplesPerFrame = kSampleRate / kFramesPerSecond;

struct PluggedDevices;  // of a console with video

struct SavedConsole {
  std::vector<std::uint8_t> model;  // every register and RAM
  MazeMirror maze;
  std::optional<SpiFlash> flash;
  std::shared_ptr<const PluggedDevices> devices;
};

class Console {
 public:
  virtual ~Console() = default;

  // Runs until the game has taken one step with these buttons held; the first call also waits for
  // the saved scores to be read. Throws std::runtime_error, naming the cause, if the video timing
  // is wrong or the game does not step.
  virtual void run_frame(const Pads& pads) = 0;

  // The same step and the same sound for a fraction of the work, by stopping the pixel clock. The
  // picture stays as it was.
  virtual void run_frame_undrawn(const Pads& pads) { run_frame(pads); }
  // If the last frame was undrawn, draws it now. Only the pixel clock runs, so the game waits.
  virtual void draw_last_frame() {}

  // These describe the last frame, and are valid until the next run_frame().
  virtual const GameState& state() const = 0;
  virtual Pieces pieces() const = 0;  // of every kind, even one that GameState does not know
  virtual const Grid& walls() const = 0;
  virtual const Grid& chalk() const = 0;
  // Black without video.
  virtual const Picture& picture() const = 0;
  // kSamplesPerFrame mono samples; none without video.
  virtual std::span<const std::int16_t> samples() const = 0;
  // System clocks from the tick to the end of the game's step. 0 with video, which hides both.
  virtual int step_clocks() const { return 0; }

  // Of the game and the sound as the last frame's step began. Zeros without video.
  virtual signatures_t signatures() const { return {}; }

  // Blank at first: load an image before the first frame.
  virtual SpiFlash& flash() = 0;

  // The chip and every device, between two frames. It can be restored any number of times, here or
  // in another console of the same kind; anywhere else, restore() throws std::logic_error.
  virtual SavedConsole save() = 0;
  virtual void restore(const SavedConsole& console) = 0;
  // A tenth of that size: restoring it leaves the flash as it is, and the picture black.
  virtual SavedConsole save_chip() { return save(); }

  // Drives pins_pkg::rewind_t. The reload comes with the next frame, which waits for it.
  virtual void set_unranked(bool /*unranked*/) {}
  virtual void reload_scores() {}
};

// How the verilated model is clocked. Both give the same pins on every clock.
enum class Engine {
  Fast,   // calls the generated code for a clock edge directly
  Plain,  // through Verilator's public eval()
};

constexpr std::string_view name(Engine engine) { return engine == Engine::Fast ? "fast" : "plain"; }

// Fast depends on Verilator's internals, so a build may lack it.
bool fast_engine_available();
inline Engine default_engine() { return fast_engine_available() ? Engine::Fast : Engine::Plain; }

// Such as "5.006".
std::string_view verilator_version();

// The whole chip. Throws std::runtime_error if the build lacks that engine.
std::unique_ptr<Console> make_console(PowerUp power_up, Engine engine = default_engine());

// The game logic without the raster: the same states, thousands of times faster.
std::unique_ptr<Console> make_no_video_console(PowerUp power_up, Engine engine = default_engine());

struct TraceRequest {
  std::filesystem::path file;     // FST; complete once the console is destroyed
  std::uint64_t first_frame = 0;  // counted from 0
  std::uint64_t last_frame = 0;   // included
};

// The whole chip on the plain engine, writing waveforms. Throws std::runtime_error if the file
// cannot be written.
std::unique_ptr<Console> make_traced_console(PowerUp power_up, const TraceRequest& trace);

}  // namespace mazerunner
