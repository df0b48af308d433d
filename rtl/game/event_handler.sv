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
    output logic                    player_o,        // whom the last event befell
    output logic                    fetch_o,         // bring the cursor to that player
    output logic                    mark_o,          // put the marker there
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
    unique case (phase_q)
      Idle:     if (act_i && is_event(state_i)) phase_q <= Fetch;
      Fetch:    phase_q <= Change;
      Change:   phase_q <= FollowUp;
      FollowUp: phase_q <= Idle;
    endcase
    if (act_i && is_event(state_i)) player_o <= due_player_i;

    for (int i = 0; i < MaxPlayers; i++) if (eaten_o[i]) lives_o[i] <= lives_o[i] - 1'b1;
    if (rst_i || is_attract(state_i)) lives_o <= {MaxPlayers{StartingLives}};

    if (rst_i) begin
      phase_q  <= Idle;
      player_o <= 1'b0;
    end
  end

  logic [MaxPlayers-1:0] subject;
  assign subject        = phase_q == Change ? {player_o, !player_o} : '0;

  assign fetch_o        = phase_q == Fetch;
  assign mark_o         = phase_q == Change;
  assign take_key_o     = phase_q == Change && state_i == KeyFound;
  assign escaped_o      = state_i == Escaped ? subject : '0;
  assign eaten_o        = state_i == Eaten ? subject : '0;

  assign open_exit_o    = phase_q == FollowUp && state_i == KeyFound && !keys_left_i;
  assign respawn_o      = phase_q == FollowUp && state_i == Eaten && !out_of_lives_o;
  assign maze_won_o     = phase_q == FollowUp && state_i == Escaped && !anyone_inside_i;

  assign out_of_lives_o = lives_o[0] == '0 || lives_o[1] == '0;
  assign busy_o         = phase_q != Idle;

endmodule
