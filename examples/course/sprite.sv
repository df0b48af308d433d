// Says whether the beam is on a small image. `Art` is its rows as text, with # for a dot.
module sprite #(
    parameter int Width = 8, Height = 8,
    parameter int Zoom = 2,  // pixels along a dot's side; a power of two makes the division free
    parameter logic [Height-1:0][Width-1:0][7:0] Art = '0
) (
    input  logic [9:0] x, y,
    input  logic [9:0] left, top,
    output logic       hit
);

  // Left of the image and above it, the differences wrap round to large numbers.
  logic [9:0] across, down;
  assign across = (x - left) / 10'(Zoom);
  assign down   = (y - top) / 10'(Zoom);

  // A string's first character has the highest index, so both count backwards.
  always_comb begin
    if (across >= 10'(Width) || down >= 10'(Height)) hit = 0;
    else hit = Art[Height-1-int'(down)][Width-1-int'(across)] == "#";
  end

endmodule
