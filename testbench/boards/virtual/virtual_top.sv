// A board's rig, named by the macro RIG, on a clock from outside.
module virtual_top
  import rig_pkg::*;
(
    input  logic      clk_i,
    input  logic      load_i,      // takes the stimulus, so that other edges need not look at it
    input  stimulus_t stimulus_i,
    output probes_t   probes_o
);

  assign virtual_pkg::clock = clk_i;

  stimulus_t stimulus_q;
  always_ff @(posedge load_i) stimulus_q <= stimulus_i;

  `RIG u_rig (.stimulus_i(stimulus_q), .probes_o);

endmodule
