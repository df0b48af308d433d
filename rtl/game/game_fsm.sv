// Chooses each frame's state. The capital letters are the transitions of docs/rules.md; those
// between periods (G, H, N, O) are in `mover`.
module game_fsm
  import game_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   decide_i,
    // New presses
    input  logic   a_i,
    input  logic   b_i,
    input  logic   c_i,
    input  logic   start_i,
    input  logic   c_on_pad1_i,
    // How the last frame left things
    input  logic   progression_i,
    input  logic   further_level_i,
    input  logic   furnished_i,
    input  logic   solving_i,
    input  logic   eaten_due_i,
    input  logic   key_due_i,
    input  logic   escape_due_i,
    input  logic   anyone_inside_i,
    input  logic   out_of_lives_i,
    input  logic   hour_over_i,
    output state_e state_o,
    output logic   changes_o,        // valid with `decide_i`
    output logic   entered_o,        // this frame's state differs from the last one's
    output logic   chalk_for_pad1_o
);

  state_e state_q, state_d;

  // An event has its frame to itself, so a press in that frame waits.
  logic pause_kept_q, chalk_kept_q;

  function automatic state_e after_play();
    if (hour_over_i) return Lose;  // K
    if (eaten_due_i) return Eaten;  // P
    if (key_due_i) return KeyFound;  // J
    if (escape_due_i) return Escaped;  // I
    if (start_i || pause_kept_q) return Paused;
    if (c_i || chalk_kept_q) return Solve;
    return Play;
  endfunction

  always_comb begin
    state_d = state_q;
    if (decide_i) begin
      unique case (state_q)
        Title: if (c_i || start_i) state_d = Menu;  // A
        Menu: begin
          if (b_i || start_i) state_d = progression_i ? Level : Options;  // B, C
          else if (a_i) state_d = Title;
        end
        Options, Level: begin
          if (c_i || start_i) state_d = Generate;  // D
          else if (a_i) state_d = Menu;
        end
        Generate: if (furnished_i) state_d = Play;  // E, F
        Play, KeyFound: state_d = after_play();
        Escaped: begin
          if (anyone_inside_i) state_d = after_play();  // L
          else if (!further_level_i) state_d = Win;  // M
          else state_d = hour_over_i ? Lose : Level;  // K, T
        end
        Eaten: state_d = out_of_lives_i ? Lose : after_play();  // R, Q
        Paused: begin
          if (start_i || a_i) state_d = Play;
          else if (b_i) state_d = Title;
        end
        Solve: if (!solving_i) state_d = Play;
        Win, Lose: if (b_i || start_i) state_d = Title;  // S, U
        default: state_d = Title;
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      state_q      <= Title;
      entered_o    <= 1'b0;
      pause_kept_q <= 1'b0;
      chalk_kept_q <= 1'b0;
    end else if (decide_i) begin
      state_q      <= state_d;
      entered_o    <= changes_o;
      pause_kept_q <= (start_i || pause_kept_q) && is_event(state_d);
      chalk_kept_q <= (c_i || chalk_kept_q) && is_event(state_d);
      if (state_q != Solve && !chalk_kept_q) chalk_for_pad1_o <= c_on_pad1_i;
    end
  end

  assign state_o   = state_q;
  assign changes_o = state_d != state_q;

endmodule
