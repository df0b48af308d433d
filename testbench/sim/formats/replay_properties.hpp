// What must hold for any bytes at all given to the replay reader. The fuzzer and a seeded test
// share it.
#pragma once

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "formats/errors.hpp"
#include "formats/replay_reader.hpp"

namespace mazerunner {

struct Replay {
  std::optional<std::uint32_t> seed;
  std::vector<ReplayStep> steps;
  bool operator==(const Replay&) const = default;
};

inline Replay read_replay(const std::string& text) {
  std::stringbuf source(text);
  ReplayReader reader(source, "game.replay");
  Replay replay{.seed = reader.seed()};
  while (const auto step = reader.next()) replay.steps.push_back(*step);
  return replay;
}

// Either the text is refused in one short, printable line that names the file, or it stays within
// the limits and means the same when written out plainly.
inline bool is_handled_soundly(const std::string& text) {
  Replay replay;
  try {
    replay = read_replay(text);
  } catch (const BadInput& error) {
    const std::string message = error.what();
    return message.starts_with("game.replay:") && message.size() < 400 &&
           std::ranges::all_of(message, [](char c) { return c >= ' ' && c <= '~'; });
  }
  std::string plain = replay.seed ? "seed " + std::to_string(*replay.seed) + '\n' : "";
  std::uint64_t frames = 0;
  for (const ReplayStep& step : replay.steps) {
    frames += step.frames;
    plain += std::to_string(step.frames) + ' ' + button_names(step.pads[0]) + ' ' +
             button_names(step.pads[1]) + '\n';
  }
  return frames <= kLongestReplay && read_replay(plain) == replay;
}

}  // namespace mazerunner
