# The program: its command line, and a run from its inputs to its output files.
find_package(CLI11 REQUIRED CONFIG)

add_library(mazerunner_app STATIC
            command_line.cpp headless.cpp input_script.cpp option_checks.cpp outputs.cpp
            quick_start.cpp saved_flash.cpp session.cpp signals.cpp)
target_compile_definitions(mazerunner_app PRIVATE MAZERUNNER_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazerunner_app PUBLIC mazerunner_frontend mazerunner_model
                      PRIVATE CLI11::CLI11)
# It runs once, and optimising CLI11 takes longer than compiling the rest of this folder.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(mazerunner main.cpp)
set_target_properties(mazerunner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(mazerunner PRIVATE mazerunner_app)
