// A design's shared library, and the bench that it runs on.
#pragma once

#include <dlfcn.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "desktop/system/tell.hpp"
#include "view/design_bench.hpp"

namespace mazerunner {

// The library stays loaded, as Verilator's runtime may still point into it.
inline std::unique_ptr<DesignBench> load_design(const std::string& library,
                                                const BenchSettings& settings) {
  void* handle = ::dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* make = handle != nullptr ? ::dlsym(handle, kMakeDesign) : nullptr;
  if (make == nullptr) throw std::runtime_error(::dlerror());
  auto bench = std::make_unique<DesignBench>(reinterpret_cast<MakeDesign*>(make), settings);
  for (const std::string& remark : bench->remarks()) tell(remark);
  return bench;
}

}  // namespace mazerunner
