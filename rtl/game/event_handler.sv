// Makes the change that an event's frame stands for, and keeps the lives.
//
//   Idle      Waits for a frame of `key_found`, `escaped` or `eaten`.
//   Fetch     The cursor jumps to the player whom it befalls.
//   Change    The key goes, the player leaves, or a life is lost. The marker is put there.
//   FollowUp  What follows from that: the exit opens, the maze is won, or the player comes back.
//
// It only sends pulses, in `effects_o`. The piece table, the placer and the score do the rest.
module event_handler
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    input  state_e                  state_i,
    input  logic                    act_i,
    input  logic                    new_game_i,       // everyone gets the starting lives
    input  logic                    life_for_exit_i,  // this level's exit earns one
    input  logic                    due_player_i,     // whom the coming event befalls
    input  logic                    keys_left_i,      // these two are read after the change
    input  logic                    anyone_inside_i,
    output logic [MaxPlayers-1:0]   fetch_o,          // bring the cursor to this player
    output put_t                    put_o,            // the marker
    output effects_t                effects_o,
    output logic                    player_o,         // whom the last event befell
    output lives_t [MaxPlayers-1:0] lives_o,
    output logic                    busy_o
);

  localparam lives_t StartingLives = 3;

  typedef enum logic [1:0] {Idle, Fetch, Change, FollowUp} phase_e;

  phase_e phase_q, phase_d;

  logic begins;
  assign begins = act_i && is_event(state_i);

  always_comb begin
    unique case (phase_q)
      Idle:     phase_d = begins ? Fetch : Idle;
      Fetch:    phase_d = Change;
      Change:   phase_d = FollowUp;
      FollowUp: phase_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      phase_q  <= Idle;
      player_o <= 1'b0;
      lives_o  <= {MaxPlayers{StartingLives}};
    end else begin
      phase_q <= phase_d;
      if (begins) player_o <= due_player_i;
      if (act_i && new_game_i) lives_o <= {MaxPlayers{StartingLives}};
      for (int i = 0; i < MaxPlayers; i++) if (effects_o.eaten[i]) lives_o[i] <= lives_o[i] - 1'b1;
      if (effects_o.escaped[0] && life_for_exit_i) lives_o[0] <= lives_o[0] + 1'b1;
    end
  end

  logic [MaxPlayers-1:0] player;
  assign player = {player_o, !player_o};

  assign effects_o = '{
          take_key: phase_q == Change && state_i == KeyFound,
          escaped: phase_q == Change && state_i == Escaped ? player : '0,
          eaten: phase_q == Change && state_i == Eaten ? player : '0,
          open_exit: phase_q == FollowUp && state_i == KeyFound && !keys_left_i,
          maze_won: phase_q == FollowUp && state_i == Escaped && !anyone_inside_i,
          respawn: phase_q == FollowUp && state_i == Eaten && !out_of_lives(lives_o)
      };
  assign fetch_o = phase_q == Fetch ? player : '0;
  assign put_o = phase_q == Change ? put_down(Marker, '0) : '0;
  assign busy_o = phase_q != Idle;

endmodule
