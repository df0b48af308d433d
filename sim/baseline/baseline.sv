// The least that a 640 x 480 design can be: a timing generator and one flat colour.
module baseline (
    input  logic        clk_i,
    input  logic        rst_i,
    output logic [9:0]  x_o,
    output logic [9:0]  y_o,
    output logic        visible_o,
    output logic        hsync_no,
    output logic        vsync_no,
    output logic [11:0] rgb_o
);

  logic [9:0] x_q, y_q;
  logic       visible;

  assign visible = x_q < 10'd640 && y_q < 10'd480;

  always_ff @(posedge clk_i) begin
    x_q <= x_q == 10'd799 ? '0 : x_q + 10'd1;
    if (x_q == 10'd799) y_q <= y_q == 10'd524 ? '0 : y_q + 10'd1;
    if (rst_i) {x_q, y_q} <= '0;
  end

  always_ff @(posedge clk_i) begin
    x_o       <= x_q;
    y_o       <= y_q;
    visible_o <= visible;
    hsync_no  <= !(x_q >= 10'd656 && x_q < 10'd752);
    vsync_no  <= !(y_q >= 10'd490 && y_q < 10'd492);
    rgb_o     <= visible ? 12'h137 : '0;
  end

endmodule
