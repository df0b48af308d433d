video/test_pattern.sv
video/tmds_encoder.sv
video/dvi_encoder.sv
video/tmds_gearbox.sv
boards/common/power_on_reset.sv
boards/common/heartbeat.sv
boards/common/board_shell.sv
