// Makes the change that an event frame stands for, and keeps the lives.
module event_handler
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    input  state_e                  state_i,
    input  logic                    act_i,
    input  logic                    due_player_i,
    input  logic                    keys_left_i,
    input  logic                    anyone_inside_i,
    output logic                    player_o,         // whom the last event befell
    output logic                    fetch_o,          // bring the cursor to that player
    output logic                    mark_o,           // put the marker there
    output logic                    take_key_o,
    output logic [MaxPlayers-1:0]   escaped_o,
    output logic [MaxPlayers-1:0]   eaten_o,
    output logic                    open_exit_o,
    output logic                    respawn_o,
    output logic                    maze_won_o,
    output lives_t [MaxPlayers-1:0] lives_o,
    output logic                    out_of_lives_o,
    output logic                    busy_o
);

  localparam lives_t StartingLives = 3;

  typedef enum logic [1:0] {Idle, Fetch, Change, FollowUp} phase_e;

  phase_e phase_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q  <= Idle;
      player_o <= 1'b0;
      lives_o  <= {MaxPlayers{StartingLives}};
    end else if (act_i) begin
      if (is_attract(state_i)) lives_o <= {MaxPlayers{StartingLives}};
      if (is_event(state_i)) begin
        phase_q  <= Fetch;
        player_o <= due_player_i;
      end
    end else if (phase_q != Idle) begin
      phase_q <= phase_e'(phase_q + 1'b1);
      for (int i = 0; i < MaxPlayers; i++) if (eaten_o[i]) lives_o[i] <= lives_o[i] - 1'b1;
    end
  end

  always_comb begin
    take_key_o  = 1'b0;
    escaped_o   = '0;
    eaten_o     = '0;
    open_exit_o = 1'b0;
    respawn_o   = 1'b0;
    maze_won_o  = 1'b0;
    if (phase_q == Change) begin
      take_key_o          = state_i == KeyFound;
      escaped_o[player_o] = state_i == Escaped;
      eaten_o[player_o]   = state_i == Eaten;
    end else if (phase_q == FollowUp) begin
      open_exit_o = state_i == KeyFound && !keys_left_i;
      maze_won_o  = state_i == Escaped && !anyone_inside_i;
      respawn_o   = state_i == Eaten && !out_of_lives_o;
    end
  end

  assign fetch_o        = phase_q == Fetch;
  assign mark_o         = phase_q == Change;
  assign out_of_lives_o = lives_o[0] == '0 || lives_o[1] == '0;
  assign busy_o         = phase_q != Idle;

endmodule
