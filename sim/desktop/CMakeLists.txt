# The desktop program: a run, headless or in a window.
add_subfolders()

add_harness_library(mazerunner_program program.cpp)
target_link_libraries(mazerunner_program PRIVATE mazerunner_run mazerunner_window)

# For another system there is only the whole program, which can trace.
if(CMAKE_CROSSCOMPILING)
  add_executable(mazerunner main.cpp)
  set_target_properties(mazerunner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_libraries(mazerunner PRIVATE mazerunner_program mazerunner_tracing)
  target_link_options(mazerunner PRIVATE -s)  # without its symbols, the file is much smaller
  return()
endif()

# build/mazerunner lacks the traced model, so that it is quick to rebuild after an edit. It passes a
# run with --trace to the program below.
add_executable(mazerunner untraced_main.cpp)
set_target_properties(mazerunner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_definitions(mazerunner PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                           CMAKE="${CMAKE_COMMAND}")
target_link_libraries(mazerunner PRIVATE mazerunner_program)

# The whole program, which is the one installed. It is linked last, so its date shows if it is stale.
add_executable(mazerunner_traced main.cpp)
set_target_properties(mazerunner_traced PROPERTIES OUTPUT_NAME mazerunner
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/traced"
                      LINK_DEPENDS $<TARGET_FILE:mazerunner>)
add_dependencies(mazerunner_traced mazerunner)
target_link_libraries(mazerunner_traced PRIVATE mazerunner_program mazerunner_tracing)
