# The harness: one library a folder. Includes are relative to this folder, and
# testbench/project/structure/folders.py says which folder may include from which.
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
if(EMSCRIPTEN)
  foreach(folder devices model formats link session web)
    add_subdirectory(${folder})
  endforeach()
elseif(CMAKE_CROSSCOMPILING)
  foreach(folder devices model formats link session desktop)
    add_subdirectory(${folder})
  endforeach()
else()
  add_subfolders()
endif()
