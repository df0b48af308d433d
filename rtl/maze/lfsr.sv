// A Fibonacci LFSR that takes several steps at once, so that each draw is made of fresh bits.
module lfsr #(
    parameter int               Width        = 32,
    parameter logic [Width-1:0] Taps         = 32'hA300_0000,  // 32, 30, 26, 25: maximal length
    parameter int               StepsPerDraw = 16
) (
    input  logic             clk_i,
    input  logic             load_i,
    input  logic [Width-1:0] seed_i,  // never 0, which the register could not leave
    input  logic             draw_i,
    output logic [Width-1:0] state_o
);

  if (!Taps[Width-1]) begin : gen_check_taps
    $error("lfsr: the top bit must be a tap, or the register can fall to zero");
  end

  function automatic logic [Width-1:0] after_draw(logic [Width-1:0] state);
    for (int i = 0; i < StepsPerDraw; i++) state = {state[Width-2:0], ^(state & Taps)};
    return state;
  endfunction

  always_ff @(posedge clk_i) begin
    if (load_i) state_o <= seed_i;
    else if (draw_i) state_o <= after_draw(state_o);
  end

endmodule
