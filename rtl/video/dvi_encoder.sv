// Turns the core's video into the symbols of DVI's three data lanes.
module dvi_encoder
  import pins_pkg::*;
(
    input  logic            clk_i,     // pixel clock
    input  vga_t            vga_i,
    output logic [2:0][9:0] symbols_o  // lane 0 is blue and the syncs, 1 is green, 2 is red
);

  logic [2:0][3:0] levels;
  assign levels = {vga_i.rgb.red, vga_i.rgb.green, vga_i.rgb.blue};

  for (genvar lane = 0; lane < 3; lane++) begin : gen_lanes
    tmds_encoder u_encoder (
        .clk_i,
        .visible_i(vga_i.visible),
        .data_i   ({2{levels[lane]}}),  // repeated, so that F is full brightness
        .control_i(lane == 0 ? {vga_i.vsync_n, vga_i.hsync_n} : 2'b00),
        .symbol_o (symbols_o[lane])
    );
  end

endmodule
