// In a coverage build, each model calls this as it is destroyed; RunVerilator.cmake adds the call.
#include <unistd.h>
#include <verilated.h>
#include <verilated_cov.h>

#include <atomic>
#include <cstdlib>
#include <string>

void save_coverage(VerilatedContext& context) {
  static std::atomic<int> models = 0;
  if (const char* folder = std::getenv("MAZERUNNER_COVERAGE_FOLDER")) {
    const std::string name = std::to_string(getpid()) + "-" + std::to_string(models++);
    context.coveragep()->write((std::string(folder) + "/" + name + ".dat").c_str());
  }
  context.coveragep()->clear();  // it points into the model
}
