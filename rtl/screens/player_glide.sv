// How far a player of the classic game is drawn behind its cell.
//
// The rules move a player by a whole cell at once. The picture then starts nearly a cell behind, and
// gains a little in each frame. It is paced to arrive just as the next move is due, so that a run has
// no stops:
//
//                                          next move in   gain a frame, in sixteenths of a cell
//   a direction held at the classic pace   20 frames      1 1 1 1 0 ...
//   a new direction at that pace           soon           3
//   otherwise                              10 frames      2 1 2 1 ...
module player_glide
  import game_pkg::*;
  import scene_pkg::*;
#(
    parameter int Number = 0
) (
    input  logic       clk_i,
    input  logic       step_done_i,
    input  scene_t     scene_i,
    output logic [3:0] lag_o         // in sixteenths of a cell
);

  state_e state;
  period_t period;
  steering_t steering;
  assign state    = scene_i.fsm.state;
  assign period   = scene_i.playfield.cycle.period;
  assign steering = scene_i.playfield.steering[Number];

  // A change of direction brings the next move forward.
  logic classic, hurries, strolls;
  assign classic = !scene_i.settings.setup.quick;
  assign hurries = classic && steering.latch != '0 && steering.previous != '0 &&
      steering.latch != steering.previous;
  assign strolls = classic && steering.held != '0;

  // The cycle's period serves as a count of frames.
  logic is_fifth_frame, is_second_frame;
  assign is_fifth_frame  = period == 3 || period == 8;
  assign is_second_frame = period[0] != 1'(Number);

  logic [1:0] gain;
  always_comb begin
    if (hurries) gain = 2'd3;
    else if (strolls) gain = is_fifth_frame ? 2'd0 : 2'd1;
    else gain = is_second_frame ? 2'd2 : 2'd1;
  end

  logic arrives, is_placed;  // the lag would fall below 0; the player appears without moving
  logic [3:0] less;
  assign {arrives, less} = 5'(lag_o) - 5'(gain);
  assign is_placed = state inside {Title, Generate, Lose} ||
      (state == Eaten && scene_i.playfield.event_player == 1'(Number));

  logic has_moved;
  assign has_moved = has_just_moved(scene_i.playfield.cycle, scene_i.playfield.pieces, Number);

  always_ff @(posedge clk_i) begin
    if (step_done_i) begin
      if (is_placed) lag_o <= '0;
      else if (state == Play && has_moved) lag_o <= strolls ? 4'd15 : 4'd14;
      else if (state == Play) lag_o <= arrives ? '0 : less;
    end
  end

  logic unused_fields;
  assign unused_fields = ^scene_i;

endmodule
