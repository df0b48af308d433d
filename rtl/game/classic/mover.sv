// Runs the classic game's cycle of ten periods, one a `play` frame, and moves the actor whose period
// it is. Periods 1 to 5 are empty, 6 and 7 are the players', and 8 to 10 the monsters'.
//
//   Idle    Waits for a `play` frame, and counts it.
//   Fetch   The cursor jumps to the period's actor. If there is none, the frame is over.
//   Choose  A player takes the first wanted side that is open; a monster tries one that it draws.
//           If the actor moves, the cursor steps that way.
//   Land    The actor is put down at the cursor.
module mover
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,         // a new maze
    input  logic                    play_i,          // run the next period
    input  logic [MaxPlayers-1:0]   eaten_i,
    input  logic [Actors-1:0]       present_i,
    input  sides_t [MaxPlayers-1:0] wanted_i,        // by each player
    output logic [MaxPlayers-1:0]   turn_o,          // that player's wish is used up
    input  side_e                   drawn_side_i,
    output logic                    random_taken_o,
    input  sides_t                  ways_i,          // of the cursor's cell, less the outer wall
    output logic [Actors-1:0]       fetch_o,         // bring the cursor to this actor
    output cursor_request_t         request_o,
    output put_t                    put_o,
    output cycle_t                  cycle_o,
    output logic                    busy_o
);

  typedef enum logic [1:0] {Idle, Fetch, Choose, Land} phase_e;

  phase_e phase_q, phase_d;
  period_t period_q;
  motion_t [Actors-1:0] motion_q;
  logic [Actors-1:0] has_moved_q;

  logic [Actors-1:0] due;  // one-hot, or empty in an idle period
  piece_t piece;
  sides_t came_from;
  always_comb begin
    piece     = '0;
    came_from = '0;
    for (int i = 0; i < Actors; i++) begin
      due[i] = period_q == FirstActorPeriod + period_t'(i);
      if (due[i]) piece = actor_piece(i);
      if (due[i] && has_moved_q[i]) came_from = only(opposite(motion_q[i].facing));
    end
  end

  logic monster_moves;
  monster_rule u_monster_rule (
      .ways_i,
      .drawn_i    (drawn_side_i),
      .came_from_i(came_from),
      .moves_o    (monster_moves)
  );

  logic is_player, moves;
  sides_t player_ways;
  side_e side;
  assign is_player   = due[MaxPlayers-1:0] != '0;
  assign player_ways = ways_i & wanted_i[due[1]];  // due[1] is the number of the player who is due
  assign moves       = is_player ? player_ways != '0 : monster_moves;
  assign side        = is_player ? first_side(player_ways) : drawn_side_i;

  always_comb begin
    unique case (phase_q)
      Idle:   phase_d = play_i ? Fetch : Idle;
      Fetch:  phase_d = (due & present_i) != '0 ? Choose : Idle;
      Choose: phase_d = moves ? Land : Idle;
      Land:   phase_d = Idle;
    endcase
  end

  localparam motion_t Standing = '{facing: Down, moved: 1'b0};

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      phase_q     <= Idle;
      period_q    <= '0;
      motion_q    <= {Actors{Standing}};
      has_moved_q <= '0;
    end else begin
      phase_q <= phase_d;
      // In docs/rules.md, going back to period 1 is transition O, and going on is G, H or N.
      if (play_i) period_q <= period_q == LastPeriod ? 4'd1 : period_q + 1'b1;
      for (int i = 0; i < Actors; i++) begin
        if (phase_q == Choose && due[i]) motion_q[i].moved <= moves;
        if (phase_q == Choose && due[i] && moves) begin
          motion_q[i].facing <= side;
          has_moved_q[i]     <= 1'b1;
        end
      end
      for (int i = 0; i < MaxPlayers; i++) if (eaten_i[i]) motion_q[i] <= Standing;
    end
  end

  assign fetch_o        = phase_q == Fetch ? due : '0;
  assign turn_o         = phase_q == Choose ? due[MaxPlayers-1:0] : '0;
  assign random_taken_o = phase_q == Choose && !is_player;
  assign request_o      = phase_q == Choose && moves ? at_side(Step, side, NoLayer) : '0;
  assign put_o          = phase_q == Land ? put_down(piece.kind, piece.index) : '0;
  assign cycle_o        = '{period: period_q, motion: motion_q};
  assign busy_o         = phase_q != Idle;

  always_ff @(posedge clk_i) if (!clear_i) period_is_in_range : assert (period_q <= LastPeriod);

  always_ff @(posedge clk_i) if (!clear_i && play_i) contract_last_turn_is_over : assert (!busy_o);

endmodule
