// The screen's geometry and colours, and what the system side hands to the pixel side.
package video_pkg;
  import maze_pkg::*;

  // ---- 640 x 480 at 60 Hz. The beam's x starts one pixel into the blanking before a line, in
  // which the line's sprites are painted. That puts the timing's edges at the ends of blocks.

  typedef logic [9:0] beam_t;

  localparam beam_t HSyncStart = 15;
  localparam beam_t HSync = 96;
  localparam beam_t FirstPixel = 159;
  localparam beam_t HVisible = 640;
  localparam beam_t HTotal = 800;
  localparam beam_t VVisible = 480;
  localparam beam_t VFrontPorch = 10;
  localparam beam_t VSync = 2;
  localparam beam_t VTotal = 525;

  // Most of the pixel side works only once a block of 16 pixels, or once a line. That keeps it
  // small on an FPGA and fast in a simulator.
  function automatic logic ends_block(beam_t x);
    return (x & 10'hF) == 10'hF;
  endfunction

  localparam beam_t LineSetUp = 15;  // the x of the once-a-line work

  typedef struct packed {
    logic visible;
    logic vsync_n;
    logic hsync_n;
  } sync_t;

  // ---- The maze on the screen. A cell's square begins with its left and top walls, which are a
  // quarter of it thick; the last column and row are closed by a further strip.

  function automatic int cell_pixels(size_e size);
    return size == Huge ? 8 : size == Large ? 16 : 32;
  endfunction

  function automatic int maze_left(size_e size);
    return size == Small ? 124 : 12;
  endfunction

  function automatic int maze_top(size_e size);
    return size == Small ? 116 : 36;
  endfunction

  // ---- Colours

  typedef enum logic [3:0] {
    Black,
    WallSide, WallFace, ChalkLine,  // these depend on the theme
    Navy, Slate, Grey, White, Red, Orange, Yellow, Green, Cyan, Purple, Pink, Skin
  } colour_e;

  typedef logic [3:0] theme_t;  // 1 to 10 are the levels'
  localparam theme_t ScreenOff = 0;
  localparam theme_t Dimmed = 11;
  localparam theme_t Alarm = 12;
  localparam theme_t Spotlight = 13;
  localparam theme_t Intricate = 14;

  // Changes only in the vertical blank.
  typedef struct packed {
    theme_t theme;
    size_e  size;
    logic   maze_shown;
    logic   chalk_shown;
    logic   sprites_over_text;
  } view_t;

  // ---- Sprites: 16 x 16, in pixels that are doubled where a cell is 32 wide

  localparam int SpriteSize = 16;

  function automatic logic doubles_sprites(size_e size);
    return size == Small || size == Medium;
  endfunction

  typedef logic [4:0] image_t;

  typedef struct packed {
    logic    shown;
    image_t  image;
    colour_e colour;
    logic    mirrored;
    logic    upside_down;
  } figure_t;

  typedef struct packed {
    figure_t    figure;
    logic [9:0] left;    // in sprite pixels from the beam's x = 0
    logic [8:0] top;
  } sprite_t;

  typedef struct packed {
    logic       valid;
    logic [3:0] slot;    // later ones cover earlier ones; only the first ten may be shown
    sprite_t    sprite;
  } sprite_write_t;

  // ---- Text: 30 rows of 32 characters, 16 pixels square. Each row shows one line of the script,
  // with digits from a table of fields.

  localparam int TextColumns = 32;
  localparam int TextLeft = 65;

  typedef logic [4:0] text_row_t;
  typedef logic [6:0] line_id_t;
  typedef logic [5:0] field_id_t;

  typedef struct packed {
    line_id_t line;
    colour_e  ink;
    logic     selected;
  } row_style_t;

  typedef struct packed {
    logic       highlighted;
    logic [3:0] digit;
  } field_t;

  typedef struct packed {
    logic       row_valid;
    text_row_t  row;
    row_style_t style;
    logic       field_valid;
    field_id_t  field_id;
    field_t     field;
  } text_write_t;

endpackage
