// GHDL's runtime is run a cycle at a time, until the bench says that it has given the outputs.
#include "view/vhdl_simulation.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <deque>
#include <filesystem>
#include <stdexcept>

#include "view/host.hpp"

namespace mazerunner::host {
namespace {

struct Simulation {
  int (*cycle)() = nullptr;
  PortBits inputs{};
  PortBits last_inputs{};
  Outputs outputs;
  bool is_done = false;
};

std::deque<Simulation> simulations;
Simulation* current = nullptr;  // the one whose bench is running

template <typename Function>
Function* function_in(void* library, const char* name) {
  void* const address = library != nullptr ? ::dlsym(library, name) : nullptr;
  if (address == nullptr) throw std::runtime_error(::dlerror());
  return reinterpret_cast<Function*>(address);
}

// GHDL keeps a design in global variables, so each instance needs a copy of the library.
void* load_copy(const std::string& library) {
  const std::string copy = fmt::format("{}.{}.{}", library, ::getpid(), simulations.size());
  std::filesystem::copy_file(library, copy);
  void* const handle = ::dlopen(copy.c_str(), RTLD_NOW | RTLD_LOCAL);
  std::filesystem::remove(copy);
  return handle;
}

bool bit_of(const PortBits& bits, int place) {
  return (bits.at(place / 32) >> place % 32 & 1) != 0;
}

void put_bit(int place, bool value, bool known) {
  current->outputs.value.at(place / 32) |= std::uint32_t{value} << place % 32;
  current->outputs.known.at(place / 32) |= std::uint32_t{known} << place % 32;
}

}  // namespace

int start_simulation(const std::string& library, const PortBits& inputs) {
  // A board takes no notice of an assertion, and says nothing of a U in arithmetic.
  static std::array<const char*, 4> options{"ghdl", "--assert-level=none", "--ieee-asserts=disable",
                                            "--max-stack-alloc=0"};
  void* const handle = load_copy(library);
  current = &simulations.emplace_back(Simulation{
      .cycle = function_in<int()>(handle, "__ghdl_simulation_step"),
      .inputs = inputs,
      .last_inputs = inputs,
  });
  function_in<void()>(handle, "grt_init")();
  function_in<void(const char*, int, const char**)>(handle, "grt_main_options")(
      options[0], options.size(), options.data());
  if (!function_in<bool()>(handle, "grt_main_elab")()) {
    throw std::runtime_error("its elaboration has failed");
  }
  function_in<void()>(handle, "__ghdl_simulation_init")();
  return static_cast<int>(simulations.size()) - 1;
}

const Outputs& simulate(int instance, const PortBits& inputs) {
  constexpr int kNewTime = 1;  // as a cycle's result. 0 is a delta cycle, and any other the end.
  constexpr int kTooManyDeltas = 5;
  current = &simulations.at(instance);
  current->last_inputs = std::exchange(current->inputs, inputs);
  current->outputs = {};
  for (current->is_done = false; !current->is_done;) {
    const int result = current->cycle();
    if (result == kTooManyDeltas) {
      throw std::runtime_error("the design does not get past a clock, as its signals never settle");
    }
    if (result < 0 || result > kNewTime) throw std::runtime_error("the design has ended it");
  }
  ++simulators_progress;
  return current->outputs;
}

// The bench's package view_host. Its booleans and its std_ulogic are bytes.
extern "C" {

bool view_changed(int lowest, int width) {
  for (int place = lowest; place < lowest + width; ++place) {
    if (bit_of(current->inputs, place) != bit_of(current->last_inputs, place)) return true;
  }
  return false;
}

int view_get(int lowest, int width, bool has_sign) {
  std::uint32_t value = has_sign && bit_of(current->inputs, lowest + width - 1) ? ~0U : 0U;
  for (int place = lowest + width - 1; place >= lowest; --place) {
    value = value << 1U | std::uint32_t{bit_of(current->inputs, place)};
  }
  return static_cast<int>(value);
}

void view_put(int lowest, int width, int value) {
  for (int bit = 0; bit < width; ++bit) put_bit(lowest + bit, (value >> bit & 1) != 0, true);
}

void view_put_logic(int place, std::uint8_t value) {
  const char letter = std::string_view("UX01ZWLH-").at(value);
  const bool is_high = letter == '1' || letter == 'H';
  put_bit(place, is_high, is_high || letter == '0' || letter == 'L');
}

void view_done() { current->is_done = true; }

// The linker sends GHDL's calls of fopen() here.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
std::FILE* __wrap_fopen(const char* name, const char* mode) {
  return std::fopen(place_of_file(name, mode).c_str(), mode);
}

}  // extern "C"

}  // namespace mazerunner::host
