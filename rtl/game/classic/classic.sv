// The classic game's movement: actors move a whole cell at a time, each in its own frame of ten.
//
// A player's turn comes too seldom to read the pad only then, so an `input_latch` for each player
// gathers what was pressed in between. `mover` takes the turns.
module classic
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
    input  state_e                  state_i,
    input  logic                    quick_i,  // the pace
    input  logic                    exact_taps_i,
    input  pieces_t                 pieces_i,
    input  cursor_t                 cursor_i,
    input  side_e                   drawn_side_i,
    input  sides_t [MaxPlayers-1:0] held_i,   // the directions, by player
    // For the picture
    output cycle_t                     cycle_o,
    output steering_t [MaxPlayers-1:0] steering_o
);

  logic [MaxPlayers-1:0] turn;
  sides_t [MaxPlayers-1:0] wanted;

  for (genvar i = 0; i < MaxPlayers; i++) begin : gen_player
    assign steering_o[i].held = held_i[i];
    input_latch u_input_latch (
        .clk_i,
        .clear_i   (clear_i || orders_i.eaten[i]),
        .quick_i,
        .exact_i   (quick_i && exact_taps_i),
        .sample_i  (orders_i.act && is_running(state_i)),
        .held_i    (held_i[i]),
        .turn_i    (turn[i]),
        .wanted_o  (wanted[i]),
        .latch_o   (steering_o[i].latch),
        .previous_o(steering_o[i].previous)
    );
  end

  logic [Actors-1:0] fetch;
  cursor_request_t request;
  put_t put;
  logic random_taken;
  mover u_mover (
      .clk_i,
      .clear_i,
      .play_i        (orders_i.act && state_i == Play),
      .eaten_i       (orders_i.eaten),
      .present_i     (present_actors(pieces_i)),
      .wanted_i      (wanted),
      .turn_o        (turn),
      .drawn_side_i,
      .random_taken_o(random_taken),
      .ways_i        (ways_out(cursor_i)),
      .fetch_o       (fetch),
      .request_o     (request),
      .put_o         (put),
      .cycle_o,
      .busy_o
  );

  assign report_o = '{
          footfall: has_just_moved(cycle_o, pieces_i, 0) || has_just_moved(cycle_o, pieces_i, 1),
          default: '0
      };

  // There is nothing to clear away after a lost life, so the player returns at once.
  assign movement_o = '{
          fetch: fetch,
          request: request,
          put: put,
          random_taken: random_taken,
          respawn: orders_i.restart,
          default: '0
      };

  logic unused_fields;
  assign unused_fields = orders_i.begin_maze;

endmodule
