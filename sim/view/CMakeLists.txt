# The program behind `./run view`. It loads a design that sim/view/builder/ has compiled.
add_harness_library(mazerunner_view design_bench.cpp lab_board.cpp memory_file.cpp power_up.cpp
                    sync_timing.cpp trial.cpp vga_tuner.cpp video_modes.cpp wiring.cpp)
target_link_libraries(mazerunner_view PUBLIC mazerunner_formats mazerunner_lab_devices)
# The loops over a line's clocks are written to be vectorised, which GCC does at -O3.
target_compile_options(mazerunner_view PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O3>)

# The window's drawing of the board, and what keys and clicks do to it.
add_harness_library(mazerunner_panel canvas.cpp panel.cpp panel_parts.cpp press_queue.cpp
                    scan_codes.cpp viewer_input.cpp)
target_link_libraries(mazerunner_panel PUBLIC mazerunner_view mazerunner_window)

find_package(CLI11 REQUIRED CONFIG)

# A design takes Verilator's runtime from the program, so that it is quick to build. This copy of
# the runtime leaves three functions to design_stops.cpp.
add_verilator_runtime(viewer_runtime verilated.cpp verilated_threads.cpp)
target_compile_definitions(viewer_runtime PRIVATE
                           VL_TIME_CONTEXT VL_USER_FINISH VL_USER_STOP VL_USER_FATAL)
add_executable(viewer design_stops.cpp host.cpp main.cpp simulator_process.cpp
               translation_check.cpp vhdl_simulation.cpp viewer_window.cpp
               $<TARGET_OBJECTS:viewer_runtime> $<TARGET_OBJECTS:verilator_fst>)
set_target_properties(viewer PROPERTIES ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/view")
target_link_libraries(viewer PRIVATE mazerunner_panel verilator_fst CLI11::CLI11 ${CMAKE_DL_LIBS})
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)  # CLI11 is slow to optimise

# Each design is compiled with these options. Reading the headers would be half of that
# work, so they are compiled here, once.
set(design_options -std=c++20 -O2 -w -Wno-narrowing -fPIC -fvisibility-inlines-hidden -fno-semantic-interposition
                   -DVL_TIME_CONTEXT -pipe "-I${PROJECT_SOURCE_DIR}/sim"
                   "-I${Verilator_INCLUDE_DIR}" "-I${Verilator_INCLUDE_DIR}/vltstd")
set(design_header "${PROJECT_BINARY_DIR}/view/design_header.hpp")
file(CONFIGURE OUTPUT "${design_header}" CONTENT [[
#include <verilated.h>

#include "view/clock_schedule.hpp"
#include "view/design.hpp"
#include "view/host.hpp"
#include "view/trigger_bits.hpp"
]])
add_custom_command(
  OUTPUT "${design_header}.gch"
  COMMAND "${CMAKE_CXX_COMPILER}" ${design_options} -x c++-header "${design_header}"
          -o "${design_header}.gch" -MD -MF "${design_header}.d"
  DEPFILE "${design_header}.d"
  DEPENDS "${design_header}" "${CMAKE_CXX_COMPILER}"
  VERBATIM)
target_sources(viewer PRIVATE "${design_header}.gch")

# For sim/view/builder/tools.py.
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/view/tools.json" CONTENT "{
  \"cmake\": \"${CMAKE_COMMAND}\",
  \"compiler\": \"${CMAKE_CXX_COMPILER}\",
  \"verilator\": \"${Verilator_EXECUTABLE}\",
  \"design_options\": \"${design_options};-include;${design_header}\",
  \"fast_engine\": $<BOOL:$<TARGET_PROPERTY:mazerunner_chip,HAS_FAST_ENGINE>>
}\n")

# Never built: it gives clang-tidy a compile command.
add_verilated_model(Vdesign TOP view_top STANDALONE INLINE TRACE SOURCES view_top.sv)
add_library(design_for_lint OBJECT EXCLUDE_FROM_ALL verilated_design.cpp)
target_link_libraries(design_for_lint PRIVATE Vdesign)
target_compile_definitions(design_for_lint PRIVATE "CLOCKS={0,1,1,0}" PICOSECONDS=1 IS_FAST=0
                           MEMORY_FILES= OWN_FOLDER=""
                           REAL_NAMES= HAS_HOST_CALLS=1 LATE_WARNINGS= SIMULATIONS= WITH_TRACE)
