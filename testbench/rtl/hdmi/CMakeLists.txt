add_verilated_model(Vhdmi_encoder SOURCES ${board_shared_sources} OPTIONS -Wfuture-PROCASSINIT)
add_bench(hdmi LIBRARIES Vhdmi_encoder hdmi_receiver mazerunner_model)
