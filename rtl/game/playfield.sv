// The pieces and the rules that move them. Its units take turns with the maze's cursor.
module playfield
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    rst_i,
    input  state_e                  state_i,
    input  logic                    act_i,
    input  logic                    check_i,
    input  logic                    clear_i,
    input  logic                    furnish_i,
    input  setup_t                  setup_i,
    input  sides_t [MaxPlayers-1:0] held_i,            // by pad
    output logic                    busy_o,
    // The maze
    input  cursor_t                 cursor_i,
    output cursor_request_t         request_o,
    input  draw_t                   draw_i,
    output logic                    draw_o,
    input  logic                    maze_busy_i,
    input  logic                    chalk_for_pad1_i,
    output cell_t                   chalk_start_o,
    output logic                    at_goal_o,
    // How things stand
    output roster_t                 roster_o,
    output cell_t [Pieces-1:0]      places_o,
    output gait_t [Actors-1:0]      gaits_o,
    output period_t                 period_o,
    output sides_t [MaxPlayers-1:0] latches_o,
    output sides_t [MaxPlayers-1:0] previous_o,
    output contact_t                contact_o,
    output logic                    event_player_o,
    output lives_t [MaxPlayers-1:0] lives_o,
    output logic                    out_of_lives_o,
    output logic                    maze_won_o         // a pulse
);

  occupants_t occupants;
  logic [MaxPlayers-1:0] turn, escaped, eaten;
  sides_t [MaxPlayers-1:0] steering, wanted;

  assign steering = setup_i.two_players ? held_i : {sides_t'(0), held_i[0] | held_i[1]};

  for (genvar i = 0; i < MaxPlayers; i++) begin : gen_player
    input_latch u_input_latch (
        .clk_i,
        .clear_i   (clear_i || eaten[i]),
        .quick_i   (setup_i.quick),
        .sample_i  (act_i && is_running(state_i)),
        .held_i    (steering[i]),
        .turn_i    (turn[i]),
        .wanted_o  (wanted[i]),
        .latch_o   (latches_o[i]),
        .previous_o(previous_o[i])
    );
  end

  cursor_request_t mover_request;
  piece_t mover_piece;
  logic mover_draws, mover_fetches, mover_puts, mover_busy;
  mover u_mover (
      .clk_i,
      .clear_i,
      .play_i      (act_i && state_i == Play),
      .eaten_i     (eaten),
      .present_i   ({roster_o.monsters, roster_o.players}),
      .wanted_i    (wanted),
      .turn_o      (turn),
      .drawn_side_i(side_e'(draw_i[1:0])),
      .draw_o      (mover_draws),
      .ways_i      (cursor_i.walls & ~cursor_i.outer),
      .fetch_o     (mover_fetches),
      .piece_o     (mover_piece),
      .request_o   (mover_request),
      .put_o       (mover_puts),
      .period_o,
      .gaits_o,
      .busy_o      (mover_busy)
  );

  logic finder_fetches, finder_player, finder_busy, due_player;
  contact_finder u_contact_finder (
      .clk_i,
      .rst_i,
      .check_i       (check_i && is_running(state_i)),
      .inside_i      (roster_o.players),
      .monster_here_i(occupants.monster),
      .key_here_i    (occupants.key),
      .exit_here_i   (occupants.exit),
      .fetch_o       (finder_fetches),
      .fetch_player_o(finder_player),
      .contact_o,
      .player_o      (due_player),
      .busy_o        (finder_busy)
  );

  logic handler_fetches, handler_marks, handler_busy, take_key, open_exit, respawn;
  event_handler u_event_handler (
      .clk_i,
      .rst_i,
      .state_i,
      .act_i,
      .due_player_i   (due_player),
      .keys_left_i    (roster_o.keys != '0),
      .anyone_inside_i(roster_o.players != '0),
      .player_o       (event_player_o),
      .fetch_o        (handler_fetches),
      .mark_o         (handler_marks),
      .take_key_o     (take_key),
      .escaped_o      (escaped),
      .eaten_o        (eaten),
      .open_exit_o    (open_exit),
      .respawn_o      (respawn),
      .maze_won_o,
      .lives_o,
      .out_of_lives_o,
      .busy_o         (handler_busy)
  );

  cursor_request_t placer_request;
  put_t placer_put;
  logic placer_draws, placer_busy, is_exit, furnished;
  placer u_placer (
      .clk_i,
      .rst_i,
      .furnish_i,
      .open_exit_i(open_exit),
      .respawn_i  (respawn),
      .player_i   (event_player_o),
      .setup_i,
      .draw_i,
      .draw_o     (placer_draws),
      .cursor_i,
      .occupants_i(occupants),
      .request_o  (placer_request),
      .put_o      (placer_put),
      .is_exit_o  (is_exit),
      .furnished_o(furnished),
      .busy_o     (placer_busy)
  );

  put_t put;
  always_comb begin
    if (mover_puts) put = '{valid: 1'b1, piece: mover_piece};
    else if (handler_marks) put = '{valid: 1'b1, piece: Marker};
    else put = placer_put;
  end

  board u_board (
      .clk_i,
      .clear_i,
      .look_i         (busy_o || maze_busy_i),
      .size_i         (setup_i.size),
      .at_i           (cursor_i.at),
      .put_i          (put),
      .open_exit_i    (is_exit),
      .exit_side_i    (placer_request.side),
      .furnished_i    (furnished),
      .take_key_i     (take_key),
      .remove_player_i(escaped),
      .roster_o,
      .places_o,
      .occupants_o    (occupants)
  );

  // The chalk starts at the player who asked for it, or at the one still inside.
  function automatic logic chalk_player();
    return roster_o.players == 2'b11 ? !chalk_for_pad1_i : roster_o.players[1];
  endfunction

  // One multiplexer serves all who need an actor's cell.
  function automatic cell_t wanted_cell();
    logic player = mover_fetches ? mover_piece[0] : finder_fetches ? finder_player :
        handler_fetches ? event_player_o : chalk_player();
    piece_t monster = FirstMonster | piece_t'(mover_piece[1:0]);
    if (mover_fetches && mover_piece < FirstPlayer) return places_o[monster];
    return places_o[player_piece(player)];
  endfunction

  logic  fetch;
  cell_t wanted_at;
  assign fetch = mover_fetches || finder_fetches || handler_fetches;

  always_comb begin
    request_o     = mover_request | placer_request;
    chalk_start_o = '0;
    wanted_at     = '0;
    if (fetch || maze_busy_i) begin
      wanted_at = wanted_cell();
      if (fetch) request_o |= jump_to(wanted_at);
      chalk_start_o = setup_i.puzzle ? corner_cell(setup_i.size, LowerLeft) : wanted_at;
    end
  end

  assign at_goal_o = occupants.key || occupants.exit;
  assign draw_o    = mover_draws || placer_draws;
  assign busy_o    = mover_busy || finder_busy || handler_busy || placer_busy;

endmodule
