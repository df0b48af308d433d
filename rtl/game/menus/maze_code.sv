// The code of the maze in play: drawn, typed in with the d-pad, or following from the last level's.
//
// On the code's row, Right starts editing and moves along the four hexadecimal digits, and Up and Down
// change one. Left moves back, and from the first digit makes the code random again. Each later level
// adds a constant to the code, so one code gives all ten mazes.
module maze_code
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_i,
    input  state_e      state_i,
    input  logic        enter_i,
    input  level_t      level_i,      // before `enter_i` raises it
    input  logic        forget_i,     // with `enter_i`: the code is random again
    input  logic        move_i,       // a direction was pressed on the code's row
    input  side_e       direction_i,
    input  code_t       drawn_i,
    output code_t       code_o,
    output code_entry_t entry_o
);

  localparam code_t LevelStride = 16'h9E37;
  localparam code_entry_t Random = '0;

  digit_t [3:0] digits_q;
  assign code_o = digits_q;

  digit_t changed;  // the digit being edited, after Up or Down
  assign changed = digits_q[2'd3-entry_o.digit] + (direction_i == Up ? 4'd1 : -4'd1);

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      digits_q <= '0;
      entry_o  <= Random;
    end else if (enter_i) begin
      if (state_i == Level && level_i != '0) digits_q <= digits_q + LevelStride;
      if (state_i == Generate && level_i <= 1 && !entry_o.chosen) digits_q <= drawn_i;
      entry_o <= '{chosen: entry_o.chosen && !forget_i, default: '0};
    end else if (move_i) begin
      unique case (direction_i)
        Right: begin
          entry_o.chosen  <= 1'b1;
          entry_o.editing <= !(entry_o.editing && entry_o.digit == 2'd3);
          entry_o.digit   <= entry_o.editing ? entry_o.digit + 1'b1 : '0;
        end
        Left: begin
          if (entry_o.digit == '0) entry_o <= Random;
          else entry_o.digit <= entry_o.digit - 1'b1;
        end
        default: begin
          for (int i = 0; i < 4; i++) begin
            if (entry_o.editing && entry_o.digit == 2'(3 - i)) digits_q[i] <= changed;
          end
        end
      endcase
    end
  end

endmodule
