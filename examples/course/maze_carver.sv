// Carves a perfect maze into the walls RAM by a random depth-first walk from the upper left cell.
// Sides are numbered 0 up, 1 right, 2 down and 3 left.
module maze_carver (
    input  logic       clk, rst,
    input  logic       new_maze,
    input  logic       carve_tick,  // take one turn, of up to six clocks, with the RAM's read port
    output logic       carved,
    output logic [7:0] carver_address,
    input  logic [3:0] open_sides,
    output logic       write,
    output logic [7:0] write_address,
    output logic [3:0] write_data
);

  typedef enum logic [2:0] {Wipe, Rest, Peek, Look, OpenHere, OpenThere, Move, Done} phase_e;
  phase_e phase;

  // The walk stands `here` and faces `side`. The cell beyond that side is `there`.
  localparam logic [7:0] Offsets[4] = '{-8'd16, 8'd1, 8'd16, -8'd1};
  logic [7:0] here, there;
  logic [1:0] side, opposite, drawn_side, way_back;
  logic [3:0] tried, outer_sides;
  assign there       = here + Offsets[side];
  assign opposite    = side + 2'd2;
  assign outer_sides = {here[3:0] == 0, here[7:4] == 11, here[3:0] == 15, here[7:4] == 0};

  random_side u_random (.*);

  // The chalk: in each cell, an arrow to the side by which the walk first came in.
  maze_ram #(.Width(2)) u_chalk (
      .clk, .write(phase == OpenThere), .write_address(there), .write_data(opposite),
      .read_address(here), .read_data(way_back)
  );

  always_ff @(posedge clk) begin
    if (rst || new_maze) begin
      phase <= Wipe;
      here  <= 0;
      tried <= 0;
    end else begin
      unique case (phase)
        Wipe: begin  // every address in turn, which brings `here` round to 0 again
          here <= here + 1;
          if (here == 255) phase <= Rest;
        end
        Rest: if (carve_tick) begin
          side <= tried != 4'b1111 ? drawn_side : way_back;
          if (tried != 4'b1111) phase <= Peek;
          else phase <= here == 0 ? Done : Move;
        end
        Peek: phase <= Look;  // the RAM is reading `there`
        Look: begin  // a cell with no open side has never been visited
          tried[side] <= 1;
          phase       <= open_sides == 0 && !outer_sides[side] ? OpenHere : Rest;
        end
        OpenHere:  phase <= OpenThere;
        OpenThere: phase <= Move;
        Move: begin
          here  <= there;
          tried <= 0;
          phase <= Rest;
        end
        Done: ;
      endcase
    end
  end

  assign carved         = phase == Done;
  assign carver_address = phase == Peek ? there : here;
  assign write          = phase == Wipe || phase == OpenHere || phase == OpenThere;
  assign write_address  = phase == OpenThere ? there : here;

  always_comb begin
    if (phase == OpenHere) write_data = open_sides | (4'b1 << side);
    else if (phase == OpenThere) write_data = 4'b1 << opposite;
    else write_data = 0;
  end

endmodule
