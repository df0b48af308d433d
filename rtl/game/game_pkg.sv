// The game's states, settings and pieces.
package game_pkg;
  import maze_pkg::*;

  localparam int MaxPlayers = 2;
  localparam int MaxMonsters = 3;
  localparam int MaxKeys = 4;

  typedef enum logic [3:0] {
    Title, Menu, Options, Level, Generate, Play, KeyFound, Escaped, Eaten, Paused, Solve, Win, Lose
  } state_e;

  function automatic logic is_event(state_e state);
    return state == KeyFound || state == Escaped || state == Eaten;
  endfunction

  // The frames in which the clock runs and the input latches listen.
  function automatic logic is_running(state_e state);
    return state == Play || is_event(state);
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

  typedef enum logic [1:0] {Progression, Single, Puzzle} mode_e;

  typedef logic [3:0] level_t;  // 0 outside a progression
  localparam level_t LastLevel = 10;

  // What one maze is played with.
  typedef struct packed {
    logic       puzzle;
    logic       two_players;
    logic [1:0] monsters;
    logic [2:0] keys;
    size_e      size;
    logic       quick;
  } setup_t;

  typedef enum logic [2:0] {PlayersRow, MonstersRow, KeysRow, SizeRow, PaceRow, CodeRow} option_e;

  typedef struct packed {
    logic       chosen;   // else a code is drawn
    logic       editing;
    logic [1:0] digit;    // 0 is the leftmost
  } code_entry_t;

  // ---- Pieces

  typedef logic [3:0] piece_t;
  localparam piece_t FirstKey = 0;
  localparam piece_t Exit = FirstKey;  // opens when no key is left, so it can have a key's place
  localparam piece_t FirstMonster = 4;
  localparam piece_t Marker = 7;  // where the last event happened
  localparam piece_t FirstPlayer = 8;
  localparam int Pieces = 10;

  function automatic piece_t player_piece(logic player);
    return FirstPlayer | piece_t'(player);
  endfunction

  typedef struct packed {
    logic                   furnished;  // this maze's pieces have been set out
    logic [MaxPlayers-1:0]  players;    // those inside
    logic [MaxMonsters-1:0] monsters;
    logic [MaxKeys-1:0]     keys;
    logic                   exit_open;
    side_e                  exit_side;
  } roster_t;

  // What shares the cursor's cell.
  typedef struct packed {
    logic player;
    logic monster;
    logic key;
    logic exit;
    logic monster_in_quarter;
  } occupants_t;

  // Puts a piece on the cursor's cell. All zeros when idle, so that these can be ORed.
  typedef struct packed {
    logic   valid;
    piece_t piece;
  } put_t;

  // The event that is due, if any.
  typedef struct packed {
    logic eaten;
    logic key;
    logic exit;
  } contact_t;

  // ---- The cycle

  typedef logic [3:0] period_t;  // 1 to 10; 0 before a maze's first

  // Actors in the order of their periods: two players, then three monsters.
  localparam int Actors = MaxPlayers + MaxMonsters;
  localparam period_t FirstActorPeriod = 6;
  localparam period_t LastPeriod = 10;

  typedef struct packed {
    side_e facing;  // the way of its last move
    logic  moved;   // in its last turn
  } gait_t;

  // ---- Numbers that are shown are kept in decimal digits

  typedef logic [3:0] digit_t;
  typedef digit_t [4:0] score_t;
  typedef digit_t [2:0] seconds_t;
  typedef logic [1:0] lives_t;

  typedef struct packed {
    digit_t [1:0] minutes;
    digit_t [1:0] seconds;
  } clock_t;

  typedef struct packed {
    score_t progression;
    score_t single;
  } bests_t;

  localparam int FramesPerSecond = 60;

  // In hundreds of points.
  function automatic digit_t size_bonus(size_e size);
    return size == Small ? 4'd1 : size == Medium ? 4'd3 : size == Large ? 4'd6 : 4'd9;
  endfunction

  // ---- All that the screen and the speaker are told. Steady between steps.

  typedef struct packed {
    state_e                  state;
    logic                    entered;       // in this frame
    logic                    menu_changed;  // likewise
    mode_e                   mode;
    option_e                 option;
    code_entry_t             code_entry;
    setup_t                  setup;
    level_t                  level;
    code_t                   code;
    size_e                   maze_size;     // of the maze in the RAM
    logic                    maze_shown;
    logic                    chalk_shown;
    roster_t                 roster;
    cell_t [Pieces-1:0]      places;
    gait_t [Actors-1:0]      gaits;
    period_t                 period;
    logic                    event_player;
    lives_t [MaxPlayers-1:0] lives;
    clock_t                  clock;
    seconds_t                time_points;
    logic                    chalk_used;
    score_t                  score;
    bests_t                  bests;
    logic                    new_best;
  } scene_t;

endpackage
