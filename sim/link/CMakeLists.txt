# The PC's side of the serial link, apart from the port itself.
include(SourcesId)
add_harness_library(mazerunner_link board_link.cpp board_mirror.cpp key_sender.cpp packets.cpp
                    pad_queue.cpp reset_watch.cpp verdict.cpp "${sources_id_cpp}")
add_dependencies(mazerunner_link sources_id)
target_link_libraries(mazerunner_link PUBLIC mazerunner_formats)
