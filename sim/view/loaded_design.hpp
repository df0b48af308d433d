// A design's shared library, and the bench that it runs on.
#pragma once

#include <dlfcn.h>

#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>

#include "desktop/system/tell.hpp"
#include "view/design_bench.hpp"
#include "view/simulator_process.hpp"
#include "view/translation_check.hpp"

namespace mazerunner {

// The library stays loaded, as Verilator's runtime may still point into it.
inline MakeDesign* load_library(const std::string& library) {
  void* handle = ::dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* make = handle != nullptr ? ::dlsym(handle, kMakeDesign) : nullptr;
  if (make == nullptr) throw std::runtime_error(::dlerror());
  return reinterpret_cast<MakeDesign*>(make);
}

inline Wiring wiring_of(const std::string& library) {
  std::ifstream file(library + ".bench");
  return read_wiring(file);
}

// If the design is translated from VHDL, `check` records it, unless that is null.
inline DesignMaker fast_design(const std::string& library, TranslationCheck* check) {
  Wiring wiring = wiring_of(library);
  const auto start = [make = load_library(library),
                      check = wiring.is_translated ? check : nullptr] {
    std::unique_ptr<Design> design(make());
    return check != nullptr ? check->record(std::move(design)) : std::move(design);
  };
  return {start, std::move(wiring)};
}

inline DesignMaker simulated_design(const std::string& library) {
  return {[make = load_library(library)] { return make_simulated(make); }, wiring_of(library)};
}

inline std::unique_ptr<DesignBench> start_bench(const DesignMaker& maker,
                                                const BenchSettings& settings) {
  auto bench = std::make_unique<DesignBench>(maker, settings);
  for (const std::string& remark : bench->remarks()) tell(remark);
  return bench;
}

}  // namespace mazerunner
