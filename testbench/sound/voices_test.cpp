// The synthesizer clock by clock, for errors too fine to hear through the speaker.
#include <Vsquare_voice.h>
#include <Vsynthesizer.h>
#include <gtest/gtest.h>

#include "support/module.hpp"

namespace mazerunner {
namespace {

TEST(SquareVoice, TurnsOverAfterExactlyHalfAPeriod) {
  for (const int half_period : {1, 2, 3, 1505}) {
    Module<Vsquare_voice> voice;
    voice->half_period_i = half_period;
    voice->step_i = 1;
    voice.pulse(voice->rst_i);
    for (int step = 0; step < 5 * half_period; ++step) {
      voice.clock();
      ASSERT_EQ(voice->wave_o, 1 - step / half_period % 2) << step << " of " << half_period;
    }
  }
}

// With no further frame, the first note lasts and does not fade.
double density_of_first_note(int tune) {
  constexpr int kClocks = 200'000;
  Module<Vsynthesizer> synthesizer;
  synthesizer.pulse(synthesizer->rst_i);
  synthesizer->tune_i = tune;
  synthesizer->play_i = 1;
  synthesizer.pulse(synthesizer->frame_i);
  int pulses = 0;
  for (int i = 0; i < kClocks; ++i) {
    synthesizer.clock();
    pulses += synthesizer->audio_o;
  }
  return static_cast<double>(pulses) / kClocks;
}

TEST(Synthesizer, TheLeadSwingsHalfThePinsRangeAndTheBassAQuarter) {
  constexpr int kMoveBlip = 0;  // of tunes_pkg::tune_e; it has no bass
  constexpr int kExitFanfare = 3;
  EXPECT_NEAR(density_of_first_note(kMoveBlip), 0.5 / 2, 0.005);
  EXPECT_NEAR(density_of_first_note(kExitFanfare), (0.5 + 0.25) / 2, 0.005);
}

}  // namespace
}  // namespace mazerunner
