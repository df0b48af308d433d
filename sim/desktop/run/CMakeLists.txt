# The command line, and a session with its files. Nothing here knows SDL.
if(NOT TARGET CLI11::CLI11)
  find_package(CLI11 REQUIRED CONFIG)
endif()

add_harness_library(mazerunner_run attached_board.cpp command_line.cpp headless.cpp inputs.cpp
                    option_checks.cpp outputs.cpp run.cpp saved_flash.cpp)
target_compile_definitions(mazerunner_run PRIVATE MAZERUNNER_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazerunner_run PUBLIC mazerunner_model mazerunner_session mazerunner_system
                      PRIVATE CLI11::CLI11)
# It runs once, and optimising CLI11 takes longer than compiling the rest of this folder.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
                            SKIP_PRECOMPILE_HEADERS ON)
