# docs/testing.md lists the folders, and cmake/AddBench.cmake says how to add one.
include_directories("${PROJECT_SOURCE_DIR}/sim" "${CMAKE_CURRENT_SOURCE_DIR}")

# What the boards add to the core.
file(STRINGS "${PROJECT_SOURCE_DIR}/rtl/boards/sources.f" board_shared_sources)
list(TRANSFORM board_shared_sources PREPEND "${PROJECT_SOURCE_DIR}/rtl/")

if(CMAKE_CROSSCOMPILING)  # the benches of what differs between systems, for `./run cross --test`
  foreach(folder lib rtl/link sim/desktop)
    add_subdirectory(${folder})
  endforeach()
else()
  add_subfolders()
endif()
