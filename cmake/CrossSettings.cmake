# What differs when a toolchain of cmake/cross/ builds the desktop program for another system.

# This system's header-only libraries, through links, so that its C library stays out of sight.
set(cross_includes "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${cross_includes}")
foreach(library asio CLI fmt stb)
  file(CREATE_LINK "/usr/include/${library}" "${cross_includes}/${library}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${cross_includes}")
set(ASIO_INCLUDE_DIR "${cross_includes}")
set(STB_INCLUDE_DIR "${cross_includes}/stb")
add_library(CLI11::CLI11 INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)
add_compile_definitions(FMT_HEADER_ONLY)

# A toolchain may name SDL2's files itself, where no CMake package describes them.
if(SDL2_FILE)
  add_library(SDL2::SDL2 INTERFACE IMPORTED)
  target_include_directories(SDL2::SDL2 INTERFACE ${SDL2_HEADERS})
  target_link_libraries(SDL2::SDL2 INTERFACE "${SDL2_FILE}")
endif()
