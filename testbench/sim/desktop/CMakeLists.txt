find_package(nlohmann_json REQUIRED)

add_bench(system
          SOURCES system/serial_port_test.cpp system/output_file_test.cpp system/save_file_test.cpp
          LIBRARIES mazerunner_system)
target_compile_definitions(system_test PRIVATE
                           SAMPLES="${PROJECT_SOURCE_DIR}/testbench/sim/formats/samples")

add_bench(frontend
          SOURCES window/desktop_test.cpp window/input_test.cpp window/layouts_test.cpp
                  window/sound_test.cpp window/timing_test.cpp window/view_test.cpp
          LIBRARIES mazerunner_window)

add_bench(app NOT_SHORT
          SOURCES mishaps_test.cpp program_test.cpp refusals_test.cpp run/rewind_test.cpp
                  run/run_test.cpp
          LIBRARIES mazerunner_run bench_support nlohmann_json::nlohmann_json DEPENDS mazerunner_traced)
target_compile_definitions(app_test PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                           SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" CMAKE="${CMAKE_COMMAND}")
