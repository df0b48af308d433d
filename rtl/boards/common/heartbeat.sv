// Blinks once in 64 frames while the core polls its pads, and stays lit during reset.
module heartbeat (
    input  logic clk_i,         // system clock
    input  logic rst_i,
    input  logic pad_select_i,  // one low pulse a frame
    output logic lit_o
);

  logic       pad_select_q;
  logic [5:0] frames_q;

  always_ff @(posedge clk_i) begin
    pad_select_q <= pad_select_i;
    if (rst_i) frames_q <= '0;
    else if (pad_select_q && !pad_select_i) frames_q <= frames_q + 1'b1;
  end

  assign lit_o = !frames_q[5];

endmodule
