# docs/testing.md lists the folders, and cmake/AddBench.cmake says how to add one.
include_directories("${PROJECT_SOURCE_DIR}/sim" "${CMAKE_CURRENT_SOURCE_DIR}")

# What the boards add to the core.
file(STRINGS "${PROJECT_SOURCE_DIR}/rtl/boards/sources.f" board_shared_sources)
list(TRANSFORM board_shared_sources PREPEND "${PROJECT_SOURCE_DIR}/rtl/")

add_subfolders()
