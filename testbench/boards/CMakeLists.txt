# Benches of the board layer: its modules, each board's top at its pins, and the iCE40 netlists.
set(rtl "${PROJECT_SOURCE_DIR}/rtl")
set(newer_waivers -Wfuture-PROCASSINIT)  # 5.006 refuses a waiver that it does not know

foreach(module power_on_reset heartbeat)
  add_verilated_model(V${module} STANDALONE OPTIONS ${newer_waivers}
                      SOURCES "${rtl}/common/synchronizer.sv" "${rtl}/boards/common/${module}.sv")
endforeach()
add_verilated_model(Vgamepad_pmod_sender STANDALONE
                    SOURCES "${rtl}/common/pins_pkg.sv" "${rtl}/boards/design/gamepad_pmod_sender.sv")
add_bench(board_modules
          SOURCES power_on_reset_test.cpp heartbeat_test.cpp gamepad_pmod_sender_test.cpp
          LIBRARIES Vpower_on_reset Vheartbeat Vgamepad_pmod_sender)

# The rigs run in real time, so that the PLLs' settings decide the clocks.
set(rig_options --timing --timescale 1fs/1fs --x-initial unique -O3 ${newer_waivers})
set(netlist_options --x-assign unique -Wno-MODDUP --timescale-override 1fs/1fs
                    -DNO_ICE40_DEFAULT_ASSIGNMENTS)

add_harness_library(hdmi_receiver hdmi_receiver.cpp)

add_harness_library(board_benches on_bench.cpp video_receiver.cpp)
target_link_libraries(board_benches PUBLIC mazerunner_model hdmi_receiver)

# One element of an array in board_facts.cpp.
set(facts_template [[
      BoardFacts{.name = "@rig_name@", .make_rig = make_rig<V@rig_name@@variant@_rig>,
                 .socket = VideoSocket::@rig_socket@, .pixel_mhz = @rig_pixel_mhz@,
                 .colour_bits = @rig_colour_mask@, .pad_ports = @rig_pad_ports@,
                 .has_buttons = bool{@rig_buttons@}, .has_gamepad_pmod = bool{@rig_gamepad_pmod@},
                 .has_i2s = bool{@rig_i2s@}, .has_snap_off = bool{@rig_snap_off@}},
]])

# Gives a program the all_boards() and hdmi_boards() of board_facts.hpp, with the rigs whose names
# match a pattern. Each rig holds a whole core, so a program takes only those that it runs. A third
# argument, `_design`, asks for the rigs that hold a user's design.
function(link_boards target pattern)
  set(variant "${ARGN}")
  foreach(index RANGE ${last_rig})
    read_rig(${index})
    if(NOT rig_name MATCHES "^${pattern}$")
      continue()
    endif()
    string(CONFIGURE "${facts_template}" facts @ONLY)
    string(APPEND rig_includes "#include <V${rig_name}${variant}_rig.h>\n")
    if(rig_socket STREQUAL Hdmi)
      string(APPEND hdmi_rig_facts "${facts}")
    else()
      string(APPEND rig_facts "${facts}")
    endif()
    target_link_libraries(${target} PRIVATE V${rig_name}${variant}_rig)
  endforeach()
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/board_facts.cpp.in" ${target}_facts.cpp @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}_facts.cpp")
endfunction()

# `./run netlist` writes a netlist and Yosys's models of its cells, then builds one of these.
add_library(netlist_bench OBJECT EXCLUDE_FROM_ALL netlist_test.cpp)
target_link_libraries(netlist_bench PUBLIC board_benches GTest::gtest_main)

function(add_netlist_test board build top)
  set(model V${board}_netlist)
  set(folder "${PROJECT_SOURCE_DIR}/build/${build}")
  # The PLL and pin models come first, and so replace Yosys's empty and tri-state ones.
  add_verilated_model(${model} ON_DEMAND STANDALONE TOP ${top}
                      SOURCES ${ARGN} "${folder}/cells.v" "${folder}/netlist.v"
                      OPTIONS ${rig_options} ${netlist_options})
  target_link_libraries(${model} PUBLIC verilator_timing)

  configure_file(netlist_rig.cpp.in ${board}_netlist_rig.cpp @ONLY)
  add_executable(${build}_netlist_test EXCLUDE_FROM_ALL ${board}_netlist_rig.cpp)
  target_link_libraries(${build}_netlist_test PRIVATE netlist_bench ${model})
  link_boards(${build}_netlist_test ${board})
  set_target_properties(${build}_netlist_test ${model} PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benches")
endfunction()

file(GLOB described CONFIGURE_DEPENDS "${rtl}/boards/*/board.toml")
file(GLOB new_files_matter CONFIGURE_DEPENDS "${rtl}/boards/*/*.sv" rigs/*.sv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${described}
             "${rtl}/boards/sources.f" "${PROJECT_SOURCE_DIR}/scripts/flow/rigs.py")

# Each board gets the library V${rig_name}_rig.
include(Rigs)
foreach(index RANGE ${last_rig})
  read_rig(${index})
  add_verilated_model(V${rig_name}_rig TOP ${rig_top} OPTIONS ${rig_options} PARAMETERS ${rig_parameters}
                      SOURCES ${board_shared_sources} ${rig_board_sources} ${rig_bench_sources})
  target_link_libraries(V${rig_name}_rig PUBLIC verilator_timing)
  if(rig_family STREQUAL ice40)
    add_netlist_test(${rig_name} ${rig_build} ${rig_top} ${rig_bench_sources})
  endif()
endforeach()

add_bench(boards NOT_SHORT LIBRARIES board_benches)
link_boards(boards_test ".*")

# The short tier's board is the iCEBreaker, as no other bench has its single-port copy of the maze.
add_bench(one_board SOURCES boards_test.cpp LIBRARIES board_benches)
link_boards(one_board_test icebreaker)

add_subfolders()
