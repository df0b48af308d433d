# The harness: one library a folder. Includes are relative to this folder.
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
add_subfolders()
