# The language standard, warnings, merged units and compiler cache that every target shares.
option(MAZERUNNER_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "An unoptimised model is too slow to play" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${MAZERUNNER_WERROR}>:-Werror>)
endif()

# GCC collects its garbage from 128 MB on, which takes an eighth of its time in these large units.
# It may wait until each processor's compiler has half of its share of the memory.
cmake_host_system_information(RESULT host QUERY TOTAL_PHYSICAL_MEMORY NUMBER_OF_LOGICAL_CORES)
list(JOIN host " / " megabytes_a_core)
math(EXPR heap_kilobytes "${megabytes_a_core} * 1024 / 2")
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=${heap_kilobytes}>)

# Most of the compiler's time goes on reading the same headers for each small file, so a target's
# files are compiled as one unit. File-local names must therefore differ within a target. Merging
# would hide a missing #include, so the sanitizers' build does not merge.
option(CMAKE_UNITY_BUILD "Compile each target's files as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
      "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"        # checkouts in different places share results
      CCACHE_DEPEND=1                               # a miss does not run the preprocessor twice
      CCACHE_SLOPPINESS=pch_defines,time_macros     # ccache needs these for a precompiled header
      "${CCACHE_PROGRAM}")
endif()
