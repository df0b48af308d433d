# The toolchain that checks that the program compiles and links for a Mac with Apple's processor.
# scripts/cross/macos.sh writes the tools and the libraries' stubs.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES macos_folder)
if(NOT macos_folder)
  set(macos_folder "${CMAKE_BINARY_DIR}")
endif()
set(CMAKE_CXX_COMPILER "${macos_folder}/tools/c++")
set(CMAKE_AR "${macos_folder}/tools/ar")
set(CMAKE_RANLIB "${macos_folder}/tools/ranlib")
set(CMAKE_INSTALL_NAME_TOOL false)  # CMake asks for one, and nothing is installed

# The result is not for playing, so no time goes on optimising it. At this level Zig would add checks.
set(CMAKE_CXX_FLAGS_RELEASE "-O0 -g0 -fno-sanitize=undefined" CACHE STRING "" FORCE)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
set(CMAKE_CXX_COMPILER_LAUNCHER env)  # in place of ccache, which cannot tell one Zig from another
set(BUILD_TESTING OFF CACHE BOOL "")

set(SDL2_FILE "${macos_folder}/libraries/libSDL2.tbd")
set(SDL2_HEADERS "${macos_folder}/../sdl-source/include")
set(ZLIB_INCLUDE_DIR "${macos_folder}/libraries/include")
set(ZLIB_LIBRARY "${macos_folder}/libraries/libz.tbd")

set(CMAKE_FIND_ROOT_PATH "${macos_folder}/libraries")
include("${CMAKE_CURRENT_LIST_DIR}/only_the_target.cmake")
