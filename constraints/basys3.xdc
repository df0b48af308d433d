# Pins and clocks of the Basys 3.

set_property CFGBVS VCCO [current_design]
set_property CONFIG_VOLTAGE 3.3 [current_design]
set_property CONFIG_MODE SPIx4 [current_design]
set_property BITSTREAM.CONFIG.CONFIGRATE 33 [current_design]
set_property BITSTREAM.GENERAL.COMPRESS TRUE [current_design]

# Vivado derives the pixel clock from the MMCM's settings.
create_clock -name clk_100mhz -period 10 [get_ports {clk_100mhz_i}]
create_generated_clock -name clk_sys -divide_by 32 \
  -source [get_pins {u_shell/divider_q_reg[4]/C}] [get_pins {u_shell/divider_q_reg[4]/Q}]

# The core needs no fixed phase between the two clocks. But a word that crosses in `handshake` must
# arrive before its request is through the synchroniser, so each path is held to one pixel clock.
# Declaring the clocks asynchronous would override that bound.
set clk_pix [get_clocks -of_objects [get_pins {u_clocks/u_mmcm/CLKOUT1}]]
set_max_delay -datapath_only -from [get_clocks clk_sys] -to $clk_pix 39
set_max_delay -datapath_only -from $clk_pix -to [get_clocks clk_sys] 39

set_property -dict {PACKAGE_PIN W5 IOSTANDARD LVCMOS33} [get_ports {clk_100mhz_i}]

# Buttons, switches and LED 0
set_property -dict {PACKAGE_PIN T18 IOSTANDARD LVCMOS33} [get_ports {button_up_i}]
set_property -dict {PACKAGE_PIN U17 IOSTANDARD LVCMOS33} [get_ports {button_down_i}]
set_property -dict {PACKAGE_PIN W19 IOSTANDARD LVCMOS33} [get_ports {button_left_i}]
set_property -dict {PACKAGE_PIN T17 IOSTANDARD LVCMOS33} [get_ports {button_right_i}]
set_property -dict {PACKAGE_PIN U18 IOSTANDARD LVCMOS33} [get_ports {button_centre_i}]
set_property -dict {PACKAGE_PIN V17 IOSTANDARD LVCMOS33} [get_ports {switch0_i}]
set_property -dict {PACKAGE_PIN V16 IOSTANDARD LVCMOS33} [get_ports {switch1_i}]
set_property -dict {PACKAGE_PIN W16 IOSTANDARD LVCMOS33} [get_ports {switch2_i}]
set_property -dict {PACKAGE_PIN R2 IOSTANDARD LVCMOS33} [get_ports {switch15_i}]
set_property -dict {PACKAGE_PIN U16 IOSTANDARD LVCMOS33} [get_ports {led_o}]

# VGA
set_property -dict {PACKAGE_PIN G19 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[0]}]
set_property -dict {PACKAGE_PIN H19 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[1]}]
set_property -dict {PACKAGE_PIN J19 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[2]}]
set_property -dict {PACKAGE_PIN N19 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[3]}]
set_property -dict {PACKAGE_PIN J17 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[0]}]
set_property -dict {PACKAGE_PIN H17 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[1]}]
set_property -dict {PACKAGE_PIN G17 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[2]}]
set_property -dict {PACKAGE_PIN D17 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[3]}]
set_property -dict {PACKAGE_PIN N18 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[0]}]
set_property -dict {PACKAGE_PIN L18 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[1]}]
set_property -dict {PACKAGE_PIN K18 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[2]}]
set_property -dict {PACKAGE_PIN J18 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[3]}]
set_property -dict {PACKAGE_PIN P19 IOSTANDARD LVCMOS33} [get_ports {vga_hsync_no}]
set_property -dict {PACKAGE_PIN R19 IOSTANDARD LVCMOS33} [get_ports {vga_vsync_no}]

# JA: pad 1 and audio
set_property -dict {PACKAGE_PIN G3 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[0]}]
set_property -dict {PACKAGE_PIN H2 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[1]}]
set_property -dict {PACKAGE_PIN G2 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[2]}]
set_property -dict {PACKAGE_PIN J2 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[3]}]
set_property -dict {PACKAGE_PIN L2 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[4]}]
set_property -dict {PACKAGE_PIN J1 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad1_i[5]}]
set_property -dict {PACKAGE_PIN K2 IOSTANDARD LVCMOS33} [get_ports {pad1_select_o}]
set_property -dict {PACKAGE_PIN H1 IOSTANDARD LVCMOS33} [get_ports {audio_o}]

# JB: pad 2
set_property -dict {PACKAGE_PIN C16 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[0]}]
set_property -dict {PACKAGE_PIN C15 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[1]}]
set_property -dict {PACKAGE_PIN B16 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[2]}]
set_property -dict {PACKAGE_PIN B15 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[3]}]
set_property -dict {PACKAGE_PIN A16 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[4]}]
set_property -dict {PACKAGE_PIN A14 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {pad2_i[5]}]
set_property -dict {PACKAGE_PIN A17 IOSTANDARD LVCMOS33} [get_ports {pad2_select_o}]

# JC: the Gamepad Pmod
set_property -dict {PACKAGE_PIN L17 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {gamepad_pmod_i[0]}]
set_property -dict {PACKAGE_PIN M19 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {gamepad_pmod_i[1]}]
set_property -dict {PACKAGE_PIN P17 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {gamepad_pmod_i[2]}]

# The USB serial port
set_property -dict {PACKAGE_PIN B18 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {uart_rx_i}]
set_property -dict {PACKAGE_PIN A18 IOSTANDARD LVCMOS33} [get_ports {uart_tx_o}]

# The configuration flash; its clock goes through STARTUPE2
set_property -dict {PACKAGE_PIN K19 IOSTANDARD LVCMOS33} [get_ports {flash_cs_no}]
set_property -dict {PACKAGE_PIN D18 IOSTANDARD LVCMOS33} [get_ports {flash_mosi_o}]
set_property -dict {PACKAGE_PIN G18 IOSTANDARD LVCMOS33} [get_ports {flash_wp_no}]
set_property -dict {PACKAGE_PIN F18 IOSTANDARD LVCMOS33} [get_ports {flash_hold_no}]
set_property -dict {PACKAGE_PIN D19 IOSTANDARD LVCMOS33 PULLUP true} [get_ports {flash_miso_i}]
