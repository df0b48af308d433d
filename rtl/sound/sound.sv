// Picks the sound for each step. An effect plays at once; music waits for silence.
module sound
  import game_pkg::*;
  import tunes_pkg::*;
(
    input  logic   clk_i,
    input  logic   rst_i,
    input  logic   step_done_i,
    input  state_e state_i,
    input  logic   entered_i,
    input  logic   menu_changed_i,
    input  logic   exit_open_i,
    input  logic   first_level_i,
    output logic   audio_o
);

  logic playing, play, jingle_played_q;
  tune_e tune;

  always_comb begin
    play = 1'b0;
    tune = SelectBlip;
    if (step_done_i) begin
      unique case (state_i)
        Play: ;
        KeyFound, Eaten, Escaped: begin
          play = 1'b1;
          tune = state_i == Eaten ? EatenFall : state_i == Escaped ? EscapeRush :
                 exit_open_i ? ExitFanfare : KeyChime;
        end
        Win, Lose: begin
          play = !playing && !jingle_played_q;
          tune = state_i == Win ? WinJingle : LoseJingle;
        end
        Title: begin
          play = entered_i || !playing;
          if (!entered_i) tune = TitleTune;
        end
        default: begin
          // Later levels are entered by an escape, whose sound is let finish.
          play = menu_changed_i || (entered_i && (state_i != Level || first_level_i));
          if (menu_changed_i) tune = MoveBlip;
        end
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    if (step_done_i) jingle_played_q <= state_i inside {Win, Lose} && (jingle_played_q || play);
  end

  synthesizer u_synthesizer (
      .clk_i,
      .rst_i,
      .frame_i  (step_done_i),
      .play_i   (play),
      .tune_i   (tune),
      .playing_o(playing),
      .audio_o
  );

endmodule
