# The window, the keyboard, game controllers and the sound device, through SDL2.
if(NOT TARGET SDL2::SDL2)
  find_package(SDL2 REQUIRED CONFIG)
endif()
find_package(Threads REQUIRED)

add_harness_library(mazerunner_window audio_buffer.cpp audio_device.cpp controllers.cpp desktop.cpp
                    key_layout.cpp key_list.cpp key_window.cpp keyboard.cpp notices.cpp screen.cpp
                    sdl.cpp simulation.cpp text.cpp title.cpp window.cpp)
if(TARGET SDL2::SDL2)
  target_link_libraries(mazerunner_window PUBLIC SDL2::SDL2)
else()  # Ubuntu 22.04's package has variables only
  string(STRIP "${SDL2_LIBRARIES}" SDL2_LIBRARIES)
  target_include_directories(mazerunner_window SYSTEM PUBLIC ${SDL2_INCLUDE_DIRS})
  target_link_libraries(mazerunner_window PUBLIC ${SDL2_LIBRARIES})
endif()
target_link_libraries(mazerunner_window PUBLIC mazerunner_session mazerunner_system Threads::Threads)
