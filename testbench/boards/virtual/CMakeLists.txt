# The programs behind `./run virtual`, and the benches of the whole link, which use the same boards.
include(SourcesId)
set(board_list "${PROJECT_BINARY_DIR}/virtual/boards.txt")
file(WRITE "${board_list}" "")

function(add_virtual_model model top rig)
  add_verilated_model(${model} TOP ${top} INLINE ON_DEMAND
                      SOURCES "${sources_id_sv}" ${board_shared_sources} virtual_clocks.sv ${ARGN}
                              virtual_top.sv
                      OPTIONS -DRIG=${rig} --no-assert --x-initial unique --x-assign fast -O3 -Wno-MODDUP
                              -Wfuture-PROCASSINIT)
  add_dependencies(${model}_verilate sources_id)
endfunction()

foreach(index RANGE ${last_rig})
  read_rig(${index})
  if(rig_socket STREQUAL Hdmi)
    continue()  # that is beyond what the link sees
  endif()
  list(FILTER rig_bench_sources EXCLUDE REGEX "/(pll_model|oscillator)\\.sv$")
  set(sources ${rig_board_sources} ${rig_bench_sources})
  set(model V${rig_name}_virtual)
  add_virtual_model(${model} virtual_top ${rig_top} ${sources})
  add_executable(virtual-${rig_build} EXCLUDE_FROM_ALL main.cpp)
  target_compile_definitions(virtual-${rig_build} PRIVATE
                             MODEL=${model} MODEL_CODE="${model}__all.cpp")
  target_link_libraries(virtual-${rig_build} PRIVATE ${model} mazerunner_chip)
  set_target_properties(virtual-${rig_build} PROPERTIES OUTPUT_NAME ${rig_build}
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/virtual")
  file(APPEND "${board_list}" "${rig_build}\n")

  if(rig_name STREQUAL icebreaker)
    add_virtual_model(Vfaulty_board faulty_board ${rig_top} ${sources} faulty_board.sv)
    add_dependencies(verilate ${model}_verilate Vfaulty_board_verilate)
  else()
    set_target_properties(virtual-${rig_build} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
endforeach()

add_library(faulty_board STATIC faulty_board.cpp)
target_link_libraries(faulty_board PUBLIC Vfaulty_board)
add_bench(board_check START_FIRST NOT_SHORT
          LIBRARIES faulty_board bench_support mazerunner_model)
target_compile_definitions(board_check_test PRIVATE MAZERUNNER_ROOT="${PROJECT_SOURCE_DIR}")

add_python_test(virtual port_test NOT_SHORT DEPENDS mazerunner virtual-icebreaker
                ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR}")
