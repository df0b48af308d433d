# The boards with a user's design in the game's place: the programs behind `./run virtual --design`,
# and the bench that check.sh runs. All are built on demand, from what the flow has written here.
set(design_folder "${PROJECT_SOURCE_DIR}/build/simulated-design")
set(shell_list "${rtl}/boards/design/sources.f")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${shell_list}")
file(STRINGS "${shell_list}" design_sources)
list(TRANSFORM design_sources PREPEND "${rtl}/")
list(PREPEND design_sources "${design_folder}/design_pkg.sv" "${design_folder}/wired_design.v")
list(APPEND design_sources "${design_folder}/board_shell.sv")
set(design_options -Wno-fatal -Wno-MODDUP -Wno-UNOPTFLAT -Wno-MULTIDRIVEN ${newer_waivers})

add_library(design_monitor OBJECT EXCLUDE_FROM_ALL monitor_main.cpp)
target_link_libraries(design_monitor PUBLIC mazerunner_window bench_support)

foreach(index RANGE ${last_rig})
  read_rig(${index})
  add_verilated_model(V${rig_name}_design_rig ON_DEMAND STANDALONE TOP ${rig_top}
                      SOURCES ${design_sources} ${rig_board_sources} ${rig_bench_sources}
                      OPTIONS ${rig_options} ${design_options} --timescale-override 1fs/1fs
                      PARAMETERS ${rig_parameters})
  target_link_libraries(V${rig_name}_design_rig PUBLIC verilator_timing)
  if(rig_socket STREQUAL Hdmi)
    continue()
  endif()

  if(rig_name STREQUAL icebreaker)
    set(netlist "${PROJECT_SOURCE_DIR}/build/icebreaker-design")
    add_verilated_model(Vdesign_netlist ON_DEMAND STANDALONE TOP ${rig_top}
                        SOURCES ${rig_bench_sources} "${netlist}/cells.v" "${netlist}/netlist.v"
                        OPTIONS ${rig_options} ${netlist_options})
    target_link_libraries(Vdesign_netlist PUBLIC verilator_timing)
  endif()

  list(FILTER rig_bench_sources EXCLUDE REGEX "/(pll_model|oscillator)\\.sv$")
  set(model V${rig_name}_virtual_design)
  add_verilated_model(${model} ON_DEMAND STANDALONE INLINE TOP virtual_design_top
                      SOURCES ${design_sources} ../virtual/virtual_clocks.sv ${rig_board_sources}
                              ${rig_bench_sources} ../virtual/virtual_top.sv virtual_design_top.sv
                      OPTIONS -DRIG=${rig_top} --no-assert --x-initial unique --x-assign fast -O3
                              ${design_options})
  configure_file(design_board.cpp.in ${rig_name}_design_board.cpp @ONLY)
  add_library(${rig_name}_design_board STATIC EXCLUDE_FROM_ALL ${rig_name}_design_board.cpp)
  target_link_libraries(${rig_name}_design_board PRIVATE ${model} mazerunner_chip bench_support)
  target_compile_options(${rig_name}_design_board PRIVATE -w)

  add_executable(virtual-${rig_build}-design EXCLUDE_FROM_ALL)
  target_link_libraries(virtual-${rig_build}-design PRIVATE design_monitor ${rig_name}_design_board)
  set_target_properties(${rig_name}_design_board PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  set_target_properties(virtual-${rig_build}-design PROPERTIES OUTPUT_NAME ${rig_build}-design
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/virtual")
endforeach()

add_library(design_bench OBJECT EXCLUDE_FROM_ALL pins_test.cpp play_test.cpp)
target_include_directories(design_bench SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_compile_definitions(design_bench PRIVATE DESIGN_FOLDER="${design_folder}")
target_link_libraries(design_bench PUBLIC board_benches course_screen mazerunner_link
                      GTest::gtest_main)

# One has a board with VGA and one with HDMI, and the other has them all.
function(add_design_test name pattern)
  set(model Vdesign_netlist)
  set(board icebreaker)
  configure_file(../netlist_rig.cpp.in ${name}_netlist_rig.cpp @ONLY)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}_netlist_rig.cpp)
  target_link_libraries(${name} PRIVATE design_bench icebreaker_design_board Vdesign_netlist)
  link_boards(${name} "${pattern}" _design)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benches")
endfunction()
add_design_test(design_test "(icebreaker|tangnano9k_hdmi)")
add_design_test(design_on_all_boards_test ".*")
