# Files, pipes, locks, signals and serial ports, through POSIX.
add_harness_library(mazerunner_system board_ports.cpp data_folder.cpp descriptor.cpp input_file.cpp
                    output_file.cpp save_file.cpp serial_port.cpp signals.cpp)
target_link_libraries(mazerunner_system PUBLIC mazerunner_formats mazerunner_session)

# Each board's description names its USB bridge.
file(GLOB descriptions CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/boards/*/board.toml")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${descriptions})
set(bridges " ")
foreach(description IN LISTS descriptions)
  file(READ "${description}" text)
  string(REGEX MATCH "usb_interface *= *([0-9])" interface "${text}")
  set(interface "${CMAKE_MATCH_1}")
  string(REGEX MATCH "usb_id *= *.([0-9a-f:]+)" id "${text}")
  string(APPEND bridges "${CMAKE_MATCH_1}:0${interface} ")
endforeach()
target_compile_definitions(mazerunner_system PRIVATE "MAZERUNNER_USB_BRIDGES=\"${bridges}\"")
