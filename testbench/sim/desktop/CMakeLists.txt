# The first three run on Windows too. A file in posix/ or windows/ is for that kind of system alone.
set(own posix)
if(WIN32)
  set(own windows)
endif()

add_bench(system SOURCES system/board_ports_test.cpp system/output_file_test.cpp
                         system/save_file_test.cpp system/${own}/files_test.cpp
          LIBRARIES mazerunner_system)
target_compile_definitions(system_test PRIVATE
                           SAMPLES="${PROJECT_SOURCE_DIR}/testbench/sim/formats/samples")

add_bench(frontend
          SOURCES window/desktop_test.cpp window/input_test.cpp window/layouts_test.cpp
                  window/timing_test.cpp window/view_test.cpp
          LIBRARIES mazerunner_window)

add_bench(run NOT_SHORT SOURCES run/rewind_test.cpp run/run_test.cpp
          LIBRARIES mazerunner_run bench_support)

if(WIN32)
  target_sources(system_test PRIVATE system/windows/console_test.cpp)
  target_compile_definitions(system_test PRIVATE PROGRAM="$<TARGET_FILE:mazerunner>")
  add_dependencies(system_test mazerunner)
else()
  target_sources(system_test PRIVATE system/posix/serial_port_test.cpp)
  target_sources(frontend_test PRIVATE window/posix/sound_test.cpp)
endif()
if(CMAKE_CROSSCOMPILING)
  return()  # testbench/cross/ tests the whole program
endif()

find_package(nlohmann_json REQUIRED)
add_bench(app NOT_SHORT SOURCES mishaps_test.cpp program_test.cpp refusals_test.cpp
          LIBRARIES mazerunner_system nlohmann_json::nlohmann_json DEPENDS mazerunner_traced)
target_compile_definitions(app_test PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                           SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CMAKE="${CMAKE_COMMAND}")
