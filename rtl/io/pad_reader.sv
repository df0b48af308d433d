// Reads two Genesis pads with one low pulse on SELECT. Once a frame is slow enough that a 6-button
// pad acts as a 3-button one, and an empty port, pulled up, reads as nothing pressed.
module pad_reader
  import pins_pkg::*;
(
    input  logic            clk_i,
    input  logic            rst_i,
    input  logic            poll_i,
    input  pad_pins_t [1:0] pins_i,           // asynchronous
    input  buttons_t        board_buttons_i,  // asynchronous; they count as pad 1's
    output logic            select_o,
    output buttons_t [1:0]  pads_o,
    output logic            done_o
);

  localparam int SettleClocks = 25;  // a scan line, 32 us

  pad_pins_t [1:0] pins;
  buttons_t board_buttons;
  synchronizer #(
      .Width($bits({pins_i, board_buttons_i}))
  ) u_synchronizer (
      .clk_i,
      .async_i({pins_i, board_buttons_i}),
      .sync_o ({pins, board_buttons})
  );

  logic polling_q;
  logic [4:0] waited_q;

  always_ff @(posedge clk_i) begin
    done_o <= 1'b0;
    if (rst_i) begin
      polling_q <= 1'b0;
      select_o  <= 1'b1;
      pads_o    <= '0;
    end else if (!polling_q) begin
      polling_q <= poll_i;
      select_o  <= !poll_i;
      waited_q  <= '0;
    end else if (waited_q != 5'(SettleClocks - 1)) begin
      waited_q <= waited_q + 1'b1;
    end else begin
      for (int i = 0; i < 2; i++) begin
        automatic pad_pins_t low = ~pins[i];
        automatic buttons_t also = i == 0 ? board_buttons : '0;
        if (!select_o) begin
          pads_o[i].a     <= low.pin6 || also.a;
          pads_o[i].start <= low.pin9 || also.start;
        end else begin
          pads_o[i].b          <= low.pin6 || also.b;
          pads_o[i].c          <= low.pin9 || also.c;
          pads_o[i].directions <= {low.pin3, low.pin2, low.pin4, low.pin1} | also.directions;
        end
      end
      waited_q  <= '0;
      select_o  <= 1'b1;
      polling_q <= !select_o;
      done_o    <= select_o;
    end
  end

endmodule
