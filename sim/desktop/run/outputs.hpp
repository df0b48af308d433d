// The files that a run writes. One that fails is reported, keeps what it has as a draft, and does
// not affect the others.
#pragma once

#include <deque>
#include <list>
#include <string>

#include "desktop/run/messages.hpp"
#include "desktop/run/options.hpp"
#include "desktop/system/output_file.hpp"
#include "formats/recording.hpp"
#include "formats/state_log.hpp"

namespace mazerunner {

class Outputs {
 public:
  // Throws if a file cannot be opened. Later failures go to `messages`.
  Outputs(const Options& options, PowerUp power_up, const StopFlag& stop, Messages& messages);

  // Where the model is to write its waveforms; empty without --trace.
  [[nodiscard]] std::filesystem::path trace_draft() const;
  void give_up_trace(const std::exception& cause);

  void add_frame(const Pads& pads, const Console& console);
  void add_last_picture(Console& console);
  // Sends on what someone may be waiting for, and what a kill would lose.
  void flush();
  void flush_recording();

  // Names one that cannot be taken back, such as "the trace", or is empty.
  [[nodiscard]] std::string obstacle_to_rewinding() const;
  // Removes the last frames. `console` has gone back by as many.
  void take_back(int frames, const Console& console);

  // False if there are none.
  [[nodiscard]] bool all_failed() const;

  // One of these comes last. After a failed run, the existing files stay as they are, and the
  // result names the drafts as the end of a message.
  void commit();
  std::string keep_drafts();

 private:
  struct Output {
    Output(const std::string& path, const StopFlag& stop, const char* what)
        : file(path, &stop), title(what) {}
    OutputFile file;
    const char* title;
    bool failed = false;
  };

  // Where the files ended after a frame.
  struct Mark {
    std::uint64_t log = 0;
    std::uint64_t wav = 0;
  };

  Output* open(const std::string& path, const StopFlag& stop, const char* title);
  // Does nothing if the output was not asked for, or has failed.
  template <typename Action>
  void attempt(Output* output, Action action);
  void give_up(Output& output, const std::exception& cause);
  void write_endings();

  Messages& messages_;
  std::list<Output> all_;
  Output* record_;
  Output* log_;
  Output* screenshot_;
  Output* wav_;
  Output* trace_;
  Recording recording_;
  StateLog state_log_;
  bool has_frames_ = false;
  bool keeps_marks_;
  std::deque<Mark> marks_;
};

}  // namespace mazerunner
