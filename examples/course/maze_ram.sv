// A word for each cell of the maze. An address is {row, column}, four bits each.
// It has one port that writes and one that reads, like a block RAM, so synthesis can use one.
module maze_ram #(
    parameter int Width = 4
) (
    input  logic             clk,
    input  logic             write,
    input  logic [7:0]       write_address,
    input  logic [Width-1:0] write_data,
    input  logic [7:0]       read_address,
    output logic [Width-1:0] read_data       // of the address in the clock before
);

  logic [Width-1:0] words[256];

  always_ff @(posedge clk) begin
    if (write) words[write_address] <= write_data;
    read_data <= words[read_address];
  end

endmodule
