// Says whether the beam is on a small image. `Art` is its rows as text, with # for a dot.
module sprite #(
    parameter int Width = 8, Height = 8,
    parameter int Zoom = 2,  // pixels along a dot's side; a power of two makes the division free
    parameter logic [Width*Height-1:0][7:0] Art = '0
) (
    input  logic [9:0] x, y,
    input  logic [9:0] left, top,
    output logic       hit
);

  // A ROM with a bit for each dot. A string's first character has the highest index.
  logic dots[Width*Height];
  initial for (int i = 0; i < Width * Height; i++) dots[i] = Art[Width*Height-1-i] == "#";

  // Left of the image and above it, the differences wrap round to large numbers.
  logic [9:0] across, down;
  assign across = (x - left) / 10'(Zoom);
  assign down   = (y - top) / 10'(Zoom);

  assign hit = down < 10'(Height) && across < 10'(Width) && dots[int'(down)*Width+int'(across)];

endmodule
