// What each unit of the game puts out, and the scene that holds them all.
package scene_pkg;
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import pieces_pkg::*;

  // The buttons that are down in this frame and were up in the last.
  typedef struct packed {
    buttons_t either_pad;
    logic     c_on_pad1;
  } presses_t;

  // The event that is due, if any. The first flag that is set counts.
  typedef struct packed {
    logic eaten;
    logic key;
    logic exit;
  } contact_t;

  // How the last frame left things, as far as the choice of the next state goes.
  typedef struct packed {
    logic     has_levels;
    logic     further_level;  // this one is not the last
    logic     pieces_placed;  // the new maze is ready
    logic     solving;        // the chalk is still on its way
    logic     catching;       // a loop with a catch still stands
    contact_t due;
    logic     anyone_inside;  // a player has not yet left by the exit
    logic     out_of_lives;
    logic     hour_over;
  } situation_t;

  typedef struct packed {
    state_e state;
    age_t   age;
    logic   entered;         // in this frame
    logic   after_game;      // and the last was `win` or `lose`
    logic   chalk_for_pad1;  // who asked for the last hint
  } fsm_t;

  typedef struct packed {
    edition_e    edition;
    mode_e       mode;
    option_e     option;
    code_entry_t code_entry;
    logic        menu_changed;  // in this frame
    level_t      level;
    setup_t      setup;
    rules_t      rules;
    code_t       code;
    code_t       drawn_code;    // what a random code would be now
  } settings_t;

  // The pulses that start work on the maze.
  typedef struct packed {
    logic generate_maze;
    logic place_pieces;
    logic solve_maze;
  } orders_t;

  // The pulses by which an event changes things.
  typedef struct packed {
    logic                  take_key;
    logic [MaxPlayers-1:0] escaped;
    logic [MaxPlayers-1:0] eaten;
    logic                  open_exit;
    logic                  maze_won;
    logic                  respawn;
  } effects_t;

  // ---- The movement units, `classic` and `lasso`, take the same orders and answer alike

  // Pulses, which only the unit that the rules name gets.
  typedef struct packed {
    logic                  begin_maze;  // its pieces are being set out
    logic                  act;         // do this frame's work
    logic [MaxPlayers-1:0] eaten;
    logic                  restart;     // the eaten player has a life left; the cursor is there
  } movement_orders_t;

  // How things stand, as far as the rest of the game and the sound must know.
  typedef struct packed {
    logic       holds_keys;  // some keys are carried, and so are not among the pieces
    logic       catching;    // a loop with a catch still stands
    logic [1:0] carriers;    // of keys, in the last catch
    logic       empty_loop;  // one has closed in this frame, with no catch
    logic       footfall;    // a player has just entered a cell
  } movement_report_t;

  // All zeros while the unit is idle.
  typedef struct packed {
    logic [Actors-1:0]      fetch;         // bring the cursor to this actor
    cursor_request_t        request;       // or move it so
    put_t                   put;           // put a piece down at the cursor
    logic [MaxMonsters-1:0] remove;        // take these monsters out of the maze
    logic                   take_rope_end; // take it away, if it is at the cursor
    logic                   random_taken;
    logic                   catch_scores;
    logic                   respawn;       // the eaten player may now be put back
  } movement_t;

  // The pulses that give points.
  typedef struct packed {
    logic maze_won;
    logic key_found;
    logic caught;
  } awards_t;

  // What is fit to be shown.
  typedef struct packed {
    logic walls;
    logic chalk;
  } shown_t;

  // One player's input latch, in the classic game.
  typedef struct packed {
    sides_t held;
    sides_t latch;
    sides_t previous;
  } steering_t;

  typedef struct packed {
    period_t              period;
    motion_t [Actors-1:0] motion;
  } cycle_t;

  // Lasso's player.
  typedef struct packed {
    side_e     facing;
    progress_t progress;
  } runner_t;

  typedef struct packed {
    runner_t                 runner;
    side_e [MaxMonsters-1:0] facing;    // of each monster
    progress_t               progress;  // of every monster
    logic [MaxMonsters-1:0]  carrying;  // a key
    logic [MaxMonsters-1:0]  caught;    // while the loop stands
    logic [1:0]              carriers;  // in the last catch
    logic                    looped;    // a loop has closed in this frame
    rope_t                   spare;     // cells that the line can still grow by
  } lasso_t;

  typedef struct packed {
    pieces_t                    pieces;
    cycle_t                     cycle;
    steering_t [MaxPlayers-1:0] steering;
    lasso_t                     lasso;
    movement_report_t           report;
    logic                       hunted;        // a monster that hunts is in the maze
    contact_t                   due;
    logic                       event_player;  // whom the last event befell
    lives_t [MaxPlayers-1:0]    lives;
  } playfield_t;

  typedef struct packed {
    clock_t     clock;
    logic [5:0] clock_frames;  // within the second
    seconds_t   time_points;
    logic       chalk_used;
    score_t     score;
  } scoreboard_t;

  // All that the rest of the core is told. Steady between steps.
  typedef struct packed {
    fsm_t        fsm;
    settings_t   settings;
    maze_t       maze;
    shown_t      shown;
    playfield_t  playfield;
    scoreboard_t scores;
  } scene_t;

  // How near a monster is: over 6 cells, or up to 6, 4 or 2.
  typedef enum logic [1:0] {NoDanger, LowDanger, SomeDanger, HighDanger} danger_e;

  /* verilator lint_off UNUSEDSIGNAL */  // only a part of the scene matters here
  // In a `play` frame of the classic game.
  function automatic logic has_just_moved(cycle_t cycle, pieces_t pieces, int player);
    return cycle.period == FirstActorPeriod + period_t'(player) && cycle.motion[player].moved &&
        pieces.present[Player][player];
  endfunction

  // The screen before Lasso's first level explains it.
  function automatic logic is_lasso_lesson(scene_t scene);
    return scene.fsm.state == Level && scene.settings.mode == Lasso && scene.settings.level == 1;
  endfunction

  // The screen before any later level also sums up the last.
  function automatic logic is_level_cleared(scene_t scene);
    return scene.fsm.state == Level && scene.settings.level != 1;
  endfunction

  // A loop stands round this many monsters with keys.
  function automatic logic is_catch_of(logic [1:0] carriers, scene_t scene);
    return scene.fsm.state == Caught && scene.playfield.lasso.carriers == carriers;
  endfunction

  // One bit for each key that lies in the maze or is carried.
  function automatic logic [KeySlots-1:0] keys_left(playfield_t playfield);
    return playfield.pieces.present[Key][KeySlots-1:0] | {playfield.lasso.carrying, LassoKeys'(0)};
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  function automatic logic out_of_lives(lives_t [MaxPlayers-1:0] lives);
    return lives[0] == '0 || lives[1] == '0;
  endfunction

endpackage
