// Lasso's movement: the player trails a chalk line, and catches monsters by closing a loop
// round them.
//
// Every actor moves a little in every frame, and now and then that takes it into the next cell. Only
// the cursor can read the maze, so this module takes it to each actor in turn:
//
//   Idle          Waits for a `play` frame.
//   FetchPlayer   The cursor jumps to the player.
//   Run           `lasso_runner` steers. If the player enters a cell, the cursor chalks its way there.
//   Land          The player is put down. If the cell was on the line already, a loop has closed.
//   FollowLoop    `lasso_loop` walks round the loop.
//   FollowRope    `lasso_rope` cuts the line to its length. A catch ends the frame here.
//   FetchMonster  The cursor jumps to a monster, or to the corner where it comes in.  |
//   Move          `lasso_hunters` steers. If it enters a cell, the cursor steps.      | for each
//   Settle        The monster is put down.                                            |
//   Return        The cursor jumps back to the player, from where ...
//   Spread        ... `wavefront` goes on with its search for the shortest ways.
//
// After a catch, `lasso_catch` takes the monsters out, and when the loop has been lit for long enough
// `lasso_loop` erases it. After a lost life `lasso_rope` erases the whole line.
module lasso
  import maze_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,  // a reset, or a new maze
    input  movement_orders_t        orders_i,
    output movement_t               movement_o,
    output movement_report_t        report_o,
    output logic                    busy_o,
    // How things stand
    input  fsm_t                    fsm_i,
    input  logic [1:0]              monsters_i,  // how many come in
    input  lasso_rules_t            rules_i,
    input  pieces_t                 pieces_i,
    input  cursor_t                 cursor_i,
    input  logic [4:0]              random_i,
    input  sides_t                  held_i,   // the directions
    // What only this unit needs
    input  sides_t                  pressed_i,      // the directions that are new in this frame
    input  logic                    half_second_i,  // a pulse, while the game's clock runs
    input  occupants_t              occupants_i,    // of the cursor's cell
    input  maze_write_t             maze_write_i,
    // For the picture
    output lasso_t                  lasso_o
);

  typedef enum logic [3:0] {
    Idle, FetchPlayer, Run, Land, FollowLoop, FollowRope, FetchMonster, Move, Settle, Return, Spread
  } phase_e;

  phase_e phase_q, phase_d;

  sides_t ways;
  logic start_again;  // everyone goes back to the corners
  logic [MaxMonsters-1:0] present;
  assign ways        = ways_out(cursor_i);
  assign start_again = clear_i || orders_i.restart;
  assign present     = pieces_i.present[Monster][MaxMonsters-1:0];

  // ---- The player

  runner_t runner;
  logic runner_crosses, runner_moves;
  lasso_runner u_runner (
      .clk_i,
      .clear_i  (start_again),
      .sample_i (orders_i.act && (is_running(fsm_i.state) || fsm_i.state inside {Caught, Ready})),
      .pressed_i,
      .held_i,
      .run_i    (phase_q == Run),
      .ways_i   (ways),
      .runner_o (runner),
      .crosses_o(runner_crosses)
  );
  assign runner_moves = phase_q == Run && runner_crosses && ways[runner.facing];

  // Crossing a side flips its chalk. So the new cell shows what kind of step it was:
  //
  //   no chalk on the side behind        a step back along the line, which is wound up
  //   chalk on that side alone           a step onto a fresh cell
  //   chalk there and on other sides     a step onto the line: a loop
  side_e came_by;
  logic lands, closes_loop;
  assign came_by     = opposite(runner.facing);
  assign lands       = phase_q == Land && cursor_i.ready;
  assign closes_loop = lands && cursor_i.chalk[came_by] && cursor_i.chalk != only(came_by);

  // ---- A loop, the rope, and a catch

  logic [MaxMonsters-1:0] caught, carrying, just_caught;
  logic loop_busy;
  side_e left_by;
  cursor_request_t loop_request;
  lasso_loop u_loop (
      .clk_i,
      .clear_i,
      .close_i    (closes_loop),
      .came_by_i  (came_by),
      .erase_i    (orders_i.act && fsm_i.state == Caught && fsm_i.age >= rules_i.catch_hold),
      .burns_i    (rules_i.loop_burns),
      .cursor_i,
      .monsters_i (pieces_i.at[Monster][MaxMonsters-1:0]),
      .present_i  (present),
      .here_i     (occupants_i.monsters),
      .at_player_i(occupants_i.kinds[Player]),
      .request_o  (loop_request),
      .caught_o   (caught),
      .left_by_o  (left_by),
      .busy_o     (loop_busy)
  );

  // Of the line, a lost life keeps nothing, a catch only the player's cell and the loop, and a plain
  // step as much as the rope allows.
  logic catching, step_is_over, measures;
  assign catching     = caught != '0;
  assign step_is_over = (lands && !closes_loop) || (phase_q == FollowLoop && !loop_busy);
  assign measures     = step_is_over && rules_i.rope != EndlessRope;

  cursor_request_t rope_request;
  put_t rope_put;
  rope_t spare;
  logic take_rope_end, rope_ends, rope_busy;
  lasso_rope u_rope (
      .clk_i,
      .clear_i,
      .start_i   (measures || orders_i.restart),
      .keep_i    (orders_i.restart ? 6'd0 : catching ? 6'd1 : rules_i.rope),
      .not_line_i(catching ? only(came_by) | only(left_by) : '0),
      .cursor_i,
      .request_o (rope_request),
      .put_o     (rope_put),
      .take_o    (take_rope_end),
      .spare_o   (spare),
      .ends_o    (rope_ends),
      .busy_o    (rope_busy)
  );

  logic [Actors-1:0] catch_fetch;
  put_t catch_put;
  logic [1:0] carriers;
  logic catch_begins, catch_busy;
  assign catch_begins = orders_i.act && fsm_i.state == Caught && fsm_i.entered;

  lasso_catch u_catch (
      .clk_i,
      .clear_i,
      .begin_i      (catch_begins),
      .caught_i     (caught),
      .carrying_i   (carrying),
      .fetch_o      (catch_fetch),
      .put_o        (catch_put),
      .just_caught_o(just_caught),
      .carriers_o   (carriers),
      .busy_o       (catch_busy)
  );

  // ---- The monsters. They all keep step, so one `stride` serves them all.

  progress_t progress;
  logic monsters_cross;
  stride u_stride (
      .clk_i,
      .clear_i    (start_again),
      .advance_i  (phase_q == Return),
      .turn_back_i(1'b0),
      .speed_i    (pieces_i.present[Exit][0] ? rules_i.monster_speed_with_exit_open :
                                               rules_i.monster_speed),
      .progress_o (progress),
      .crosses_o  (monsters_cross)
  );

  logic [1:0] monster_q;  // whose turn it is
  logic [MaxMonsters-1:0] due;
  // Monsters come in and choose their way only in the middle of a cell, where `progress` is 0.
  logic is_present, may_enter, enters, chooses, monster_moves;
  assign due        = MaxMonsters'(1) << monster_q;
  assign is_present = (present & due) != '0;
  assign enters     = progress == '0 && may_enter;
  assign chooses    = phase_q == Move && progress == '0 && (is_present || may_enter);

  sides_t nearer;
  corner_t entrance;
  side_e heading;
  side_e [MaxMonsters-1:0] facing;
  lasso_hunters u_hunters (
      .clk_i,
      .clear_i,
      .deal_keys_i (orders_i.begin_maze),
      .send_home_i (orders_i.restart),
      .count_i     (monsters_i),
      .from_afar_i (rules_i.enter_from_afar),
      .shy_i       (rules_i.shy_monster),
      .half_second_i,
      .see_player_i(phase_q == Run),
      .quarter_i   (occupants_i.quarter),
      .caught_i    (just_caught),
      .due_i       (due),
      .present_i   (is_present),
      .may_enter_o (may_enter),
      .entrance_o  (entrance),
      .heading_o   (heading),
      .choose_i    (chooses),
      .ways_i      (ways),
      .chalk_i     (cursor_i.chalk),
      .nearer_i    (nearer),
      .random_i,
      .facing_o    (facing),
      .carrying_o  (carrying)
  );

  // One that has the player stays, so that the two never pass through each other.
  assign monster_moves = phase_q == Move && monsters_cross && is_present && ways[heading] &&
      !occupants_i.kinds[Player];

  // A search starts as the monsters enter a cell, and is over before they reach its middle. A frame
  // in which a loop was followed has no clocks left for it. Its map is wiped as the maze is carved:
  // carving writes every cell's walls, and so takes the cursor to every cell.
  logic looped_q, wavefront_busy;
  cursor_request_t wavefront_request;
  wavefront #(
      .Size(LassoSize)
  ) u_wavefront (
      .clk_i,
      .clear_i,
      .wipe_i   (maze_write_i.write_walls && !pieces_i.placed),
      .start_i  (phase_q == Return && monsters_cross),
      .frame_i  (phase_q == Return && !looped_q),
      .read_i   (phase_q != Idle),
      .address_i(maze_write_i.at),
      .ways_i   (ways),
      .request_o(wavefront_request),
      .nearer_o (nearer),
      .busy_o   (wavefront_busy)
  );

  // ---- The order of it all

  always_comb begin
    unique case (phase_q)
      FetchPlayer:  phase_d = Run;
      Run:          phase_d = runner_moves ? Land : FetchMonster;
      Land:         phase_d = !lands ? Land : closes_loop ? FollowLoop : FollowRope;
      FollowLoop:   phase_d = loop_busy ? FollowLoop : FollowRope;
      FollowRope:   phase_d = rope_busy ? FollowRope : catching ? Idle : FetchMonster;
      FetchMonster: phase_d = Move;
      Move:         phase_d = Settle;
      Settle:       phase_d = due[MaxMonsters-1] ? Return : FetchMonster;
      Return:       phase_d = Spread;
      Spread:       phase_d = wavefront_busy ? Spread : Idle;
      default:      phase_d = orders_i.act && fsm_i.state == Play ? FetchPlayer : Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) phase_q <= Idle;
    else phase_q <= phase_d;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i || orders_i.act) begin
      monster_q <= '0;
      looped_q  <= 1'b0;
    end else begin
      if (phase_q == Settle) monster_q <= monster_q + 1'b1;
      if (closes_loop) looped_q <= 1'b1;
    end
  end

  logic [Actors-1:0] fetch;
  cursor_request_t move_request, request;
  put_t put;
  always_comb begin
    fetch = '0;
    if (phase_q == FetchPlayer || phase_q == Return) fetch[0] = 1'b1;
    if (phase_q == FetchMonster && !enters) fetch[MaxPlayers+:MaxMonsters] = due;

    move_request = '0;
    if (runner_moves) move_request = at_side(Cross, runner.facing, ChalkOnly);
    if (monster_moves) move_request = at_side(Step, heading, NoLayer);
    if (phase_q == FetchMonster && enters) move_request = jump_to(corner_cell(LassoSize, entrance));

    put = '0;
    if (lands) put = put_down(Player, '0);
    if (phase_q == Settle && (is_present || enters)) begin
      put = put_down(Monster, piece_index_t'(monster_q));
    end
  end

  cursor_arbiter #(
      .Users(4)
  ) u_cursor_arbiter (
      .clk_i,
      .rst_i     (clear_i),
      .requests_i({move_request, loop_request, rope_request, wavefront_request}),
      .request_o (request)
  );

  assign report_o = '{
          holds_keys: carrying != '0,
          catching: catching,
          carriers: carriers,
          empty_loop: looped_q && !catching,
          footfall: has_just_crossed(runner.progress)
      };

  assign movement_o = '{
          fetch: fetch | catch_fetch,
          request: request,
          put: put | rope_put | catch_put,
          remove: orders_i.restart ? '1 : just_caught,
          take_rope_end: take_rope_end,
          random_taken: chooses,
          catch_scores: catch_begins,
          respawn: rope_ends && fsm_i.state == Eaten
      };
  assign lasso_o = '{
          runner: runner,
          facing: facing,
          progress: progress,
          carrying: carrying,
          caught: caught,
          carriers: carriers,
          looped: looped_q,
          spare: spare
      };
  assign busy_o = phase_q != Idle || loop_busy || rope_busy || catch_busy;

  always_ff @(posedge clk_i) begin
    if (!clear_i) wavefront_comes_last : assert (!wavefront_busy || phase_q == Spread);
  end

  logic unused_fields;
  assign unused_fields = ^{
    orders_i.eaten, fsm_i.after_game, fsm_i.chalk_for_pad1, pieces_i.exit_side,
    occupants_i.monster_in_quarter, maze_write_i.write_chalk, maze_write_i.walls, maze_write_i.chalk
  };

endmodule
