// Puts TMDS symbols on four lanes, a bit at a time. Each OSER10 takes ten bits on the pixel clock,
// and sends them, lowest first, on both edges of a clock that is five times as fast. The fourth
// lane carries the pixel clock itself.
module gowin_serialisers (
    input  logic            clk_pix_i,
    input  logic            clk_serial_i,
    input  logic            rst_i,         // on `clk_pix_i`, so that all three start together
    input  logic [2:0][9:0] symbols_i,
    output logic [3:0]      lanes_o
);

  for (genvar lane = 0; lane < 3; lane++) begin : gen_lanes
    logic [9:0] bits;
    assign bits = symbols_i[lane];

    OSER10 u_serialiser (
        .PCLK (clk_pix_i),
        .FCLK (clk_serial_i),
        .RESET(rst_i),
        .D0(bits[0]), .D1(bits[1]), .D2(bits[2]), .D3(bits[3]), .D4(bits[4]),
        .D5(bits[5]), .D6(bits[6]), .D7(bits[7]), .D8(bits[8]), .D9(bits[9]),
        .Q    (lanes_o[lane])
    );
  end

  assign lanes_o[3] = clk_pix_i;

endmodule
