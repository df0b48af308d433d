# add_verilated_model(NAME [TOP module] [SOURCES file...] [PARAMETERS Name=value...]
#                     [OPTIONS verilator-option...] [STANDALONE] [TRACE] [INLINE])
#
# Makes the library NAME, holding the class NAME from the header NAME.h. So
#   add_verilated_model(Vlfsr)
#   add_bench(lfsr LIBRARIES Vlfsr)
# is all that a bench of the module `lfsr` needs. Assertions are on.
#
#   TOP         the module; by default NAME without its leading V
#   SOURCES     read after the core's files, or with STANDALONE in their place
#   TRACE       can write FST waveforms
#   INLINE      compiles nothing: one source file includes NAME__all.cpp, so that the compiler sees
#               the model and its clock loop together; it has the functions of DirectEdges.cmake
#   ON_DEMAND   is left out of the `verilate` target, because its sources may not exist yet; they are
#               generated, so they get no warnings
#
# Unlike Verilator's own verilate(), this runs at build time, only for the models that are needed,
# and compiles the runtime once for all of them.
find_package(Verilator MODULE REQUIRED)
include(SharedHeaders)
include(VerilatorStep)

set(verilator_libraries "")
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  list(APPEND verilator_libraries Threads::Threads)
  # With Clang, the runtime calls into libatomic on systems that have one.
  include(CheckLinkerFlag)
  check_linker_flag(CXX -latomic HAVE_LIBATOMIC)
  if(HAVE_LIBATOMIC)
    list(APPEND verilator_libraries atomic)
  endif()
endif()

option(MAZERUNNER_WAVES "Wrap every model in testbench/lib/waves.hpp" OFF)
option(MAZERUNNER_COVERAGE "Have every model record the lines it reaches, for ./run coverage" OFF)

set(core_list "${PROJECT_SOURCE_DIR}/rtl/sources.f")
file(STRINGS "${core_list}" core_sources)
list(TRANSFORM core_sources PREPEND "${PROJECT_SOURCE_DIR}/rtl/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${core_list}")

