// Picks the sound for each step. An effect plays at once; music, footsteps and the heartbeat
// wait for silence.
module sound
  import game_pkg::*;
  import pieces_pkg::*;
  import scene_pkg::*;
  import notes_pkg::*;
  import tunes_pkg::*;
(
    input  logic    clk_sys_i,
    input  logic    clk_game_i,
    input  logic    rst_i,
    input  logic    step_done_i,
    input  scene_t  scene_i,
    input  danger_e danger_i,
    input  logic    stalled_i,
    output logic    audio_o
);

  note_t now_playing;
  state_e state;
  logic entered, menu_changed, playing;
  assign state        = scene_i.fsm.state;
  assign entered      = scene_i.fsm.entered;
  assign menu_changed = scene_i.settings.menu_changed;
  assign playing      = now_playing.frames != '0;

  // One, two or three beats a second.
  logic beat, footfall;
  always_comb begin
    unique case (scene_i.scores.clock_frames)
      6'd0:         beat = danger_i != NoDanger;
      6'd30:        beat = danger_i == SomeDanger;
      6'd20, 6'd40: beat = danger_i == HighDanger;
      default:      beat = 1'b0;
    endcase
  end

  // Lasso's runner has just passed halfway.
  assign footfall = scene_i.playfield.lasso.runner.progress[8:6] == 3'b100 ||
      has_just_moved(scene_i, 0) || has_just_moved(scene_i, 1);

  logic play, jingle_played_q, footstep_q;
  tune_e choice;

  always_comb begin
    play   = 1'b1;
    choice = SelectBlip;
    unique case (state)
      Play: begin
        play   = beat ? !playing || footstep_q : !playing && footfall;
        choice = beat ? Heartbeat : Footstep;
      end
      Caught: begin
        play   = entered;
        choice = CatchSnap;
      end
      KeyFound: choice = scene_i.playfield.pieces.present[Exit][0] ? ExitFanfare : KeyChime;
      Eaten: choice = EatenFall;
      Escaped: choice = EscapeRush;
      Win, Lose: begin
        play   = !playing && !jingle_played_q;
        choice = state == Win ? WinJingle : LoseJingle;
      end
      Title: begin
        play = entered || !playing;
        if (!entered) choice = TitleTune;
      end
      default: begin
        // Later levels are entered by an escape, whose sound is let finish.
        play = menu_changed || (entered && (state != Level || scene_i.settings.level == 1));
        if (menu_changed) choice = MoveBlip;
      end
    endcase
  end

  always_ff @(posedge clk_game_i) begin
    if (step_done_i) jingle_played_q <= state inside {Win, Lose} && (jingle_played_q || play);
    if (step_done_i) footstep_q <= play && choice == Footstep;
  end

  note_frames_t age;
  tune_player u_tune_player (
      .clk_i  (clk_game_i),
      .rst_i,
      .frame_i(step_done_i),
      .play_i (play),
      .tune_i (choice),
      .note_o (now_playing),
      .age_o  (age)
  );

  // The lead fades like a plucked string.
  synthesizer u_synthesizer (
      .clk_i (clk_sys_i),
      .rst_i,
      .run_i (!stalled_i),
      .note_i(now_playing),
      .fade_i(3'(age >> 2)),
      .audio_o
  );

  logic unused_fields;
  assign unused_fields = ^scene_i;

endmodule
