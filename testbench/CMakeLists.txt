# The benches, laid out like rtl/ and sim/. cmake/AddBench.cmake says how to add one.
include_directories("${PROJECT_SOURCE_DIR}/sim" "${CMAKE_CURRENT_SOURCE_DIR}")
add_subfolders()
