// The pixel side's copy of the walls and chalk RAMs. It follows their writes, which all come in the
// vertical blank.
module maze_copy
  import maze_pkg::*;
#(
    // Keep it in RAMs with one port and one clock, such as the iCE40's SPRAMs, which frees eight
    // block RAMs there. The pixel clock must then never stop, or writes are lost.
    parameter bit SinglePort = 1'b0
) (
    input  logic        clk_game_i,
    input  maze_write_t write_i,
    input  logic        clk_pix_i,
    input  logic        rst_game_i,
    input  logic        rst_pix_i,
    input  logic        read_i,
    input  cell_t       at_i,
    output sides_t      open_sides_o,  // for the clock after the read
    output sides_t      chalk_o
);

  if (SinglePort && pins_pkg::PixelsPerSystemClock < 8) begin : gen_check_clocks
    $error("maze_copy: with one port, the pixel clock must be at least eight times as fast");
  end

  if (SinglePort) begin : gen_single_port
    logic writes;
    maze_write_t write;
    handshake #(
        .Width       ($bits(maze_write_t)),
        .FastReceiver(1'b1)
    ) u_handshake (
        .clk_send_i   (clk_game_i),
        .rst_send_i   (rst_game_i),
        .send_i       (write_i.write_walls || write_i.write_chalk),
        .word_i       (write_i),
        .clk_receive_i(clk_pix_i),
        .rst_receive_i(rst_pix_i),
        .ready_i      (1'b1),
        .take_o       (writes),
        .word_o       (write)
    );

    cell_t at;
    assign at = writes ? write.at : at_i;

    cell_ram u_walls_ram (
        .clk_i  (clk_pix_i),
        .at_i   (at),
        .write_i(writes && write.write_walls),
        .sides_i(write.walls),
        .sides_o(open_sides_o)
    );

    cell_ram u_chalk_ram (
        .clk_i  (clk_pix_i),
        .at_i   (at),
        .write_i(writes && write.write_chalk),
        .sides_i(write.chalk),
        .sides_o(chalk_o)
    );
  end else begin : gen_two_clocks
    sides_t walls[2**CellAddressBits];
    sides_t chalk[2**CellAddressBits];

    logic [CellAddressBits-1:0] write_address;
    assign write_address = cell_address(write_i.at);

    always_ff @(posedge clk_game_i) begin
      if (write_i.write_walls) walls[write_address] <= write_i.walls;
      if (write_i.write_chalk) chalk[write_address] <= write_i.chalk;
    end

    always_ff @(posedge clk_pix_i) begin
      if (read_i) begin
        open_sides_o <= walls[cell_address(at_i)];
        chalk_o      <= chalk[cell_address(at_i)];
      end
    end
  end

  logic unused_fields;  // each kind of RAM needs only some of these
  assign unused_fields = ^{rst_game_i, rst_pix_i, read_i};

endmodule
