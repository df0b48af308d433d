// The first frame of a catch, in which the cursor visits each monster:
//
//   Idle          Waits for that frame.
//   FetchMonster  The cursor jumps to a monster.                                    |
//   PutMarker     If it was caught, the marker goes there, and shows the points.    | for each
//   DropKey       If it was caught, it leaves the maze, and drops any key it has.   |
//   Return        The cursor jumps back to the player, where the loop begins.
module lasso_catch
  import game_pkg::*;
  import pieces_pkg::*;
(
    input  logic                   clk_i,
    input  logic                   clear_i,
    input  logic                   begin_i,        // a pulse in that frame
    input  logic [MaxMonsters-1:0] caught_i,
    input  logic [MaxMonsters-1:0] carrying_i,     // a key
    output logic [Actors-1:0]      fetch_o,        // bring the cursor to this actor
    output put_t                   put_o,
    output logic [MaxMonsters-1:0] just_caught_o,  // a pulse as each leaves
    output logic [1:0]             carriers_o,     // how many in the last catch had a key
    output logic                   busy_o
);

  typedef enum logic [2:0] {Idle, FetchMonster, PutMarker, DropKey, Return} phase_e;

  phase_e phase_q, phase_d;
  logic [1:0] monster_q;  // whose turn it is

  logic [MaxMonsters-1:0] due;
  assign due = MaxMonsters'(1) << monster_q;

  always_comb begin
    unique case (phase_q)
      Idle:         phase_d = begin_i ? FetchMonster : Idle;
      FetchMonster: phase_d = PutMarker;
      PutMarker:    phase_d = DropKey;
      DropKey:      phase_d = due[MaxMonsters-1] ? Return : FetchMonster;
      default:      phase_d = Idle;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      phase_q    <= Idle;
      carriers_o <= '0;
    end else begin
      phase_q <= phase_d;
      if (begin_i) carriers_o <= 2'($countones(caught_i & carrying_i));
    end
  end

  always_ff @(posedge clk_i) begin
    if (begin_i) monster_q <= '0;
    else if (phase_q == DropKey) monster_q <= monster_q + 1'b1;
  end

  assign just_caught_o = phase_q == DropKey ? caught_i & due : '0;

  always_comb begin
    fetch_o = '0;
    if (phase_q == FetchMonster) fetch_o[MaxPlayers+:MaxMonsters] = due;
    if (phase_q == Return) fetch_o[0] = 1'b1;

    // The keys that lie in the maze from the start come first, and then each monster's.
    put_o = '0;
    if (phase_q == PutMarker && (caught_i & due) != '0) put_o = put_down(Marker, '0);
    if ((just_caught_o & carrying_i) != '0) begin
      put_o = put_down(Key, piece_index_t'(LassoKeys) + piece_index_t'(monster_q));
    end
  end

  assign busy_o = phase_q != Idle;

endmodule
