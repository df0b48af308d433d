# What benches share. First maze geometry, a driver for the menus, and bots, which need no model.
add_harness_library(bench_support dodger.cpp driver.cpp forecast.cpp lasso_bot.cpp loop.cpp maze.cpp
                    walker.cpp)
target_link_libraries(bench_support PUBLIC mazerunner_session)

# Then the program's own console with probes on its pins, and readers for its pictures.
add_harness_library(bench_rig game.cpp maze_view.cpp rig.cpp text.cpp)
target_compile_definitions(bench_rig PRIVATE MAZERUNNER_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_rig PUBLIC bench_support mazerunner_model mazerunner_formats)

# The art, font, script and tunes as C++, written again whenever one of them is edited.
set(written_header "${CMAKE_CURRENT_BINARY_DIR}/generated/rtl_written.hpp")
set(written_script "${PROJECT_SOURCE_DIR}/scripts/generate_written.py")
set(written_packages video/sprite_art_pkg.sv video/font_pkg.sv screens/script_pkg.sv
    sound/tunes_pkg.sv)
list(TRANSFORM written_packages PREPEND "${PROJECT_SOURCE_DIR}/rtl/")
add_custom_command(OUTPUT "${written_header}" DEPENDS "${written_script}" ${written_packages}
                   COMMAND "${venv_python}" -B "${written_script}" "${PROJECT_SOURCE_DIR}/rtl"
                           "${written_header}" VERBATIM)
add_custom_target(rtl_written DEPENDS "${written_header}")
add_dependencies(bench_rig rtl_written)
add_dependencies(verilate rtl_written) # clang-tidy needs every generated header
target_include_directories(bench_rig SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/generated")
