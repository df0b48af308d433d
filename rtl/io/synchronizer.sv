// Brings signals from outside a clock's domain into it. Each bit arrives on its own.
module synchronizer #(
    parameter int Width = 1
) (
    input  logic             clk_i,
    input  logic [Width-1:0] async_i,
    output logic [Width-1:0] sync_o
);

  logic [Width-1:0] unsettled_q;

  always_ff @(posedge clk_i) begin
    sync_o      <= unsettled_q;
    unsettled_q <= async_i;
  end

endmodule
