// The pieces and the rules that move them. Its units take turns with the maze's cursor.
module playfield
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    /* verilator lint_off UNUSEDSIGNAL */  // only a part of each bundle matters here
    input  fsm_t                    fsm_i,
    input  stage_t                  stage_i,
    input  orders_t                 orders_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input  setup_t                  setup_i,
    input  edition_e                edition_i,
    input  level_t                  level_i,
    input  logic                    new_game_i,
    input  logic                    half_second_i,
    input  sides_t [MaxPlayers-1:0] held_i,          // by pad
    input  sides_t                  pressed_i,       // on either
    output logic                    busy_o,
    // The maze
    input  cursor_t                 cursor_i,
    output cursor_request_t         request_o,
    input  maze_write_t             maze_write_i,
    input  random_t                 random_i,
    output logic                    random_taken_o,
    output cell_t                   chalk_start_o,
    output logic                    at_goal_o,       // of the chalk
    // What happened, and how things stand
    output awards_t                 awards_o,
    output playfield_t              field_o
);

  pieces_t pieces;
  occupants_t occupants;
  effects_t effects;

  logic clear, running, classic_act;
  logic [MaxPlayers-1:0] players_inside;
  assign clear = rst_i || orders_i.generate_maze || (stage_i.enter && fsm_i.state == Level);
  assign running = is_running(fsm_i.state);
  assign classic_act = stage_i.act && !setup_i.lasso;
  assign players_inside = pieces.present[Player][MaxPlayers-1:0];

  // ---- Moves of the classic game

  logic [MaxPlayers-1:0] turn;
  sides_t [MaxPlayers-1:0] held, wanted;
  steering_t [MaxPlayers-1:0] steering;
  assign held = setup_i.two_players ? held_i : {sides_t'(0), held_i[0] | held_i[1]};

  for (genvar i = 0; i < MaxPlayers; i++) begin : gen_player
    assign steering[i].held = held[i];
    input_latch u_input_latch (
        .clk_i,
        .clear_i   (clear || effects.eaten[i]),
        .quick_i   (setup_i.quick),
        .exact_i   (setup_i.quick && edition_i == SecondEdition),
        .sample_i  (classic_act && running),
        .held_i    (held[i]),
        .turn_i    (turn[i]),
        .wanted_o  (wanted[i]),
        .latch_o   (steering[i].latch),
        .previous_o(steering[i].previous)
    );
  end

  cycle_t cycle;
  cursor_request_t mover_request;
  put_t mover_put;
  logic [Actors-1:0] mover_fetch;
  logic mover_draws, mover_busy;
  mover u_mover (
      .clk_i,
      .clear_i       (clear),
      .play_i        (classic_act && fsm_i.state == Play),
      .eaten_i       (effects.eaten),
      .present_i     (present_actors(pieces)),
      .wanted_i      (wanted),
      .turn_o        (turn),
      .drawn_side_i  (side_e'(random_i[1:0])),
      .random_taken_o(mover_draws),
      .ways_i        (cursor_i.open_sides & ~cursor_i.outer),
      .fetch_o       (mover_fetch),
      .request_o     (mover_request),
      .put_o         (mover_put),
      .cycle_o       (cycle),
      .busy_o        (mover_busy)
  );

  // ---- Lasso's

  lasso_t lasso_state;
  cursor_request_t lasso_request;
  put_t lasso_put;
  logic [Actors-1:0] lasso_fetch;
  logic [MaxMonsters-1:0] monsters_leave;
  logic lasso_draws, lasso_busy, rewound, caught;
  lasso u_lasso (
      .clk_i,
      .clear_i       (clear),
      .begin_i       (orders_i.place_pieces && setup_i.lasso),
      .act_i         (stage_i.act && setup_i.lasso),
      .restart_i     (effects.respawn && setup_i.lasso),
      .rewound_o     (rewound),
      .half_second_i,
      .level_i,
      .monsters_i    (setup_i.monsters),
      .pressed_i,
      .held_i        (held[0]),
      .fsm_i,
      .pieces_i      (pieces),
      .occupants_i   (occupants),
      .maze_write_i,
      .random_i,
      .cursor_i,
      .random_taken_o(lasso_draws),
      .fetch_o       (lasso_fetch),
      .request_o     (lasso_request),
      .put_o         (lasso_put),
      .remove_o      (monsters_leave),
      .award_o       (caught),
      .lasso_o       (lasso_state),
      .busy_o        (lasso_busy)
  );

  // ---- Events

  contact_t due;
  logic [MaxPlayers-1:0] finder_fetch;
  logic due_player, finder_busy;
  contact_finder u_contact_finder (
      .clk_i,
      .rst_i,
      .check_i     (stage_i.check && running),
      .inside_i    (players_inside),
      .kinds_here_i(occupants.kinds),
      .fetch_o     (finder_fetch),
      .contact_o   (due),
      .player_o    (due_player),
      .busy_o      (finder_busy)
  );

  put_t handler_put;
  lives_t [MaxPlayers-1:0] lives;
  logic [MaxPlayers-1:0] handler_fetch;
  logic event_player, handler_busy;
  event_handler u_event_handler (
      .clk_i,
      .rst_i,
      .state_i        (fsm_i.state),
      .act_i          (stage_i.act),
      .new_game_i,
      .life_for_exit_i(setup_i.lasso && level_i inside {3, 6}),
      .due_player_i   (due_player),
      .keys_left_i    (pieces.present[Key] != '0 || lasso_state.carrying != '0),
      .anyone_inside_i(players_inside != '0),
      .fetch_o        (handler_fetch),
      .put_o          (handler_put),
      .effects_o      (effects),
      .player_o       (event_player),
      .lives_o        (lives),
      .busy_o         (handler_busy)
  );

  // ---- The pieces

  cursor_request_t placer_request;
  put_t placer_put;
  logic placer_draws, placer_busy, placed;
  placer u_placer (
      .clk_i,
      .rst_i,
      .place_all_i   (orders_i.place_pieces),
      .open_exit_i   (effects.open_exit),
      .respawn_i     (setup_i.lasso ? rewound : effects.respawn),
      .player_i      (event_player),
      .setup_i,
      .cursor_i,
      .occupants_i   (occupants),
      .random_i,
      .random_taken_o(placer_draws),
      .request_o     (placer_request),
      .put_o         (placer_put),
      .placed_o      (placed),
      .busy_o        (placer_busy)
  );

  logic [Kinds-1:0] take;
  always_comb begin
    take      = '0;
    take[Key] = effects.take_key;
  end

  piece_table u_piece_table (
      .clk_i,
      .clear_i    (clear),
      .size_i     (setup_i.size),
      .at_i       (cursor_i.at),
      .put_i      (mover_put | lasso_put | handler_put | placer_put),
      .exit_side_i(placer_request.side),
      .placed_i   (placed),
      .take_i     (take),
      .leave_i    ({monsters_leave, effects.escaped}),
      .pieces_o   (pieces),
      .occupants_o(occupants)
  );

  // ---- The cursor. One multiplexer serves all who need an actor's cell.

  // The chalk starts at the player who asked for it, or at the one still inside.
  logic chalk_player;
  logic [Actors-1:0] fetch, wanted_actor;
  assign chalk_player = players_inside == '1 ? !fsm_i.chalk_for_pad1 : players_inside[1];
  // An absent actor's cell is left over from an earlier game, so the cursor must not go there.
  assign fetch = present_actors(pieces) &
      (mover_fetch | lasso_fetch | Actors'({finder_fetch | handler_fetch}));
  assign wanted_actor = fsm_i.state == Solve ? Actors'({chalk_player, !chalk_player}) : fetch;

  cell_t actor_at;
  always_comb begin
    actor_at = '0;
    for (int i = 0; i < MaxPlayers; i++) if (wanted_actor[i]) actor_at |= pieces.at[Player][i];
    for (int i = 0; i < MaxMonsters; i++) begin
      if (wanted_actor[MaxPlayers+i]) actor_at |= pieces.at[Monster][i];
    end
  end

  cursor_request_t fetch_request;
  assign fetch_request = fetch != '0 ? jump_to(actor_at) : '0;

  cursor_arbiter #(
      .Users(4)
  ) u_cursor_arbiter (
      .clk_i,
      .rst_i,
      .requests_i({mover_request, lasso_request, placer_request, fetch_request}),
      .request_o
  );

  assign chalk_start_o  = setup_i.puzzle ? corner_cell(setup_i.size, LowerLeft) : actor_at;
  assign at_goal_o      = occupants.kinds[Key] || occupants.kinds[Exit];
  assign random_taken_o = mover_draws || lasso_draws || placer_draws;
  assign busy_o         = mover_busy || lasso_busy || finder_busy || handler_busy || placer_busy;
  assign awards_o       = '{effects.maze_won, effects.take_key && setup_i.lasso, caught};
  assign field_o        = '{pieces, cycle, steering, lasso_state, due, event_player, lives};

endmodule
