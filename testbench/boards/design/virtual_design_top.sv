// A virtual board that holds a user's design, with the video that its shell sends to the encoder.
module virtual_design_top
  import pins_pkg::*;
  import rig_pkg::*;
(
    input  logic      clk_i,
    input  logic      load_i,
    input  stimulus_t stimulus_i,
    output probes_t   probes_o,
    output vga_t      vga_o
);

  virtual_top u_board (.*);
  assign vga_o = u_board.u_rig.u_fpga.u_shell.vga_o;

endmodule
