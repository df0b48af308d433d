// Finds the notes of tunes_pkg in 48 kHz samples. Pitches come from A4 = 440 Hz, not from the RTL.
#pragma once

#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "model/console.hpp"
#include "rtl_written.hpp"

namespace mazerunner {

using Samples = std::span<const std::int16_t>;

using written::Note;
using Tune = std::vector<Note>;

inline Tune written_tune(const std::string& name) { return written::kTunes.at(name); }

inline double hertz(const std::string& note) {
  const int semitone = static_cast<int>(std::string("C D EF G A B").find(note[0])) +
                       (note[1] == '#') - (note[1] == 'b');
  return 440 * std::exp2(note.back() - '4' + (semitone - 9) / 12.0);
}

// Of the sine wave of this frequency in the samples, by Goertzel's method under a Hann window.
inline double amplitude(const std::vector<double>& windowed, double frequency) {
  const double angle = 2 * std::numbers::pi * frequency / kSampleRate;
  const double gain = 2 * std::cos(angle);
  double last = 0;
  double before = 0;
  for (const double sample : windowed) before = std::exchange(last, sample + gain * last - before);
  return 4 * std::abs(last - std::polar(before, -angle)) / static_cast<double>(windowed.size());
}

struct Peak {
  int cents = 0;  // from the note
  double amplitude = 0;
};

// The strongest pitch within a semitone of a note.
inline Peak peak_near(const std::string& note, Samples samples) {
  std::vector<double> windowed(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double phase = static_cast<double>(i) / static_cast<double>(samples.size());
    windowed[i] = samples[i] * (1 - std::cos(2 * std::numbers::pi * phase)) / 2;
  }
  Peak peak;
  for (int cents = -100; cents <= 100; cents += 5) {
    const double found = amplitude(windowed, hertz(note) * std::exp2(cents / 1200.0));
    if (found > peak.amplitude) peak = {cents, found};
  }
  return peak;
}

}  // namespace mazerunner
