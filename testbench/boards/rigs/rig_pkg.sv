// The ports of a rig: a board's top on its circuit board, with sockets that look alike on all.
// ../board_rig.hpp has the same fields.
package rig_pkg;

  typedef struct packed {
    logic [2:0]      gamepad_pmod;       // its pins 9, 8 and 7
    logic            uart_rx;
    logic            snap_off_attached;  // iCEBreaker: PMOD2 is pulled low
    logic            flash_miso;
    logic            test_pattern;
    logic [7:0]      buttons;            // buttons_t: presses the board's own, as its manual says
    logic [1:0][5:0] pad_pins;
  } stimulus_t;

  typedef struct packed {
    logic [2:0]  i2s;         // data, word select, bit clock
    logic        uart_tx;
    logic        led;         // 1 = lit
    logic        audio;
    logic [2:0]  flash;       // spi_t, as the chip sees it
    logic [1:0]  pad_select;
    logic [15:0] video;       // a clock and vga_t, or four TMDS lanes
  } probes_t;

endpackage
