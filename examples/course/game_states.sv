// Which screen the game is on. It changes at most once a frame, in the vertical blank.
module game_states (
    input  logic clk, rst,
    input  logic frame_tick,
    input  logic start, carved, at_exit,
    output logic new_maze, on_title, playing, won
);

  typedef enum logic [1:0] {Title, Carve, Play, Win} state_e;
  state_e state, next_state;

  // A press lasts for many frames, and must count only in the first.
  logic start_was_down, pressed;
  assign pressed = start && !start_was_down;

  always_comb begin
    next_state = state;
    unique case (state)
      Title: if (pressed) next_state = Carve;
      Carve: if (carved) next_state = Play;
      Play:  if (at_exit) next_state = Win;
      Win:   if (pressed) next_state = Title;
    endcase
  end

  always_ff @(posedge clk) begin
    if (rst) begin
      state          <= Title;
      start_was_down <= 0;
    end else if (frame_tick) begin
      state          <= next_state;
      start_was_down <= start;
    end
  end

  assign new_maze = frame_tick && state == Title && next_state == Carve;
  assign on_title = state == Title;
  assign playing  = state == Play;
  assign won      = state == Win;

endmodule
