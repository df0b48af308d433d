// The classic game's engine: actors move a whole cell at a time, each in its own frame of ten.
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
    input  engine_orders_t          orders_i,
    output engine_t                 engine_o,
    output logic                    busy_o,
    // How things stand
    input  fsm_t                    fsm_i,
    input  setup_t                  setup_i,
    input  rules_t                  rules_i,
    input  pieces_t                 pieces_i,
    input  cursor_t                 cursor_i,
    input  random_t                 random_i,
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
        .quick_i   (setup_i.quick),
        .exact_i   (setup_i.quick && rules_i.exact_taps),
        .sample_i  (orders_i.act && is_running(fsm_i.state)),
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
      .play_i        (orders_i.act && fsm_i.state == Play),
      .eaten_i       (orders_i.eaten),
      .present_i     (present_actors(pieces_i)),
      .wanted_i      (wanted),
      .turn_o        (turn),
      .drawn_side_i  (side_e'(random_i[1:0])),
      .random_taken_o(random_taken),
      .ways_i        (ways_out(cursor_i)),
      .fetch_o       (fetch),
      .request_o     (request),
      .put_o         (put),
      .cycle_o,
      .busy_o
  );

  // There is nothing to clear away after a lost life, so the player returns at once.
  assign engine_o = '{
          fetch: fetch,
          request: request,
          put: put,
          random_taken: random_taken,
          respawn: orders_i.restart,
          default: '0
      };

  logic unused_fields;
  assign unused_fields = ^{orders_i, fsm_i, setup_i, rules_i, random_i};

endmodule
