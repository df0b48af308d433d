# The yardstick of `./run bench`. Verilator builds it with its own makefile, and so with its own
# default compiler options.
set(folder "${PROJECT_BINARY_DIR}/baseline")
set(sources "${CMAKE_CURRENT_SOURCE_DIR}/baseline.sv" "${CMAKE_CURRENT_SOURCE_DIR}/baseline.cpp")
add_custom_command(
  OUTPUT "${folder}/Vbaseline"
  COMMAND "${Verilator_EXECUTABLE}" --cc --exe --build --Mdir "${folder}" ${sources} -MAKEFLAGS
          "-s CXX=${CMAKE_CXX_COMPILER} LINK=${CMAKE_CXX_COMPILER} AR=${CMAKE_AR} OBJCACHE="
  DEPENDS ${sources} "${Verilator_EXECUTABLE}"
  COMMENT "Building the baseline"
  VERBATIM)
add_custom_target(baseline DEPENDS "${folder}/Vbaseline")

# Never built: it gives clang-tidy a compile command.
add_verilated_model(Vbaseline STANDALONE INLINE SOURCES baseline.sv)
add_library(baseline_for_lint OBJECT EXCLUDE_FROM_ALL baseline.cpp)
target_link_libraries(baseline_for_lint PRIVATE Vbaseline)
