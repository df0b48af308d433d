// The screen's geometry and colours, and what the system side hands to the pixel side.
package video_pkg;
  import maze_pkg::*;

  // ---- 640 x 480 at 60 Hz. A line begins with its blanking: front porch, sync, back porch.

  localparam int HFrontPorch = 16;
  localparam int HSync = 96;
  localparam int HBackPorch = 48;
  localparam int HVisible = 640;
  localparam int FirstPixel = HFrontPorch + HSync + HBackPorch;
  localparam int HTotal = FirstPixel + HVisible;

  localparam int VVisible = 480;
  localparam int VFrontPorch = 10;
  localparam int VSync = 2;
  localparam int VBackPorch = 33;
  localparam int VTotal = VVisible + VFrontPorch + VSync + VBackPorch;

  // A line is counted in blocks of 16 pixels, the width of a character or a sprite. Most of the
  // pixel side works once a block, which keeps it small on an FPGA and fast in a simulator.
  localparam int BlockPixels = 16;

  typedef logic [5:0] block_t;
  typedef logic [3:0] pixel_t;  // within a block
  typedef logic [9:0] x_t;  // {block, pixel}
  typedef logic [9:0] y_t;  // 0 is the first visible line

  function automatic block_t block_of(int x);
    return block_t'(x / BlockPixels);
  endfunction

  typedef struct packed {
    logic visible;
    logic vsync_n;
    logic hsync_n;
  } sync_t;

  // ---- The maze on the screen. A cell's square begins with its left and top walls, which are a
  // quarter of it thick; the last column and row are closed by a further strip.

  //                                small medium large huge
  localparam int CellPixels[4] = '{32, 32, 16, 8};
  localparam int MazeLeft[4] = '{124, 12, 12, 12};
  localparam int MazeTop[4] = '{108, 28, 28, 28};

  // ---- Colours

  typedef enum logic [3:0] {
    Black,
    WallSide, WallFace, ChalkLine,  // these depend on the theme
    Navy, Slate, Grey, White, Red, Orange, Yellow, Green, Cyan, Purple, Pink, Skin
  } colour_e;

  typedef logic [4:0] theme_t;  // 1 to 10 are the levels'
  localparam theme_t ScreenOff = 0;
  localparam theme_t Dimmed = 11;
  localparam theme_t Alarm = 12;
  localparam theme_t WayOut = 13;
  localparam theme_t Intricate = 14;
  localparam theme_t SingleCatch = 15;
  localparam theme_t DoubleCatch = 16;
  localparam theme_t TripleCatch = 17;

  typedef struct packed {
    theme_t theme;
    size_e  size;
    logic   maze_shown;
    logic   chalk_shown;
    logic   loop_filled;  // the chalk is one closed loop, and its inside is lit
    logic   sprites_over_text;
  } view_t;

  // ---- Sprites: 16 x 16, in pixels that are doubled where a cell is 32 wide

  localparam int SpriteSize = BlockPixels;
  localparam int MaxSprites = 32;  // any number of them may share a line
  localparam int SpriteDelay = 4;  // screen pixels from a place in the line buffer to the beam
  localparam int MaxImages = 48;

  function automatic logic doubles_sprites(size_e size);
    return size == Small || size == Medium;
  endfunction

  typedef logic [$clog2(MaxImages)-1:0] image_t;
  typedef logic [$clog2(MaxSprites)-1:0] sprite_slot_t;  // later ones cover earlier ones

  typedef struct packed {
    logic    shown;
    image_t  image;
    colour_e colour;
    logic    mirrored;
    logic    upside_down;
  } figure_t;

  typedef struct packed {
    figure_t    figure;
    logic [9:0] left;    // in the line buffer, less one
    logic [8:0] top;
  } sprite_t;

  typedef struct packed {
    logic         valid;
    sprite_slot_t slot;
    sprite_t      sprite;
  } sprite_write_t;

  // ---- Text: 29 rows of 32 characters, 16 pixels square, with half a row free above and below.
  // Each row shows one line of the script, with digits from a table of fields.

  localparam int TextRows = 29;
  localparam int TextColumns = 32;
  localparam int TextLeft = 65;
  localparam int TextTop = 8;
  localparam int MaxLines = 128;
  localparam int MaxGlyphs = 64;
  localparam int MaxDigits = 64;  // of all fields together

  typedef logic [4:0] text_row_t;
  typedef logic [4:0] text_column_t;
  typedef logic [$clog2(MaxLines)-1:0] line_id_t;
  typedef logic [$clog2(MaxGlyphs)-1:0] glyph_t;
  typedef logic [$clog2(MaxDigits)-1:0] digit_id_t;

  // The choices of the menu and of the options are on every second row from these.
  localparam int FirstModeRow = 4;
  localparam int FirstOptionRow = 9;

  typedef enum logic [1:0] {Plain, Frame, Bare, Digit} character_kind_e;  // Bare has no paper

  typedef struct packed {
    character_kind_e kind;
    glyph_t          code;  // for a Digit, its digit_id_t
  } character_t;

  typedef struct packed {
    line_id_t     line;
    text_column_t column;
  } script_place_t;

  typedef struct packed {
    line_id_t line;
    colour_e  ink;
    logic     selected;
  } row_style_t;

  typedef struct packed {
    logic       highlighted;
    logic [3:0] value;
  } shown_digit_t;

  typedef struct packed {
    logic         row_valid;
    text_row_t    row;
    row_style_t   style;
    logic         digit_valid;
    digit_id_t    digit_id;
    shown_digit_t digit;
  } text_write_t;

  // ---- All that `screens` hands over after a step

  typedef struct packed {
    logic          view_valid;
    view_t         view;
    sprite_write_t sprite;
    text_write_t   text;
  } staging_t;

endpackage
