// The read-only status port, which feeds the state log and the tests. Boards leave it unconnected,
// and synthesis then removes it. Its fields keep their names and bits in every release.
package status_pkg;
  import maze_pkg::*;
  import pins_pkg::*;
  import game_pkg::*;
  import scene_pkg::*;

  typedef struct packed {
    cell_t      at;
    logic [1:0] lives;     // 3 stands for Lasso's 4 and 5 too
    logic       escaped;
    sides_t     latch;
    sides_t     previous;
  } player_status_t;

  // Taken at the end of each frame's step. Entries for those not taking part are 0.
  typedef struct packed {
    logic [31:0]                     frames;       // steps finished since reset
    state_e                          state;
    logic [3:0]                      period;       // the last one run in this maze, or 0
    mode_e                           mode;
    logic [3:0]                      level;
    code_t                           code;
    logic [6:0]                      cols;
    logic [5:0]                      rows;
    logic [17:0]                     clock;        // in frames
    logic [16:0]                     score;
    logic [16:0]                     best_progression;
    logic [16:0]                     best_single;
    logic                            new_best;
    logic                            saving;       // a best score is on its way to the flash
    logic [31:0]                     lfsr;
    logic                            maze_in_play; // from a maze's first `play` frame until it goes
    logic                            chalk_shown;  // if not, the chalk RAM is scratch: no chalk
    logic [MaxPlayers-1:0]           has_player;
    player_status_t [MaxPlayers-1:0] players;
    logic [MaxMonsters-1:0]          has_monster;
    cell_t [MaxMonsters-1:0]         monsters;
    logic [MaxKeys-1:0]              has_key;
    cell_t [MaxKeys-1:0]             keys;
    logic                            exit_open;
    cell_t                           exit;
    side_e                           exit_side;
  } status_t;

  // The core's port, with what `mazerunner`'s has no room for.
  typedef struct packed {
    edition_e    edition;
    logic [16:0] best_lasso;
    lives_t      lives;          // player 1's
    logic        has_fifth_key;
    cell_t       fifth_key;
    lasso_t      lasso;          // 0 outside its mazes, and so is an absent monster's `facing`
    status_t     released;
  } full_status_t;

  // Signals from inside the core, clock by clock, which the harness's top brings out for show.
  typedef struct packed {
    setup_t      setup;
    option_e     option;       // the chosen row of the options
    code_entry_t code_entry;
    job_e        job;
    logic [31:0] lfsr;
    logic        wave_passes;  // the wavefront notes `nearer` for the cursor's cell
    sides_t      nearer;
  } probe_t;

endpackage
