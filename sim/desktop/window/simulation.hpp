// Runs the game on a thread of its own, so that a slow window never slows the game.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "desktop/system/descriptor.hpp"
#include "desktop/window/audio_buffer.hpp"
#include "link/pad_queue.hpp"
#include "session/pacer.hpp"
#include "session/pause_request.hpp"
#include "session/snapshot.hpp"

namespace mazerunner {

enum class Speed { Normal, Frozen, Fast, Backwards };

class Simulation {
 public:
  // Runs until the game is over or `stop` is set.
  Simulation(Playable& game, AudioBuffer& audio, StopFlag& stop);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation() { join(); }

  // What the user holds from now on.
  void hold(const Pads& pads);
  void set_speed(Speed speed);
  // One more frame while frozen.
  void step();
  PauseRequest& pause_request() { return pause_request_; }

  // Returns sooner if there is a drawn frame that has not been taken.
  void wait_for_frame(std::chrono::milliseconds longest);
  // Swaps the newest drawn frame into `snapshot`, if there is one that has not been taken.
  bool take_frame(std::unique_ptr<Snapshot>& snapshot);
  std::vector<std::string> take_notices();
  std::string board_summary();
  [[nodiscard]] std::uint64_t frames_run() const { return frames_run_; }
  [[nodiscard]] std::uint64_t frames_drawn() const { return frames_drawn_; }
  [[nodiscard]] bool ended() const { return ended_; }

  // Stops the thread, and throws whatever the game threw.
  void finish();

 private:
  void run();
  std::optional<Raster> wait_for_turn();
  bool goes_backwards();
  Pads take_pads();
  void publish(const Console& console);
  void collect_notices();
  void join();

  Playable& game_;
  AudioBuffer& audio_;
  StopFlag& stop_;
  PauseRequest pause_request_;

  std::mutex mutex_;  // guards this group
  PadQueue pads_;
  Speed speed_ = Speed::Normal;
  std::optional<Pacer> pacer_;  // emptied when the speed changes
  int steps_ = 0;
  bool last_was_skipped_ = false;
  std::unique_ptr<Snapshot> newest_ = std::make_unique<Snapshot>();
  bool newest_is_fresh_ = false;
  std::vector<std::string> notices_;
  std::string board_summary_;
  std::condition_variable changed_;
  std::condition_variable published_;

  std::atomic<std::uint64_t> frames_run_ = 0;
  std::atomic<std::uint64_t> frames_drawn_ = 0;
  std::atomic<bool> ended_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace mazerunner
