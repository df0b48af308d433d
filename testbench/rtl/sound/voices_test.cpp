// The synthesizer clock by clock, for errors too fine to hear through the speaker.
#include <Vsquare_voice.h>
#include <Vsynthesizer.h>
#include <gtest/gtest.h>

#include "lib/module.hpp"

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

double density_of(int lead_half_period, int bass_half_period) {
  constexpr int kClocks = 200'000;
  Module<Vsynthesizer> synthesizer;
  synthesizer->run_i = 1;
  synthesizer->note_i = lead_half_period << 16 | bass_half_period << 5 | 1;  // notes_pkg::note_t
  synthesizer.pulse(synthesizer->rst_i);
  int pulses = 0;
  for (int i = 0; i < kClocks; ++i) {
    synthesizer.clock();
    pulses += synthesizer->audio_o;
  }
  return static_cast<double>(pulses) / kClocks;
}

TEST(Synthesizer, TheLeadSwingsHalfThePinsRangeAndTheBassAQuarter) {
  EXPECT_NEAR(density_of(447, 0), 0.5 / 2, 0.005);
  EXPECT_NEAR(density_of(752, 752), (0.5 + 0.25) / 2, 0.005);
}

// A board that waits for the PC must then go on with the sound that the simulation has.
TEST(Synthesizer, StandsStillWhileItIsNotRunAndLosesNothing) {
  Module<Vsynthesizer> steady;
  Module<Vsynthesizer> halting;
  for (Module<Vsynthesizer>* each : {&steady, &halting}) {
    Module<Vsynthesizer>& synthesizer = *each;
    synthesizer->run_i = 1;
    synthesizer->note_i = 7 << 16 | 5 << 5 | 1;
    synthesizer.pulse(synthesizer->rst_i);
  }
  for (int clock = 0; clock < 300; ++clock) {
    halting->run_i = clock % 3 != 0;
    halting.clock();
    if (halting->run_i) steady.clock();
    ASSERT_EQ(halting->audio_o, steady->audio_o) << clock;
  }
}

}  // namespace
}  // namespace mazerunner
