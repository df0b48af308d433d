// Picks the sound for each step. An effect plays at once; music, footsteps and the beat of a chase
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
    input  logic    new_best_i,   // the game that has just ended set one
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

  movement_report_t report;
  logic hunted;
  assign report = scene_i.playfield.report;
  assign hunted = scene_i.playfield.hunted;

  // One, two or three beats a second as a monster comes nearer, and never fewer than two in a hunt.
  logic beat;
  always_comb begin
    unique case (scene_i.scores.clock_frames)
      6'd0:         beat = danger_i != NoDanger || hunted;
      6'd30:        beat = danger_i == SomeDanger || (hunted && danger_i != HighDanger);
      6'd20, 6'd40: beat = danger_i == HighDanger;
      default:      beat = 1'b0;
    endcase
  end

  logic play, footstep_q;
  logic jingle_played_q, fanfare_played_q;  // since the game ended
  tune_e choice;

  always_comb begin
    play   = 1'b1;
    choice = SelectBlip;
    unique case (state)
      Ready: begin
        play   = entered;
        choice = ReadyCall;
      end
      Play: begin
        if (report.empty_loop) begin
          choice = EmptyLoop;
        end else if (beat) begin
          play   = !playing || footstep_q;
          choice = danger_i == NoDanger ? ChasePulse : Heartbeat;
        end else begin
          play   = !playing && report.footfall;
          choice = Footstep;
        end
      end
      Caught: begin
        play   = entered;
        choice = report.carriers == 3 ? CatchOfThree :
            report.carriers == 2 ? CatchOfTwo : CatchOfOne;
      end
      KeyFound: choice = scene_i.playfield.pieces.present[Exit][0] ? ExitFanfare : KeyChime;
      Dying, Eaten: begin
        play   = state == Dying ? entered : !scene_i.settings.rules.fsm.dying_first;
        choice = EatenFall;
      end
      Escaped: choice = EscapeRush;
      Win, Lose: begin
        play   = !playing && (!jingle_played_q || (new_best_i && !fanfare_played_q));
        choice = jingle_played_q ? BestFanfare : state == Win ? WinJingle : LoseJingle;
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
    if (step_done_i) begin
      footstep_q <= play && choice == Footstep;
      if (!(state inside {Win, Lose})) {jingle_played_q, fanfare_played_q} <= '0;
      else if (play) {jingle_played_q, fanfare_played_q} <= {1'b1, jingle_played_q};
    end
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

  // The lead fades like a plucked string, by a step every four frames.
  synthesizer u_synthesizer (
      .clk_i (clk_sys_i),
      .rst_i,
      .run_i (!stalled_i),
      .note_i(now_playing),
      .fade_i(3'(age >> 2)),
      .audio_o
  );

  logic unused_fields;
  assign unused_fields = ^{scene_i, report.holds_keys, report.catching};

endmodule
