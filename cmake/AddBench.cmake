# add_bench(NAME [SOURCES file...] [LIBRARIES target...] [DEPENDS target...] [START_FIRST]
#           [NOT_SHORT | NOT_SHORT_TESTS pattern...])
#
# Builds the GoogleTest program build/benches/NAME_test and gives its tests to ctest. SOURCES
# defaults to NAME_test.cpp. Includes are relative to sim/ and to testbench/.
#
#   DEPENDS          programs that the bench runs
#   START_FIRST      for slow tests, so that none is left to run alone at the end
#   NOT_SHORT        the short tier, a plain `./run test`, neither builds nor runs this bench
#   NOT_SHORT_TESTS  it leaves out the tests that match, as in --gtest_filter
#
# A test of the short tier has the label NAME, and any other the label NAME/all.
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
  foreach(target gtest gtest_main gmock)
    target_compile_options(${target} PRIVATE -O0 -w)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)  # it is not ours to lint
  endforeach()
else()
  find_package(GTest REQUIRED CONFIG)
endif()
include(GoogleTest)

set(bench_list "${PROJECT_BINARY_DIR}/benches.txt")  # for `./run test NAME`
file(WRITE "${bench_list}" "")

add_custom_target(short_tier)  # all that it needs built

# A bench's time is spent in the models, and GoogleTest's macros are slow to optimise.
add_library(bench_settings INTERFACE)
target_compile_options(bench_settings INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)
target_link_libraries(bench_settings INTERFACE GTest::gmock GTest::gtest_main)

# GoogleTest's headers are compiled once, for all benches.
add_shared_headers(bench_headers <gmock/gmock.h> <gtest/gtest.h> <ranges> ${standard_headers})
target_link_libraries(bench_headers PRIVATE bench_settings)

function(add_bench name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "START_FIRST;NOT_SHORT" ""
                        "SOURCES;LIBRARIES;DEPENDS;NOT_SHORT_TESTS")
  if(NOT arg_SOURCES)
    set(arg_SOURCES ${name}_test.cpp)
  endif()
  file(APPEND "${bench_list}" "${name}\n")
  set(target ${name}_test)
  add_executable(${target} ${arg_SOURCES})
  set_target_properties(${target} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benches")
  target_include_directories(${target} PRIVATE
                             "${PROJECT_SOURCE_DIR}/sim" "${PROJECT_SOURCE_DIR}/testbench")
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} bench_settings)
  target_precompile_headers(${target} REUSE_FROM bench_headers)
  if(arg_DEPENDS)
    add_dependencies(${target} ${arg_DEPENDS})
  endif()

  set(options DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_PREFIX "${name}: "
              PROPERTIES COST $<BOOL:${arg_START_FIRST}>)
  list(JOIN arg_NOT_SHORT_TESTS ":" not_short)
  if(arg_NOT_SHORT)
    set(not_short "*")
  else()
    add_dependencies(short_tier ${target})
    gtest_discover_tests(${target} TEST_FILTER "*-${not_short}" ${options} LABELS ${name})
  endif()
  if(not_short)
    gtest_discover_tests(${target} TEST_FILTER "${not_short}" ${options} LABELS ${name}/all)
  endif()
endfunction()

# add_script_test(NAME TITLE COMMAND word... [DEPENDS target...] [ENVIRONMENT name=value...]
#                 [START_FIRST] [NOT_SHORT])
#
# A test that is no GoogleTest program. `./run test NAME` builds DEPENDS and runs all of that NAME.
set(script_list "${PROJECT_BINARY_DIR}/scripts.txt")
file(WRITE "${script_list}" "")

function(add_script_test name title)
  cmake_parse_arguments(PARSE_ARGV 2 arg "START_FIRST;NOT_SHORT" "" "COMMAND;DEPENDS;ENVIRONMENT")
  if(NOT TARGET ${name}_test)
    add_custom_target(${name}_test ALL)
    file(APPEND "${script_list}" "${name}\n")
  endif()
  if(arg_DEPENDS)
    add_dependencies(${name}_test ${arg_DEPENDS})
  endif()
  set(label ${name})
  if(arg_NOT_SHORT)
    set(label ${name}/all)
  elseif(arg_DEPENDS)
    add_dependencies(short_tier ${arg_DEPENDS})
  endif()
  add_test(NAME "${name}: ${title}" COMMAND ${arg_COMMAND})
  set_tests_properties("${name}: ${title}" PROPERTIES LABELS ${label}
                       COST $<BOOL:${arg_START_FIRST}> ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

# add_python_test(NAME UNIT [VENV] [option of add_script_test...])
#
# UNIT is a unittest module in the current folder, or a class or test in it. It can import from scripts/ and
# sim/view/, and with VENV the packages of scripts/requirements/test.txt, which `./run test` installs.
set(MAZERUNNER_VENV "${PROJECT_SOURCE_DIR}/build/venv" CACHE PATH "The tests' Python packages")
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(venv_python "${MAZERUNNER_VENV}/bin/python")

function(add_python_test name unit)
  cmake_parse_arguments(PARSE_ARGV 2 arg "VENV" "" "")
  set(python "$<IF:$<BOOL:${arg_VENV}>,${venv_python},${Python3_EXECUTABLE}>")
  add_script_test(${name} ${unit} COMMAND "${python}" -B -m unittest ${unit}
                  ${arg_UNPARSED_ARGUMENTS})
  set(packages "${PROJECT_SOURCE_DIR}/scripts:${PROJECT_SOURCE_DIR}/sim/view")
  set_property(TEST "${name}: ${unit}" APPEND PROPERTY ENVIRONMENT
               "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}:${packages}")
endfunction()
