# What any front end needs to run the game. It is given a Console, so it links no verilated code.
add_harness_library(mazerunner_session frame_counts.cpp input_script.cpp inspector.cpp menus.cpp
                    pacer.cpp maze_url.cpp pause_request.cpp quick_start.cpp rewinder.cpp
                    scope.cpp score_keeping.cpp session.cpp)
target_link_libraries(mazerunner_session PUBLIC mazerunner_devices mazerunner_formats mazerunner_link)
if(MINGW)  # its GCC 12 sees an overread in maze_url.cpp's std::string_view that is not there
  target_compile_options(mazerunner_session PRIVATE -Wno-stringop-overread)
endif()
