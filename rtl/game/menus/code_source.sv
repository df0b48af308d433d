// Makes up maze codes: a running CRC of the seed and of the frames at which buttons were pressed.
//
// A board starts from the same seed every time. But nobody presses a button in just the same frame
// twice, so the codes differ, while a replay of the same presses gets the same ones.
module code_source
  import maze_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic [31:0] seed_i,
    input  logic        frame_i,
    input  logic        pressed_i,
    output code_t       code_o
);

  localparam logic [31:0] Crc32Polynomial = 32'hEDB8_8320;

  logic [31:0] history_q;

  // Idle frames feed in a 1, so that a seed of 0 moves too.
  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      history_q <= seed_i;
    end else if (frame_i) begin
      history_q <= history_q >> 1 ^ (history_q[0] == pressed_i ? Crc32Polynomial : '0);
    end
  end

  assign code_o = code_t'(history_q);

endmodule
