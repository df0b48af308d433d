// The MazeRunner core, the same on every board and on the desktop. At each vertical blank it asks
// for the buttons, steps the game with them, and stages the next picture and sound.
//
// Most of it runs on `clk_game_i`, and has work for a few hundred clocks a frame. A board ties that
// clock to `clk_sys_i`. A simulator may leave out its edges while `game_awake_o` is low.
module mazerunner_core
  import maze_pkg::*;
  import pins_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import scores_pkg::*;
  import status_pkg::*;
  import video_pkg::*;
#(
    parameter logic [23:0] FlashBase          = DefaultFlashBase,
    parameter bit          SinglePortMazeCopy = 1'b0  // see maze_copy
) (
    input  logic           clk_pix_i,     // 25.2 MHz
    input  logic           clk_sys_i,     // a 32nd of that, in any phase
    input  logic           rst_i,         // on `clk_sys_i`; hold for 4 clocks
    input  logic [31:0]    seed_i,        // taken during reset
    input  edition_e       edition_i,     // taken during reset
    output logic           poll_o,        // a frame begins: answer within 55 clocks
    input  logic           pads_valid_i,  // the answer, one clock long
    input  buttons_t [1:0] pads_i,        // taken in the clock after that
    output vga_t           vga_o,         // the only output on the pixel clock
    output logic           audio_o,       // pulse density; 0 in silence
    output spi_t           flash_o,
    input  logic           flash_miso_i,
    // For the serial link. Without one, tie the input to 0.
    input  logic           stalled_i,     // a poll went unanswered, so the sound stands still too
    output saved_t         saved_o,       // once they are `loaded`, each answer makes a step
    output signatures_t    signatures_o,
    // For the simulator alone. Tie the inputs as shown, and synthesis removes what they need.
    input  logic           clk_game_i,    // `clk_sys_i`
    output logic           game_awake_o,
    input  rewind_t        rewind_i,      // 0; else on `clk_sys_i`
    input  logic           extra_tick_i,  // 0; else a rise, at any time, stands in for vblank's
    output full_status_t   status_o,
    output pieces_t        pieces_o,
    output maze_write_t    maze_write_o
);

  logic vblank;
  logic [1:0] ticks, ticks_before_q;
  synchronizer #(
      .Width(2)
  ) u_tick_synchronizer (
      .clk_i  (clk_sys_i),
      .async_i({vblank, extra_tick_i}),
      .sync_o (ticks)
  );

  always_ff @(posedge clk_sys_i) ticks_before_q <= ticks;
  assign poll_o = (ticks & ~ticks_before_q) != '0;

  // From here on, no logic but the reset's depends on a clock that never rests.
  //
  // The scores may finish loading in the one clock between the pads' answer and the tick. The link
  // has by then decided that this frame has no step, so `was_loaded_q` holds that tick back.
  logic tick_q, was_loaded_q;
  always_ff @(posedge clk_game_i) begin
    tick_q <= pads_valid_i && !rst_i;
    if (pads_valid_i) was_loaded_q <= saved_o.loaded;
  end

  scene_t scene;
  logic stepping, step_done, logic_busy;
  mazerunner_logic #(
      .FlashBase(FlashBase)
  ) u_logic (
      .clk_i      (clk_game_i),
      .rst_i,
      .seed_i,
      .edition_i,
      .rewind_i,
      .tick_i     (tick_q && was_loaded_q == saved_o.loaded),
      .pads_i,
      .busy_o     (logic_busy),
      .stepping_o (stepping),
      .flash_o,
      .flash_miso_i,
      .step_done_o(step_done),
      .scene_o    (scene),
      .saved_o,
      .maze_write_o,
      .status_o,
      .pieces_o
  );

  staging_t staging;
  danger_e danger;
  logic screens_busy;
  screens u_screens (
      .clk_i      (clk_game_i),
      .rst_i,
      .step_done_i(step_done),
      .scene_i    (scene),
      .saved_i    (saved_o),
      .busy_o     (screens_busy),
      .danger_o   (danger),
      .staging_o  (staging)
  );

  logic script_read;
  script_place_t script_place;
  character_t character;
  script_rom u_script_rom (
      .clk_i      (clk_pix_i),
      .read_i     (script_read),
      .place_i    (script_place),
      .character_o(character)
  );

  video #(
      .SinglePortMazeCopy(SinglePortMazeCopy)
  ) u_video (
      .clk_pix_i,
      .clk_sys_i,
      .clk_game_i,
      .rst_i,
      .maze_write_i  (maze_write_o),
      .staging_i     (staging),
      .script_read_o (script_read),
      .script_place_o(script_place),
      .character_i   (character),
      .vblank_o      (vblank),
      .vga_o
  );

  sound u_sound (
      .clk_sys_i,
      .clk_game_i,
      .rst_i,
      .step_done_i(step_done),
      .scene_i    (scene),
      .danger_i   (danger),
      .new_best_i (saved_o.new_best),
      .stalled_i,
      .audio_o
  );

  signature_t state_so_far, sound_so_far;
  assign signatures_o = '{state: state_so_far, sound: sound_so_far};

  state_signature u_state_signature (
      .clk_i       (clk_game_i),
      .rst_i,
      .stepping_i  (stepping),
      .scene_i     (scene),
      .maze_write_i(maze_write_o),
      .signature_o (state_so_far)
  );

  signature u_sound_signature (
      .clk_i      (clk_sys_i),
      .clear_i    (rst_i),
      .add_i      (!stalled_i),
      .word_i     (signature_t'(audio_o)),
      .signature_o(sound_so_far)
  );

  // That nothing changes on any other edge is proved in testbench/formal/rest.
  assign game_awake_o = rst_i || pads_valid_i || tick_q || logic_busy || screens_busy;

endmodule
