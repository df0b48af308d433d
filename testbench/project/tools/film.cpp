// film REPLAY FRAME...: writes those frames' pictures to standard output, as 24-bit RGB.
#include <cstdio>
#include <fstream>
#include <string>

#include "formats/png.hpp"
#include "session/input_script.hpp"

int main(int argc, char** argv) {
  using namespace mazerunner;
  if (argc < 3) return 2;
  std::ifstream file(argv[1]);
  ReplayReader replay(*file.rdbuf(), argv[1]);
  const auto console =
      make_console({replay.seed().value_or(1), replay.edition().value_or(Edition::FirstEdition)});
  InputScript script({}, &replay);

  for (int i = 2; i < argc; ++i) {
    while (console->state().frames <= std::stoul(argv[i])) {
      console->run_frame_undrawn(script.next(*console).value_or(Pads{}));
    }
    console->draw_last_frame();
    for (const Rgb12 pixel : console->picture().pixels) {
      for (const int shift : {16, 8, 0}) std::putchar(static_cast<int>(to_rgb24(pixel) >> shift));
    }
  }
}
