// Says whether the beam is on a small image. `Art` is its rows as text, with # for a dot. Each row
// ends in a |, so that one of the wrong length can be found.
module sprite #(
    parameter int Width = 1, Height = 1,
    parameter int Zoom = 2,  // pixels along a dot's side; a power of two makes the division free
    parameter     Art = "#|"
) (
    input  logic [9:0] x, y,
    input  logic [9:0] left, top,
    output logic       hit
);

  localparam int Characters = $bits(Art) / 8;
  localparam int Rows = (Characters + Width) / (Width + 1);

  // A string's first character is in its highest bits.
  function automatic logic [7:0] character(int row, int column);
    int later;
    later = Characters - 1 - (row * (Width + 1) + column);
    return later < 0 ? 8'd0 : Art[8*later+:8];
  endfunction

  // Counted from 1. It is 0 if all are right.
  function automatic int first_wrong_row();
    for (int row = 0; row < Rows; row++) if (character(row, Width) != "|") return row + 1;
    return 0;
  endfunction

  // Outside a block, $error stops the build.
  localparam int WrongRow = first_wrong_row();
  if (WrongRow != 0) begin : gen_wrong_row
    $error("row %0d of a sprite must be %0d dots, its Width, and then a |", WrongRow, Width);
  end else if (Rows != Height) begin : gen_wrong_height
    $error("a sprite has %0d rows, but its Height is %0d", Rows, Height);
  end

  // A ROM with a bit for each dot, row after row.
  logic dots[Width*Height];
  initial for (int i = 0; i < Width * Height; i++) dots[i] = character(i / Width, i % Width) == "#";

  // Left of the image and above it, the differences wrap round to large numbers.
  logic [9:0] across, down;
  assign across = (x - left) / 10'(Zoom);
  assign down   = (y - top) / 10'(Zoom);

  assign hit = down < 10'(Height) && across < 10'(Width) && dots[int'(down)*Width+int'(across)];

endmodule
