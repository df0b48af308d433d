# Clocks of the Tang Nano 20K; periods are in ns.
create_clock -period 7.936 [get_nets {clk_serial}]
create_clock -period 39.682 [get_nets {clk_pix}]
create_clock -period 1000 [get_nets {clk_sys}]
