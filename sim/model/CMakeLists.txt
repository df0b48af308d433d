# The verilated core behind the Chip and Console interfaces.
include(ProbeFastEngine)
probe_fast_engine(fast_engine)

# The committed C++ types must be those of today's packages.
file(GLOB packages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/*/*_pkg.sv")
add_custom_command(
  OUTPUT types_checked
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P
          "${PROJECT_SOURCE_DIR}/cmake/CheckGenerated.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch types_checked
  DEPENDS ${packages} rtl_types.md5
  COMMENT "Checking rtl_types.hpp"
  VERBATIM)
add_custom_target(check_types DEPENDS types_checked)
add_dependencies(check_core check_types)

# These three of Verilator's optimisations hide from the compiler what depends on the beam's phase.
set(for_speed --no-assert --savable --x-assign fast -O3 -fno-merge-cond -fno-dfg -fno-split)
set(top TOP mazerunner_sim SOURCES mazerunner_sim.sv)
add_verilated_model(Vmazerunner ${top} INLINE OPTIONS ${for_speed})
add_verilated_model(Vmazerunner_logic INLINE OPTIONS ${for_speed})
add_verilated_model(Vmazerunner_traced ${top} TRACE OPTIONS --no-assert --savable)

# The chip at its pins, which is all that some benches need.
add_library(mazerunner_chip STATIC chip.cpp status.cpp)
target_link_libraries(mazerunner_chip PUBLIC mazerunner_devices PRIVATE Vmazerunner)
set_target_properties(mazerunner_chip PROPERTIES HAS_FAST_ENGINE ${fast_engine})
# GCC would pack neighbouring signals into words, which the next edge only unpacks again.
target_compile_options(mazerunner_chip PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

add_harness_library(mazerunner_model full_console.cpp no_video_console.cpp pin_recorder.cpp
                    untraced.cpp)
target_link_libraries(mazerunner_model PUBLIC mazerunner_chip PRIVATE Vmazerunner_logic)
# The first holds a model, so it changes with the RTL. The second must stay a file of its own, which
# the linker can leave out.
set_source_files_properties(no_video_console.cpp untraced.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Slow to compile, so only programs that trace link it. It then takes the place of untraced.cpp.
add_library(mazerunner_tracing OBJECT traced_console.cpp)
target_link_libraries(mazerunner_tracing PUBLIC mazerunner_model PRIVATE Vmazerunner_traced)

foreach(target mazerunner_chip mazerunner_model mazerunner_tracing)
  target_compile_definitions(${target} PRIVATE
                             MAZERUNNER_FAST_ENGINE=$<BOOL:${fast_engine}>
                             MAZERUNNER_VERILATOR_VERSION="${Verilator_VERSION}")
endforeach()

# Never built: it gives clang-tidy a compile command for the probe.
add_verilated_model(Vprobe STANDALONE INLINE SOURCES probe/probe.sv)
add_library(probe_for_lint OBJECT EXCLUDE_FROM_ALL probe/probe.cpp)
target_link_libraries(probe_for_lint PRIVATE Vprobe)
