// Lasso's monsters: when and where they come in, which way they go, and who has a key.
//
// Each has a wait, counted in half seconds, after which it may come in. It does so at the corner
// farthest from the player, or, without `from_afar_i`, at a corner of its own until it has been
// caught. The monsters take turns with one copy of the steering logic, and `due_i` says whose turn
// it is.
module lasso_hunters
  import maze_pkg::*;
  import game_pkg::*;
(
    input  logic                    clk_i,
    input  logic                    clear_i,
    input  logic                    deal_keys_i,    // a maze begins
    input  logic                    send_home_i,    // a life was lost
    input  logic [1:0]              count_i,        // of monsters in this level
    input  logic                    from_afar_i,
    input  logic                    shy_i,          // the third keeps off the line
    input  logic                    half_second_i,
    input  logic                    see_player_i,
    input  corner_t                 quarter_i,      // of the player, with `see_player_i`
    input  logic [MaxMonsters-1:0]  caught_i,       // a pulse
    // One monster's turn
    input  logic [MaxMonsters-1:0]  due_i,          // one-hot
    input  logic                    present_i,
    output logic                    may_enter_o,
    output corner_t                 entrance_o,
    output side_e                   heading_o,
    input  logic                    choose_i,       // the next three are of its cell
    input  sides_t                  ways_i,
    input  sides_t                  chalk_i,
    input  sides_t                  nearer_i,       // to the player
    input  logic [4:0]              random_i,
    output side_e [MaxMonsters-1:0] facing_o,
    output logic [MaxMonsters-1:0]  carrying_o
);

  typedef logic [3:0] half_seconds_t;

  localparam half_seconds_t ReturnAfter = 10;
  localparam corner_t Homes[MaxMonsters] = '{UpperLeft, LowerRight, UpperRight};

  half_seconds_t [MaxMonsters-1:0] wait_q;
  logic [MaxMonsters-1:0] was_caught_q;
  corner_t far_corner_q;

  always_comb begin
    {may_enter_o, entrance_o, heading_o} = '0;
    for (int i = 0; i < MaxMonsters; i++) begin
      if (due_i[i]) begin
        may_enter_o = !present_i && wait_q[i] == '0 && count_i > 2'(i);
        entrance_o  = from_afar_i || was_caught_q[i] ? far_corner_q : Homes[i];
        heading_o   = facing_o[i];
      end
    end
  end

  // ---- The way on: one choice in eight is random, and for the third monster one in two

  // It never turns back. Of the ways that are left it takes the first clockwise from a random side.
  sides_t ahead, off_line, onward, shortest;
  logic strays;
  side_e chosen;
  assign ahead    = present_i ? ways_i & ~only(opposite(heading_o)) : ways_i;
  assign off_line = ahead & ~chalk_i;
  assign onward   = shy_i && due_i[2] && off_line != '0 ? off_line : ahead;
  assign shortest = onward & nearer_i;
  assign strays   = due_i[2] ? !random_i[2] : random_i[4:2] == '0;
  assign chosen   = next_clockwise(strays || shortest == '0 ? onward : shortest,
                                   side_e'(random_i[1:0]));

  always_ff @(posedge clk_i) begin
    if (see_player_i) far_corner_q <= ~quarter_i;  // the other half both ways

    for (int i = 0; i < MaxMonsters; i++) begin
      if (choose_i && due_i[i]) facing_o[i] <= chosen;

      if (deal_keys_i || send_home_i) begin
        wait_q[i]       <= half_seconds_t'(2 * (i + 1));  // so they come a second apart
        was_caught_q[i] <= 1'b0;
      end else if (caught_i[i]) begin
        wait_q[i]       <= ReturnAfter;
        was_caught_q[i] <= 1'b1;
      end else if (half_second_i && wait_q[i] != '0) begin
        wait_q[i] <= wait_q[i] - 1'b1;
      end

      if (clear_i || caught_i[i]) carrying_o[i] <= 1'b0;
      else if (deal_keys_i) carrying_o[i] <= count_i > 2'(i);
    end
  end

endmodule
