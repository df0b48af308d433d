// The yardstick of `./run view` for a design with a divided clock: the usual loop, with two eval()
// calls a clock and a frame buffer. Usage: lab_baseline PICTURE.ppm FRAMES
#include <fstream>
#include <string>

#include "Vlab_baseline.h"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  VerilatedContext context;
  context.threads(1);
  Vlab_baseline model(&context);
  std::string pixels(std::size_t{3} * 640 * 480, '\0');
  const auto run_pixel = [&model] {
    for (int clock = 0; clock < 4; ++clock) {
      model.clk_100mhz = 0;
      model.eval();
      model.clk_100mhz = 1;
      model.eval();
    }
  };

  model.eval();
  // A monitor misses the first frame, which has no vsync before it.
  for (int frame = std::stoi(argv[2]); frame >= 0; --frame) {
    for (int y = 0; y < 525; ++y) {
      for (int x = 0; x < 800; ++x, run_pixel()) {
        for (int channel = 0; channel < 3 && x < 640 && y < 480; ++channel) {
          pixels[3 * (640 * y + x) + channel] =
              static_cast<char>(17 * (model.rgb >> (8 - 4 * channel) & 15));
        }
      }
    }
  }
  std::ofstream(argv[1], std::ios::binary) << "P6 640 480 255\n" << pixels;
}
