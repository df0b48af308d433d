// The game's states, settings, rules and numbers.
package game_pkg;
  import maze_pkg::*;

  localparam int MaxPlayers = 2;
  localparam int MaxMonsters = 3;
  localparam int MaxKeys = 4;  // of a classic game
  localparam int LassoKeys = 2;  // lying in the maze; each monster has one more
  localparam int KeySlots = LassoKeys + MaxMonsters;
  localparam size_e LassoSize = Medium;  // of all its mazes

  // game_fsm has a table of what each means.
  typedef enum logic [3:0] {
    Title, Menu, Options, Level, Generate, Play, KeyFound, Escaped, Eaten, Paused, Solve, Win, Lose,
    Caught, Ready, Dying
  } state_e;

  typedef logic [5:0] age_t;  // of a state: 0 in its first frame, and it stops at 63

  // The states that last one frame, in which something befalls a player.
  function automatic logic is_event(state_e state);
    return state == KeyFound || state == Escaped || state == Eaten;
  endfunction

  // The frames in which the clock runs and the input latches listen.
  function automatic logic is_running(state_e state);
    return state == Play || is_event(state);
  endfunction

  // Play stands still for a moment, and goes on by itself.
  function automatic logic is_hold(state_e state);
    return state == Caught || state == Ready || state == Dying;
  endfunction

  // No game has begun, and mazes are carved and solved for show.
  function automatic logic is_attract(state_e state);
    return state == Title || state == Menu || state == Options;
  endfunction

  // The stages of one frame's step, each a pulse of one clock, in this order.
  typedef struct packed {
    logic decide;  // the state is chosen
    logic enter;   // only if the state changed
    logic act;     // the state's work begins, and may take many clocks
    logic check;   // it is over: look for contacts
    logic done;
  } stage_t;

  // ---- Settings

  typedef enum logic [1:0] {Progression, Single, Puzzle, Lasso} mode_e;

  function automatic logic has_levels(mode_e mode);
    return mode == Progression || mode == Lasso;
  endfunction

  typedef logic [3:0] level_t;  // 0 in a mode without levels
  localparam level_t LastLevel = 10;

  // What one maze is played with: the player's options, or a level's.
  typedef struct packed {
    logic       puzzle;  // a way in on the left and out on the right, open from the start
    logic       two_players;
    logic [1:0] monsters;
    logic [2:0] keys;
    size_e      size;
    logic       quick;
  } setup_t;

  // The options at power-up, with one player at the classic pace.
  localparam int DefaultMonsters = 1;
  localparam int DefaultKeys = 2;
  localparam size_e DefaultSize = Medium;

  typedef enum logic [2:0] {PlayersRow, MonstersRow, KeysRow, SizeRow, PaceRow, CodeRow} option_e;

  typedef struct packed {
    logic       chosen;   // else a code is drawn
    logic       editing;
    logic [1:0] digit;    // 0 is the leftmost
  } code_entry_t;

  // ---- The classic game's cycle of ten frames, in which each actor has one turn

  typedef logic [3:0] period_t;  // 1 to 10; 0 before a maze's first

  // Actors in the order of their periods: two players, then three monsters.
  localparam int Actors = MaxPlayers + MaxMonsters;
  localparam period_t FirstActorPeriod = 6;
  localparam period_t LastPeriod = 10;

  typedef struct packed {
    side_e facing;  // the way of its last move
    logic  moved;   // in its last turn
  } motion_t;

  // ---- Lasso's actors move a little in every frame

  // From the middle of a cell. Halfway the actor enters the next, and the number turns negative.
  typedef logic [8:0] progress_t;
  typedef logic [5:0] speed_t;  // progress a frame

  function automatic logic is_past_halfway(progress_t progress);
    return progress >= 9'd256;
  endfunction

  // In the eighth of its way that follows the border between two cells.
  function automatic logic has_just_crossed(progress_t progress);
    localparam progress_t Halfway = 256, Eighth = 64;
    return progress / Eighth == Halfway / Eighth;
  endfunction

  /* verilator coverage_off */  // runs at elaboration
  function automatic speed_t speed_of(int frames_a_cell);
    if (frames_a_cell < 11 || frames_a_cell > 24) $error("a cell takes from 11 to 24 frames");
    return speed_t'((2 ** $bits(progress_t) + frames_a_cell - 1) / frames_a_cell);
  endfunction
  /* verilator coverage_on */

  // The most cells that the line may cover, counting the player's.
  typedef logic [5:0] rope_t;
  localparam rope_t EndlessRope = 0;
  localparam rope_t FullRope = 40;
  localparam rope_t ShortRope = 24;

  // ---- Numbers that are shown are kept in decimal digits

  typedef logic [3:0] digit_t;
  typedef digit_t [4:0] score_t;
  typedef digit_t [2:0] seconds_t;
  typedef logic [2:0] lives_t;

  typedef struct packed {
    digit_t [1:0] minutes;
    digit_t [1:0] seconds;
  } clock_t;

  // ---- The rules in which modes, editions and levels differ. level_table has their values.

  typedef enum logic {ClassicMovement, LassoMovement} movement_e;

  // A unit that follows several rules takes a struct of just those, and reads all of it. So the
  // linter reports a rule that nothing reads.
  typedef struct packed {
    logic shortcuts;    // B and C both go forward, and after a game C plays again
    logic ready_first;  // each maze and each life begins with `ready`
    logic dying_first;  // `dying` comes before `eaten`
    logic hints;        // button C chalks the way to a key or the exit
  } fsm_rules_t;

  typedef struct packed {
    logic monsters_enter;   // they come in during play, and are not set out with the maze
    logic respawn_at_home;  // else an eaten player returns in a corner that has no monster
  } placer_rules_t;

  typedef struct packed {
    speed_t monster_speed;
    speed_t monster_speed_with_exit_open;
    logic   enter_from_afar;  // monsters always come in at the corner farthest from the player
    logic   shy_monster;      // the third does not run along the line if it has another way
    rope_t  rope;             // unless it is endless, a catch also uses it up
    age_t   catch_hold;       // frames for which a loop with a catch stays lit
    logic   loop_burns;       // then it goes a cell a frame; else all at once
  } lasso_rules_t;

  typedef struct packed {
    logic          offers_lasso;      // on the menu
    fsm_rules_t    fsm;
    // The maze
    logic          loops;             // it gets extra openings after carving
    logic          few_walls;         // and many more of them
    job_speed_e    job_speed;         // how fast it is carved and solved
    logic          chalk_is_trail;    // the player draws the chalk, so it is always shown
    logic          chalk_stays;       // else a hint goes after three seconds
    // The pieces
    movement_e     movement;          // which of the two units moves the actors
    logic          exact_taps;        // at the quick pace, a tap is one move however long it lasts
    logic          monsters_hunt;     // they are after the player, however far off they are
    placer_rules_t placer;
    lasso_rules_t  lasso;
    // Lives and points
    logic          life_at_exit;      // reaching the exit earns a life
    logic          points_at_once;    // a key scores when found; else the exit scores the setup
    logic          points_for_lives;  // the exit scores the lives that are left
    seconds_t      par;               // the exit scores a point for each second under it
  } rules_t;

  // How a game ended.
  typedef struct packed {
    logic   valid;  // for one clock
    mode_e  mode;
    score_t score;
  } result_t;

  localparam int FramesPerSecond = 60;

  // In hundreds of points.
  function automatic digit_t size_bonus(size_e size);
    return size == Small ? 4'd1 : size == Medium ? 4'd3 : size == Large ? 4'd6 : 4'd9;
  endfunction

endpackage
