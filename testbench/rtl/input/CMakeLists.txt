add_verilated_model(Vpad_reader)
add_bench(pad_reader LIBRARIES Vpad_reader mazerunner_devices)

set(input "${PROJECT_SOURCE_DIR}/rtl/input")
add_verilated_model(Vwired_pads SOURCES "${input}/gamepad_pmod.sv" "${input}/wired_pads.sv")
add_bench(wired_pads LIBRARIES Vwired_pads mazerunner_model)
add_bench(stick LIBRARIES bench_rig)
