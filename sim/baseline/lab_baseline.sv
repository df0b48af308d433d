// A design as a student writes one for a Basys 3: a 100 MHz clock that is divided for the pixels, a
// ball that moves at each vsync, and a count of its bounces on multiplexed digits.
module lab_baseline (
    input  logic        clk_100mhz,
    input  logic        btn_left,
    input  logic        btn_right,
    output logic        hsync,
    output logic        vsync,
    output logic [11:0] rgb,
    output logic [ 6:0] seg,
    output logic [ 3:0] an
);

  logic [17:0] divider;
  logic [9:0] x, y, ball_x, ball_y, paddle_x;
  logic goes_left, goes_up;
  logic [15:0] bounces;

  always_ff @(posedge clk_100mhz) divider <= divider + 1;

  always_ff @(posedge divider[1]) begin
    x <= x == 799 ? 0 : x + 1;
    if (x == 799) y <= y == 524 ? 0 : y + 1;
  end
  assign hsync = !(x >= 656 && x < 752);
  assign vsync = !(y >= 490 && y < 492);

  always_ff @(posedge vsync) begin
    ball_x <= goes_left ? ball_x - 4 : ball_x + 4;
    ball_y <= goes_up ? ball_y - 4 : ball_y + 4;
    if (ball_x == (goes_left ? 4 : 620)) goes_left <= !goes_left;
    if (ball_y == (goes_up ? 4 : 440)) begin
      goes_up <= !goes_up;
      bounces <= bounces + 1;
    end
    if (btn_left && paddle_x > 0) paddle_x <= paddle_x - 4;
    if (btn_right && paddle_x < 560) paddle_x <= paddle_x + 4;
  end

  always_comb begin
    if (x >= 640 || y >= 480) rgb = 12'h000;
    else if (x >= ball_x && x < ball_x + 16 && y >= ball_y && y < ball_y + 16) rgb = 12'hFF0;
    else if (x >= paddle_x && x < paddle_x + 80 && y >= 460 && y < 470) rgb = 12'hFFF;
    else rgb = x[5] ^ y[5] ? 12'h024 : 12'h013;
  end

  // Segments g to a of each hex digit, from F down to 0.
  localparam logic [15:0][6:0] Shapes = {
    7'h71, 7'h79, 7'h5E, 7'h39, 7'h7C, 7'h77, 7'h6F, 7'h7F,
    7'h07, 7'h7D, 7'h6D, 7'h66, 7'h4F, 7'h5B, 7'h06, 7'h3F
  };
  assign an  = ~(4'b1 << divider[17:16]);
  assign seg = ~Shapes[bounces[4*divider[17:16]+:4]];

endmodule
