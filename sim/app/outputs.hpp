// The files that a run writes. None replaces an existing file until all of them are complete.
#pragma once

#include <list>
#include <optional>
#include <string>

#include "app/options.hpp"
#include "formats/replay_writer.hpp"
#include "formats/state_log.hpp"
#include "formats/wav.hpp"

namespace mazerunner {

class Outputs {
 public:
  Outputs(const Options& options, std::uint32_t seed, const StopFlag& stop);

  // Where the model is to write its waveforms; empty without --trace.
  [[nodiscard]] std::filesystem::path trace_draft() const;

  void add_frame(const Pads& pads, const Console& console);
  // Sends on what someone may be waiting for.
  void flush();

  void add_last_picture(const Picture& picture);
  void commit();
  // After a failure. A recording cannot be made again, so it is kept under its draft's name.
  // Returns that name, or nothing.
  std::filesystem::path salvage() noexcept;

 private:
  OutputFile* open(const std::string& path, const StopFlag& stop);

  std::list<OutputFile> files_;
  OutputFile* record_file_;
  OutputFile* log_file_;
  OutputFile* screenshot_file_;
  OutputFile* wav_file_;
  OutputFile* trace_file_;
  std::optional<ReplayWriter> recording_;
  std::optional<WavWriter> wav_;
  StateLog log_;
  bool has_frames_ = false;
};

}  // namespace mazerunner
