# The yardsticks of `./run bench`. Verilator builds each with its own makefile, and so with its own
# default compiler options.
function(add_baseline name top)
  set(folder "${PROJECT_BINARY_DIR}/${name}")
  set(sources ${ARGN} "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp")
  add_custom_command(
    OUTPUT "${folder}/V${top}"
    COMMAND "${Verilator_EXECUTABLE}" --cc --exe --build --Mdir "${folder}" --top-module ${top}
            ${sources} -MAKEFLAGS
            "-s CXX=${CMAKE_CXX_COMPILER} LINK=${CMAKE_CXX_COMPILER} AR=${CMAKE_AR} OBJCACHE="
    DEPENDS ${sources} "${Verilator_EXECUTABLE}"
    COMMENT "Building ${name}"
    VERBATIM)
  add_custom_target(${name} DEPENDS "${folder}/V${top}")

  # Never built: it gives clang-tidy a compile command.
  add_verilated_model(V${top} STANDALONE INLINE SOURCES ${ARGN})
  add_library(${name}_for_lint OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(${name}_for_lint PRIVATE V${top})
endfunction()

set(course "${PROJECT_SOURCE_DIR}/examples/course")
add_baseline(baseline baseline "${CMAKE_CURRENT_SOURCE_DIR}/baseline.sv")
add_baseline(rings_baseline tt_um_rings "${course}/vga_timing.sv" "${course}/tt_um_rings.sv")
add_baseline(lab_baseline lab_baseline "${CMAKE_CURRENT_SOURCE_DIR}/lab_baseline.sv")
