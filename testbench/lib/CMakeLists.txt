# What benches share. First maze geometry, a driver for the menus, and bots, which need no model.
add_harness_library(bench_support dodger.cpp driver.cpp forecast.cpp lasso_bot.cpp loop.cpp maze.cpp
                    walker.cpp)
target_link_libraries(bench_support PUBLIC mazerunner_session)

# Then the program's own console with probes on its pins, and readers for its pictures.
add_harness_library(bench_rig game.cpp maze_view.cpp package.cpp rig.cpp text.cpp)
target_compile_definitions(bench_rig PRIVATE MAZERUNNER_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_rig PUBLIC bench_support mazerunner_model mazerunner_formats)
# <regex> is slow to optimise.
set_source_files_properties(package.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
