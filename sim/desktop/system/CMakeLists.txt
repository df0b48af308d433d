# Files, pipes, locks, signals and serial ports. The headers here are the interface, and posix/ and
# windows/ each have a file of the same name for every part that differs between systems.
set(own_parts data_folder.cpp descriptor.cpp files.cpp port_access.cpp signals.cpp terminal.cpp
              usb_ports.cpp)
set(own_folder posix)
if(WIN32)
  set(own_folder windows)
endif()
list(TRANSFORM own_parts PREPEND ${own_folder}/)
add_harness_library(mazerunner_system board_ports.cpp input_file.cpp output_file.cpp save_file.cpp
                    serial_port.cpp ${own_parts})

find_path(ASIO_INCLUDE_DIR asio/serial_port.hpp REQUIRED)
find_package(Threads REQUIRED)
target_include_directories(mazerunner_system SYSTEM PRIVATE "${ASIO_INCLUDE_DIR}")
target_link_libraries(mazerunner_system PUBLIC mazerunner_formats mazerunner_session Threads::Threads)
if(WIN32)
  # Windows 10, and only the part of its header that is in use: the rest would clash with Asio.
  target_compile_definitions(mazerunner_system PRIVATE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  target_link_libraries(mazerunner_system PUBLIC setupapi ws2_32)
  set_target_properties(mazerunner_system PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
# This code waits for the system, and optimising Asio takes longer than compiling all the rest.
target_compile_options(mazerunner_system PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)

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
