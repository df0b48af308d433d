// A block RAM for the wavefront. It does not read while it writes, because RAMs differ in what they
// give when both ports have one address.
module wavefront_ram #(
    parameter int AddressBits = 8,
    parameter int Width       = 8
) (
    input  logic                   clk_i,
    input  logic                   write_i,
    input  logic [AddressBits-1:0] write_at_i,
    input  logic [Width-1:0]       word_i,
    input  logic                   read_i,
    input  logic [AddressBits-1:0] read_at_i,
    output logic [Width-1:0]       word_o
);

  logic [Width-1:0] words[2**AddressBits];

  always_ff @(posedge clk_i) begin
    if (write_i) words[write_at_i] <= word_i;
    else if (read_i) word_o <= words[read_at_i];
  end

endmodule
