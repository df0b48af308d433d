# What is plugged into the chip. Nothing here knows Verilator or SDL.
add_harness_library(mazerunner_devices genesis_pad.cpp speaker.cpp spi_flash.cpp vga_monitor.cpp)
target_include_directories(mazerunner_devices PUBLIC "${PROJECT_SOURCE_DIR}/sim")
# The monitor's and the speaker's loops are written to be vectorised, which GCC does at -O3.
target_compile_options(mazerunner_devices PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O3>)

# What a lab board has. Only the viewer needs these.
add_harness_library(mazerunner_lab_devices EXCLUDE_FROM_ALL lamps.cpp ps2_device.cpp
                    ps2_mouse.cpp ps2_port.cpp serial_terminal.cpp)
target_include_directories(mazerunner_lab_devices PUBLIC "${PROJECT_SOURCE_DIR}/sim")