# The core is checked once, before any model of it, so that each message shows once.
file(GLOB waivers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/rtl/*.vlt")
add_verilator_step(check_core COMMENT "Checking the RTL" SOURCES ${waivers} ${core_sources}
                   WARN_ABOUT ${core_sources}
                   ARGUMENTS --lint-only -Wall -Wfuture-PROCASSINIT --assert --top-module mazerunner)

# For Verilator's code, which is not ours to mend, and gains little from -O2.
set(model_options "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-w;-O1>")

function(add_verilator_runtime name)
  list(TRANSFORM ARGN PREPEND "${Verilator_INCLUDE_DIR}/")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC
                             "${Verilator_INCLUDE_DIR}" "${Verilator_INCLUDE_DIR}/vltstd")
  target_compile_options(${name} PRIVATE "${model_options}")
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # it is not ours to lint
endfunction()

add_verilator_runtime(verilator_runtime verilated.cpp verilated_save.cpp verilated_threads.cpp)
target_link_libraries(verilator_runtime PUBLIC ${verilator_libraries})
# Without this, the runtime wants the program to define sc_time_stamp() where weak symbols fail.
target_compile_definitions(verilator_runtime PUBLIC VL_TIME_CONTEXT)

add_verilator_runtime(verilator_timing verilated_timing.cpp)
target_link_libraries(verilator_timing PUBLIC verilator_runtime)

add_verilator_runtime(verilator_coverage verilated_cov.cpp)
target_sources(verilator_coverage PRIVATE "${CMAKE_CURRENT_LIST_DIR}/save_coverage.cpp")
set_target_properties(verilator_coverage PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS ON)
target_link_libraries(verilator_coverage PUBLIC verilator_runtime)
target_compile_definitions(verilator_coverage PUBLIC MAZERUNNER_COVERAGE)

add_verilator_runtime(verilator_fst verilated_fst_c.cpp)
target_link_libraries(verilator_fst PUBLIC verilator_runtime)
# The FST writer that Verilator bundles stores unaligned words on purpose on x86.
target_compile_options(verilator_fst PRIVATE
                       $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-sanitize=alignment>)
if(NOT EMSCRIPTEN)
  find_package(ZLIB REQUIRED)
  target_link_libraries(verilator_fst PUBLIC ZLIB::ZLIB)
endif()
# Newer versions bring no copy of LZ4.
if(NOT EMSCRIPTEN AND NOT EXISTS "${Verilator_INCLUDE_DIR}/gtkwave/lz4.c")
  find_path(LZ4_INCLUDE_DIR lz4.h REQUIRED)
  find_library(LZ4_LIBRARY lz4 REQUIRED)
  target_include_directories(verilator_fst SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}")
  target_link_libraries(verilator_fst PUBLIC "${LZ4_LIBRARY}")
endif()

add_shared_headers(model_headers <verilated.h>)
target_link_libraries(model_headers PRIVATE verilator_runtime)
target_compile_options(model_headers PRIVATE "${model_options}")

# Every model's headers, without compiling anything: what clang-tidy needs.
add_custom_target(verilate)

function(add_verilated_model name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STANDALONE;TRACE;INLINE;ON_DEMAND" "TOP"
                        "SOURCES;PARAMETERS;OPTIONS")
  if(NOT arg_TOP)
    string(REGEX REPLACE "^V" "" arg_TOP ${name})
  endif()
  set(sources "")
  if(NOT arg_STANDALONE)
    set(sources ${core_sources})
  endif()
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    list(APPEND sources "${source}")
  endforeach()
  list(REMOVE_DUPLICATES sources)
  list(TRANSFORM arg_PARAMETERS PREPEND -G)

  set(arguments --top-module ${arg_TOP} --assert ${arg_PARAMETERS})
  set(own_sources "")
  if(arg_ON_DEMAND)
    list(APPEND arguments -Wno-lint)
  else()
    # A file outside the core gets its warnings from the first model that reads it.
    get_property(taken GLOBAL PROPERTY verilated_sources)
    set(own_sources ${sources})
    list(REMOVE_ITEM own_sources ${core_sources} ${taken})
    set_property(GLOBAL APPEND PROPERTY verilated_sources ${own_sources})
  endif()
  set(runtime verilator_runtime)
  set(wrapper "")
  if(MAZERUNNER_WAVES AND NOT arg_TRACE)
    set(wrapper "${PROJECT_SOURCE_DIR}/testbench/lib/waves.hpp")
  endif()
  if(arg_TRACE OR MAZERUNNER_WAVES)
    list(APPEND arguments --trace-fst --trace-structs --no-trace-params)
    list(APPEND runtime verilator_fst)
  endif()
  if(MAZERUNNER_COVERAGE)
    # Splitting a process can part a counter from the function call that guards it.
    # These come last, because -O3 would undo them.
    list(REMOVE_ITEM arg_OPTIONS --savable)  # see model_bytes.hpp
    list(APPEND arg_OPTIONS --coverage-line -fno-split -fno-reorder)
    list(APPEND runtime verilator_coverage)
  endif()

  set(folder "${PROJECT_BINARY_DIR}/verilated/${name}")
  add_verilator_step(${name}_verilate COMMENT "Verilating ${name}" MODEL ${name} WRAPPER "${wrapper}"
                     DIRECT_EDGES ${arg_INLINE} SOURCES ${sources} WARN_ABOUT ${own_sources}
                     ARGUMENTS ${arguments} ${arg_OPTIONS})
  if(NOT arg_STANDALONE)
    add_dependencies(${name}_verilate check_core)
  endif()
  if(NOT arg_ON_DEMAND)
    add_dependencies(verilate ${name}_verilate)
  endif()

  if(arg_INLINE)
    add_library(${name} INTERFACE)
    set(scope INTERFACE)
  else()
    add_library(${name} STATIC EXCLUDE_FROM_ALL "${folder}/${name}__all.cpp")
    target_compile_options(${name} PRIVATE "${model_options}")
    target_precompile_headers(${name} REUSE_FROM model_headers)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    set(scope PUBLIC)
  endif()
  add_dependencies(${name} ${name}_verilate)
  target_include_directories(${name} SYSTEM ${scope} "${folder}")
  target_link_libraries(${name} ${scope} ${runtime})
endfunction()
