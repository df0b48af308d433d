// The benchmark's yardstick, written the usual way: two eval() calls a clock, and each visible
// pixel stored in a frame buffer. Usage: baseline FRAMES
#include <cstdint>
#include <string>
#include <vector>

#include "Vbaseline.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const long clocks = std::stol(argv[1]) * 420'000;

  VerilatedContext context;
  context.threads(1);
  Vbaseline model(&context);
  std::vector<std::uint16_t> pixels(std::size_t{640} * 480);

  for (long clock = 0; clock <= clocks; ++clock) {
    model.rst_i = clock == 0;
    model.clk_i = 0;
    model.eval();
    model.clk_i = 1;
    model.eval();
    if (model.visible_o != 0) pixels[model.y_o * 640 + model.x_o] = model.rgb_o;
  }
  return pixels.back() != 0 ? 0 : 1;
}
