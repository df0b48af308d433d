// The serial link's protocol, which docs/link.md describes.
package link_pkg;
  import pins_pkg::*;
  import scores_pkg::*;

  localparam int LinkVersion = 1;
  localparam int ClocksPerBit = 41;  // 19,200 baud from the system clock

  // A byte carries six bits of a packet, then a flag that ends the packet, then a 1.
  localparam int BitsPerByte = 6;
  localparam int CheckBytes = 3;  // a CRC-16 and two zeros

  typedef logic [3:0] bit_place_t;  // within a byte; 0 to 7 are its bits
  localparam bit_place_t LastFlag = 6;
  localparam bit_place_t StopBit = 8;
  localparam bit_place_t StartBit = 15;  // so that counting up leads to bit 0

  localparam int ReleaseFrames = 16;  // with no command, until the PC's buttons are let go
  localparam int ResendFrames = 32;  // how far back a report can be had again

  typedef logic [7:0] frame_number_t;  // steps since the restart

  // ---- From the PC

  typedef enum logic [3:0] {
    NoCommand,
    Identify,
    Restart,              // in edition 2, and wait for Step or Hold
    RestartWithoutFlash,
    Hold,                 // these buttons from now on, besides the wired ones
    Step,                 // these buttons alone, in that frame
    Resend,               // the reports from that frame on
    RestartInEdition1,
    RestartInEdition1WithoutFlash,
    RestartInEdition3,
    RestartInEdition3WithoutFlash
  } command_kind_e;

  // A restart's seed takes the place of the first three fields.
  typedef struct packed {
    logic [7:0]     spare;
    frame_number_t  frame;
    buttons_t [1:0] pads;
    command_kind_e  kind;
  } command_t;

  // ---- To the PC. It tells them apart by their lengths.

  typedef struct packed {
    logic [15:0][7:0] name;       // of the board
    bests_t           bests;
    logic [31:0]      sources;
    logic [11:0]      restarted;  // 1 if this answers a restart
    logic [7:0]       version;
  } hello_t;

  localparam int DesignSources = 1;  // in the hello of a board that holds a user's own design

  // Taken as a step begins, so the signatures are those of the frame before.
  typedef struct packed {
    frame_number_t  frame;
    signature_t     picture;
    signature_t     state;
    buttons_t [1:0] pads;
    signature_t     sound;
  } report_t;

  // In a frame without a step, since the buttons for it have not come.
  typedef struct packed {logic [5:0] frame;} waiting_t;

endpackage
