# The formats of docs/formats.md, read from a stream buffer and written to strings.
# Of the model it uses only types, so it links no verilated code.
if(NOT TARGET fmt::fmt)
  find_package(fmt REQUIRED)
endif()
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

add_harness_library(mazerunner_formats png.cpp recording.cpp replay_mistakes.cpp replay_reader.cpp
                    replay_syntax.cpp save_format.cpp score_records.cpp state_log.cpp wav.cpp)
target_include_directories(mazerunner_formats SYSTEM PUBLIC "${STB_INCLUDE_DIR}")
option(MAZERUNNER_EMBED_FMT "Compile fmt in, so that the program runs with any version of it or none" OFF)
target_link_libraries(mazerunner_formats PUBLIC mazerunner_devices
                      $<IF:$<BOOL:${MAZERUNNER_EMBED_FMT}>,fmt::fmt-header-only,fmt::fmt>)
