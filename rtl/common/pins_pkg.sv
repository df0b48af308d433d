// The bundles on the core's ports, and the ratio of its two clocks.
package pins_pkg;

  localparam int PixelsPerSystemClock = 32;

  typedef struct packed {
    logic [3:0] red;
    logic [3:0] green;
    logic [3:0] blue;
  } rgb_t;

  typedef struct packed {
    logic visible;  // data enable, for DVI
    logic vsync_n;
    logic hsync_n;
    rgb_t rgb;      // 0 outside the visible area
  } vga_t;

  // The data lines of a Genesis pad's DB9 plug; pressed is 0.
  typedef struct packed {
    logic pin9;  // C, or Start while SELECT is low
    logic pin6;  // B, or A while SELECT is low
    logic pin4;  // Right, or 0 while SELECT is low
    logic pin3;  // Left, or 0 while SELECT is low
    logic pin2;  // Down
    logic pin1;  // Up
  } pad_pins_t;

  // Pressed is 1.
  typedef struct packed {
    logic       start;
    logic       c;
    logic       b;
    logic       a;
    logic [3:0] directions;  // bit 0 up, 1 right, 2 down, 3 left
  } buttons_t;

  // An edition never changes once it is released, so that its replays last. See docs/rules.md.
  typedef enum logic [1:0] {FirstEdition, SecondEdition, ThirdEdition} edition_e;

  // From a simulator that takes the chip back in time, but not its flash. Elsewhere it is 0.
  typedef struct packed {
    logic unranked;  // a game that ends now sets no best score
    logic reload;    // for 4 clocks: read the best scores again, as after reset
  } rewind_t;

  localparam logic [23:0] DefaultFlashBase = 24'h3C0000;  // clear of every board's bitstream

  // Mode 0, at half the system clock.
  typedef struct packed {
    logic cs_n;
    logic sck;
    logic mosi;
  } spi_t;

  typedef logic [15:0] signature_t;
  localparam int SignatureTaps = 'h002D;  // x^16 + x^5 + x^3 + x^2 + 1

  // Of everything since reset.
  typedef struct packed {
    signature_t state;
    signature_t sound;
  } signatures_t;

endpackage
