# The desktop program: a run, headless or in a window.
add_subfolders()

add_executable(mazerunner main.cpp)
set_target_properties(mazerunner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(mazerunner PRIVATE mazerunner_run mazerunner_window)
