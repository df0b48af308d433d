# The programs behind `./run virtual`, and the benches of the whole link, which use the same boards.
include(SourcesId)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
file(STRINGS "${PROJECT_SOURCE_DIR}/rtl/boards/sources.f" shared_sources)
list(TRANSFORM shared_sources PREPEND "${PROJECT_SOURCE_DIR}/rtl/")
set(board_list "${PROJECT_BINARY_DIR}/virtual/boards.txt")
file(WRITE "${board_list}" "")

function(add_virtual_model model top rig)
  add_verilated_model(${model} TOP ${top} INLINE ON_DEMAND
                      SOURCES "${sources_id_sv}" ${shared_sources} virtual_clocks.sv ${ARGN}
                              virtual_top.sv
                      OPTIONS -DRIG=${rig} --no-assert --x-initial unique --x-assign fast -O3 -Wno-MODDUP
                              -Wfuture-PROCASSINIT)
  add_dependencies(${model}_verilate sources_id)
endfunction()

function(add_rig board)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HDMI" "BUILD;FAMILY;TOP;FACTS" "SOURCES;RIG")
  if(arg_HDMI)
    return()  # that is beyond what the link sees
  endif()
  list(FILTER arg_RIG EXCLUDE REGEX "/(pll_model|oscillator)\\.sv$")
  set(model V${board}_virtual)
  add_virtual_model(${model} virtual_top ${arg_TOP} ${arg_SOURCES} ${arg_RIG})
  add_executable(virtual-${arg_BUILD} EXCLUDE_FROM_ALL main.cpp)
  target_compile_definitions(virtual-${arg_BUILD} PRIVATE
                             MODEL=${model} MODEL_CODE="${model}__all.cpp")
  target_link_libraries(virtual-${arg_BUILD} PRIVATE ${model} mazerunner_chip)
  set_target_properties(virtual-${arg_BUILD} PROPERTIES OUTPUT_NAME ${arg_BUILD}
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/virtual")
  file(APPEND "${board_list}" "${arg_BUILD}\n")

  if(board STREQUAL icebreaker)
    add_virtual_model(Vfaulty_board faulty_board ${arg_TOP} ${arg_SOURCES} ${arg_RIG} faulty_board.sv)
    add_dependencies(verilate ${model}_verilate Vfaulty_board_verilate)
  else()
    set_target_properties(virtual-${arg_BUILD} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
endfunction()

# As in ../boards, which also has CMake look again when a board is added.
execute_process(COMMAND "${Python3_EXECUTABLE}" -m flow.rigs OUTPUT_VARIABLE calls
                WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/scripts" COMMAND_ERROR_IS_FATAL ANY)
cmake_language(EVAL CODE "${calls}")

add_library(faulty_board STATIC faulty_board.cpp)
target_link_libraries(faulty_board PUBLIC Vfaulty_board)
add_bench(board_check LONG LIBRARIES faulty_board bench_support mazerunner_model)
target_compile_definitions(board_check_test PRIVATE MAZERUNNER_ROOT="${PROJECT_SOURCE_DIR}")

add_script_test(virtual "the program on a serial port" DEPENDS mazerunner virtual-icebreaker
                COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/port_test.py"
                ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts" "BUILD=${PROJECT_BINARY_DIR}")
