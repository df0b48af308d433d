// Chapter 5: puts a small image at three places, and looks at every pixel of the screen.
module sprite_tb;
  import verdict_pkg::*;

  localparam int Width = 3, Height = 2, Zoom = 4;
  localparam logic [Width*Height-1:0] Dots = 6'b110_101;

  logic [9:0] x, y, left, top;
  logic hit;
  sprite #(.Width(Width), .Height(Height), .Zoom(Zoom), .Art({"##.|", "#.#|"})) dut (
      .x, .y, .left, .top, .hit
  );

  task automatic look_at(int column, int line);
    int across, down;
    bit in_box, on_dot;
    {x, y} = {10'(column), 10'(line)};
    #1;
    across = column - int'(left);
    down   = line - int'(top);
    in_box = across >= 0 && across < Width * Zoom && down >= 0 && down < Height * Zoom;
    on_dot = in_box && Dots[Width*Height-1-(down/Zoom*Width+across/Zoom)];
    if (hit == on_dot) return;
    if (in_box) begin
      wrong($sformatf("with Zoom %0d, %0d pixels across and %0d down is row %0d, column %0d, %s %0d",
                      Zoom, across, down, down / Zoom, across / Zoom, "so hit should be", on_dot));
    end else begin
      wrong($sformatf("x = %0d, y = %0d is outside a box of %0d x %0d at %0d, %0d, so hit should be 0",
                      x, y, Width * Zoom, Height * Zoom, left, top));
    end
  endtask

  initial begin
    for (int place = 0; place < 3; place++) begin
      {left, top} = {10'(place * 301), 10'(place * 207)};
      for (int pixel = 0; pixel < 640 * 480; pixel++) look_at(pixel % 640, pixel / 640);
    end
    all_right();
  end

endmodule
