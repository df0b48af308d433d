# The toolchain for 64-bit Arm Linux, such as a Raspberry Pi's. scripts/cross/arm64.sh unpacks
# Debian's libraries for it.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)  # remarks on how older compilers passed arguments
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)

set(libraries "${CMAKE_BINARY_DIR}/libraries/usr")
set(SDL2_FILE "${libraries}/lib/aarch64-linux-gnu/libSDL2-2.0.so.0")
set(SDL2_HEADERS "${libraries}/include/SDL2" "${libraries}/include/aarch64-linux-gnu")
set(ZLIB_INCLUDE_DIR "${libraries}/include")
set(ZLIB_LIBRARY "${libraries}/lib/aarch64-linux-gnu/libz.a")

# What SDL2 needs in turn is for the system that runs the program to find.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--allow-shlib-undefined)
set(CMAKE_SKIP_RPATH ON)

set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/only_the_target.cmake")
set(BUILD_TESTING OFF CACHE BOOL "")  # its code is that of any Linux
