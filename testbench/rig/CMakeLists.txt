# The whole core at its pins, and readers for its pictures.
add_library(bench_rig STATIC game.cpp maze_view.cpp package.cpp rig.cpp text.cpp)
target_compile_definitions(bench_rig PRIVATE MAZERUNNER_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_rig PUBLIC bench_support mazerunner_model mazerunner_formats)
set_source_files_properties(package.cpp PROPERTIES COMPILE_OPTIONS -O0) # <regex> compiles slowly
