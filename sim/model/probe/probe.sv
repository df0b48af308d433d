// Two clock domains that feed each other: enough to tell whether the fast engine works.
module probe (
    input  logic       clk_a_i,
    input  logic       clk_b_i,
    input  logic [7:0] step_i,
    output logic [7:0] mix_o
);

  logic [7:0] a_q, b_q;  // both start at 0, as in any verilated model

  always_ff @(posedge clk_a_i) a_q <= a_q + b_q + step_i;
  always_ff @(posedge clk_b_i) b_q <= b_q + a_q + 8'd1;

  assign mix_o = a_q ^ b_q ^ step_i;

endmodule
