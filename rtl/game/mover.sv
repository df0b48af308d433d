// Runs the ten-period cycle: in each `play` frame, moves the actor whose period it is.
module mover
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,       // a new maze
    input  logic                    play_i,        // run the next period
    input  logic [MaxPlayers-1:0]   eaten_i,
    input  logic [Actors-1:0]       present_i,
    input  sides_t [MaxPlayers-1:0] wanted_i,
    output logic [MaxPlayers-1:0]   turn_o,
    input  side_e                   drawn_side_i,
    output logic                    draw_o,
    input  sides_t                  ways_i,        // of the cursor's cell, less the outer wall
    output logic                    fetch_o,       // bring the cursor to `piece_o`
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
  sides_t came_from;
  always_comb begin
    due       = '0;
    piece_o   = '0;
    came_from = '0;
    if (phase_q != Idle) begin
      for (int i = 0; i < Actors; i++) begin
        if (period_o == FirstActorPeriod + 4'(i)) begin
          due[i]  = 1'b1;
          piece_o = i < MaxPlayers ? FirstPlayer + 4'(i) : FirstMonster + 4'(i - MaxPlayers);
          if (has_moved_q[i]) came_from = only(opposite(gaits_o[i].facing));
        end
      end
    end
  end

  logic monster_moves;
  monster_rule u_monster_rule (
      .ways_i,
      .drawn_i    (drawn_side_i),
      .came_from_i(came_from),
      .moves_o    (monster_moves)
  );

  function automatic sides_t player_ways();
    return ways_i & wanted_i[due[1]];
  endfunction

  logic moves;
  always_comb begin
    phase_d   = Idle;
    moves     = 1'b0;
    turn_o    = '0;
    draw_o    = 1'b0;
    request_o = '0;
    unique case (phase_q)
      Idle:  if (play_i) phase_d = Fetch;
      Fetch: if ((due & present_i) != '0) phase_d = Choose;
      Choose: begin
        turn_o = due[MaxPlayers-1:0];
        draw_o = turn_o == '0;
        moves  = draw_o ? monster_moves : player_ways() != '0;
        if (moves) begin
          request_o = at_side(Step, draw_o ? drawn_side_i : first_side(player_ways()), NoLayer);
          phase_d   = Land;
        end
      end
      Land:  ;
    endcase
  end

  assign fetch_o = phase_q == Fetch;
  assign put_o   = phase_q == Land;
  assign busy_o  = phase_q != Idle;

  localparam gait_t Standing = '{facing: Down, moved: 1'b0};

  always_ff @(posedge clk_i) begin
    phase_q <= phase_d;
    if (play_i) period_o <= period_o == LastPeriod ? 4'd1 : period_o + 1'b1;  // O; G, H, N
    if (phase_q == Choose) begin
      for (int i = 0; i < Actors; i++) begin
        if (due[i]) gaits_o[i].moved <= moves;
        if (due[i] && moves) begin
          gaits_o[i].facing <= request_o.side;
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
