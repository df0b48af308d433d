# Precompiled headers that many targets share. A target takes one up with
#   target_precompile_headers(TARGET REUSE_FROM NAME)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")

# add_shared_headers(NAME header...)
function(add_shared_headers name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
  target_precompile_headers(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

set(standard_headers <algorithm> <chrono> <deque> <filesystem> <fstream> <functional> <map>
                     <memory> <optional> <random> <span> <thread>)
add_shared_headers(harness_headers ${standard_headers})

# add_harness_library(NAME source...) makes a static library with the standard headers compiled
# already. They would hide a missing #include, so a build that merges no units goes without them.
function(add_harness_library name)
  add_library(${name} STATIC ${ARGN})
  if(CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} REUSE_FROM harness_headers)
  endif()
endfunction()
