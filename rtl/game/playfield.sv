// The pieces, and the units that move them.
//
//   classic, lasso   Of these two, the one that the rules name moves the players and monsters.
//   contact_finder   Then looks for a player who stands on a monster, a key or the exit.
//   event_handler    In the next frame, makes the change that this contact stands for.
//   placer           Finds cells for a new maze's pieces, for the exit, and for an eaten player.
//   piece_table      Holds every piece's cell.
//
// The units work one at a time, and all in the same way: bring the maze's cursor to a piece, move
// the cursor, and put the piece down where it then stands. An idle unit puts out zeros, so their
// outputs are simply ORed.
module playfield
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    input  fsm_t                    fsm_i,
    input  stage_t                  stage_i,
    input  orders_t                 orders_i,
    input  setup_t                  setup_i,
    input  logic                    new_game_i,
    input  logic                    half_second_i,
    input  sides_t [MaxPlayers-1:0] held_i,          // by pad
    input  sides_t                  pressed_i,       // on either
    output logic                    busy_o,
    // The rules that it follows, as in rules_t
    input  movement_e               movement_i,
    input  logic                    exact_taps_i,
    input  logic                    monsters_hunt_i,
    input  logic                    life_at_exit_i,
    input  logic                    points_at_once_i,
    input  placer_rules_t           placer_rules_i,
    input  lasso_rules_t            lasso_rules_i,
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
    output playfield_t              playfield_o
);

  pieces_t pieces;
  occupants_t occupants;
  effects_t effects;

  logic clear;
  logic [MaxPlayers-1:0] players_inside;
  assign clear = rst_i || orders_i.generate_maze || (stage_i.enter && fsm_i.state == Level);
  assign players_inside = pieces.present[Player][MaxPlayers-1:0];

  // ---- Movement

  // Either pad steers a player who is alone.
  sides_t [MaxPlayers-1:0] held;
  assign held = setup_i.two_players ? held_i : {sides_t'(0), held_i[0] | held_i[1]};

  movement_orders_t movement_orders;
  assign movement_orders = '{
          begin_maze: orders_i.place_pieces,
          act: stage_i.act,
          eaten: effects.eaten,
          restart: effects.respawn
      };

  movement_t movement, from_classic, from_lasso;
  movement_report_t report, classic_report, lasso_report;
  logic classic_busy, lasso_busy;
  assign movement = from_classic | from_lasso;
  assign report   = classic_report | lasso_report;

  cycle_t cycle;
  steering_t [MaxPlayers-1:0] steering;
  classic u_classic (
      .clk_i,
      .clear_i     (clear),
      .orders_i    (movement_i == ClassicMovement ? movement_orders : '0),
      .movement_o  (from_classic),
      .report_o    (classic_report),
      .busy_o      (classic_busy),
      .state_i     (fsm_i.state),
      .quick_i     (setup_i.quick),
      .exact_taps_i,
      .pieces_i    (pieces),
      .cursor_i,
      .drawn_side_i(side_e'(random_i[1:0])),
      .held_i      (held),
      .cycle_o     (cycle),
      .steering_o  (steering)
  );

  lasso_t lasso_state;
  lasso u_lasso (
      .clk_i,
      .clear_i    (clear),
      .orders_i   (movement_i == LassoMovement ? movement_orders : '0),
      .movement_o (from_lasso),
      .report_o   (lasso_report),
      .busy_o     (lasso_busy),
      .fsm_i,
      .monsters_i (setup_i.monsters),
      .rules_i    (lasso_rules_i),
      .pieces_i   (pieces),
      .cursor_i,
      .random_i   (random_i[4:0]),
      .held_i     (held[0]),
      .pressed_i,
      .half_second_i,
      .occupants_i(occupants),
      .maze_write_i,
      .lasso_o    (lasso_state)
  );

  // ---- Events

  contact_t due;
  logic [MaxPlayers-1:0] finder_fetch;
  logic due_player, finder_busy;
  contact_finder u_contact_finder (
      .clk_i,
      .rst_i,
      .check_i  (stage_i.check && is_running(fsm_i.state)),
      .inside_i (players_inside),
      .here_i   ('{eaten: occupants.kinds[Monster], key: occupants.kinds[Key],
                   exit: occupants.kinds[Exit]}),
      .fetch_o  (finder_fetch),
      .contact_o(due),
      .player_o (due_player),
      .busy_o   (finder_busy)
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
      .life_for_exit_i(life_at_exit_i),
      .due_player_i   (due_player),
      .keys_left_i    (pieces.present[Key] != '0 || report.holds_keys),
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
      .respawn_i     (movement.respawn),
      .player_i      (event_player),
      .setup_i,
      .rules_i       (placer_rules_i),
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
    take          = '0;
    take[RopeEnd] = movement.take_rope_end;
    take[Key]     = effects.take_key;
  end

  piece_table u_piece_table (
      .clk_i,
      .clear_i    (clear),
      .size_i     (setup_i.size),
      .at_i       (cursor_i.at),
      .put_i      (movement.put | handler_put | placer_put),
      .exit_side_i(placer_request.side),
      .placed_i   (placed),
      .take_i     (take),
      .leave_i    ({movement.remove, effects.escaped}),
      .pieces_o   (pieces),
      .occupants_o(occupants)
  );

  // ---- The cursor. One multiplexer serves all who need an actor's cell.

  // An absent actor's cell is left over from an earlier game, so the cursor must not go there.
  logic [Actors-1:0] fetch;
  assign fetch = present_actors(pieces) &
      (movement.fetch | Actors'({finder_fetch | handler_fetch}));

  // The chalk starts at the player who asked for it, or at the one still inside.
  logic chalk_player;
  logic [Actors-1:0] wanted_actor;
  assign chalk_player = players_inside == '1 ? !fsm_i.chalk_for_pad1 : players_inside[1];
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
      .requests_i({from_classic.request, from_lasso.request, placer_request, fetch_request}),
      .request_o
  );

  // In a puzzle the chalk starts at the entrance.
  assign chalk_start_o  = setup_i.puzzle ? corner_cell(setup_i.size, LowerLeft) : actor_at;
  assign at_goal_o      = occupants.kinds[Key] || occupants.kinds[Exit];
  assign random_taken_o = movement.random_taken || placer_draws;
  assign busy_o         = classic_busy || lasso_busy || finder_busy || handler_busy || placer_busy;

  assign awards_o = '{
          maze_won: effects.maze_won,
          key_found: effects.take_key && points_at_once_i,
          caught: movement.catch_scores
      };
  assign playfield_o = '{
          pieces: pieces,
          cycle: cycle,
          steering: steering,
          lasso: lasso_state,
          report: report,
          hunted: monsters_hunt_i && pieces.present[Monster] != '0,
          due: due,
          event_player: event_player,
          lives: lives
      };

  logic unused_fields;
  assign unused_fields = ^{stage_i.decide, stage_i.done, orders_i.solve_maze, movement.request};

endmodule
