// play_natively N <replay: writes the replay's samples and every Nth picture, counted back from its
// last, raw, into the files "sound" and "pictures". same_test.py compares the page with these.
//
// The desktop program would draw every frame to give the sound, which takes minutes.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "formats/png.hpp"
#include "formats/replay_reader.hpp"
#include "formats/wav.hpp"
#include "model/console.hpp"

namespace mazerunner {
namespace {

void write_rgb(std::ostream& file, const Picture& picture) {
  std::string bytes;
  for (const Rgb12 pixel : picture.pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) bytes += static_cast<char>(to_rgb24(pixel) >> shift);
  }
  file << bytes;
}

void play(std::size_t draw_every) {
  ReplayReader replay(*std::cin.rdbuf(), "the replay");
  std::vector<Pads> frames;
  while (const auto step = replay.next()) frames.insert(frames.end(), step->frames, step->pads);
  const auto console =
      make_console({replay.seed().value_or(1), replay.edition().value_or(Edition::FirstEdition)});

  std::ofstream sound("sound", std::ios::binary);
  std::ofstream pictures("pictures", std::ios::binary);
  std::size_t left = frames.size();
  for (const Pads& pads : frames) {
    if (--left % draw_every == 0) {
      console->run_frame(pads);
      write_rgb(pictures, console->picture());
    } else {
      console->run_frame_undrawn(pads);
    }
    sound << wav_samples(console->samples());
  }
}

}  // namespace
}  // namespace mazerunner

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  mazerunner::play(std::stoul(argv[1]));
}
