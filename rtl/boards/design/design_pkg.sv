// The raster of a user's design. scripts/flow/design.py writes a copy with what the viewer measured.
package design_pkg;

  localparam int LineClocks = 800;
  localparam int Lines = 525;

  // Where vsync has its first edge, counted from the first pixel, and its level after that.
  localparam int VsyncX = 0;
  localparam int VsyncY = 490;
  localparam bit VsyncLevel = 0;

endpackage
