// Runs the ten-period cycle: in each `play` frame, moves the actor whose period it is.
module mover
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,        // a new maze
    input  logic                    play_i,         // run the next period
    input  logic [MaxPlayers-1:0]   eaten_i,
    input  logic [Actors-1:0]       present_i,
    input  sides_t [MaxPlayers-1:0] wanted_i,
    output logic [MaxPlayers-1:0]   turn_o,
    input  side_e                   drawn_side_i,
    output logic                    draw_o,
    input  sides_t                  ways_i,         // of the cursor's cell, less the outer wall
    output logic                    fetch_o,        // bring the cursor to `piece_o`
    output piece_t                  piece_o,
    output cursor_request_t         request_o,
    output logic                    put_o,
    output period_t                 period_o,
    output gait_t [Actors-1:0]      gaits_o,
    output logic                    busy_o
);

  typedef enum logic [1:0] {Idle, Fetch, Choose, Land} phase_e;

  phase_e phase_q, phase_d;
  logic [Actors-1:0] has_moved_q;

  logic [Actors-1:0] due;  // one-hot, or empty in an idle period
  side_e facing;
  always_comb begin
    facing  = Up;
    piece_o = '0;
    for (int i = 0; i < Actors; i++) begin
      due[i] = period_o == FirstActorPeriod + 4'(i);
      if (due[i]) begin
        facing  = gaits_o[i].facing;
        piece_o = i < MaxPlayers ? FirstPlayer + 4'(i) : FirstMonster + 4'(i - MaxPlayers);
      end
    end
  end

  logic is_player, monster_moves, moves;
  sides_t player_ways;
  side_e side;
  assign is_player   = due[MaxPlayers-1:0] != '0;
  assign player_ways = ways_i & wanted_i[due[1]];
  assign moves       = is_player ? player_ways != '0 : monster_moves;
  assign side        = is_player ? first_side(player_ways) : drawn_side_i;

  monster_rule u_monster_rule (
      .ways_i,
      .drawn_i    (drawn_side_i),
      .came_from_i((has_moved_q & due) != '0 ? only(opposite(facing)) : '0),
      .moves_o    (monster_moves)
  );

  always_comb begin
    unique case (phase_q)
      Idle:   phase_d = play_i ? Fetch : Idle;
      Fetch:  phase_d = (due & present_i) != '0 ? Choose : Idle;
      Choose: phase_d = moves ? Land : Idle;
      Land:   phase_d = Idle;
    endcase
  end

  assign fetch_o   = phase_q == Fetch;
  assign turn_o    = phase_q == Choose ? due[MaxPlayers-1:0] : '0;
  assign draw_o    = phase_q == Choose && !is_player;
  assign request_o = phase_q == Choose && moves ? at_side(Step, side, 1'b0, 1'b0) : '0;
  assign put_o     = phase_q == Land;
  assign busy_o    = phase_q != Idle;

  localparam gait_t Standing = '{facing: Down, moved: 1'b0};

  always_ff @(posedge clk_i) begin
    phase_q <= phase_d;
    if (play_i) period_o <= period_o == LastPeriod ? 4'd1 : period_o + 1'b1;  // O; G, H, N
    if (phase_q == Choose) begin
      for (int i = 0; i < Actors; i++) begin
        if (due[i]) gaits_o[i].moved <= moves;
        if (due[i] && moves) begin
          gaits_o[i].facing <= side;
          has_moved_q[i]    <= 1'b1;
        end
      end
    end
    for (int i = 0; i < MaxPlayers; i++) if (eaten_i[i]) gaits_o[i] <= Standing;

    if (clear_i) begin
      phase_q     <= Idle;
      period_o    <= '0;
      gaits_o     <= {Actors{Standing}};
      has_moved_q <= '0;
    end
  end

endmodule
