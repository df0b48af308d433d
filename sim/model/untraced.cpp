// What a program gets that does not link mazerunner_tracing.
#include <stdexcept>

#include "model/console.hpp"

namespace mazerunner {

std::unique_ptr<Console> make_traced_console(PowerUp /*power_up*/, const TraceRequest& /*trace*/) {
  throw std::runtime_error("this program is not linked with mazerunner_tracing");
}

}  // namespace mazerunner
