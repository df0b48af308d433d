// The sound effects and the music, as a score. Edit it here; the ROM is built from it.
// A phone's speaker gives little below 300 Hz, so every tune has a voice at E4 or above.
package tunes_pkg;
  import notes_pkg::*;

  typedef enum logic [4:0] {
    MoveBlip, SelectBlip, KeyChime, ExitFanfare, EatenFall, EscapeRush,
    ReadyCall, EmptyLoop, CatchOfOne, CatchOfTwo, CatchOfThree,
    Footstep, ChasePulse, Heartbeat, WinJingle, LoseJingle, BestFanfare, TitleTune
  } tune_e;

  // A tune's heading is a note of no frames, so it also ends the tune before.
  typedef struct packed {
    tune_e tune;  // of a heading
    note_t note;
  } entry_t;

  /* verilator coverage_off */  // runs at elaboration
  function automatic entry_t tune(tune_e name);
    return '{name, '0};
  endfunction

  // The lead is from C4 to B7 and the bass from C2 to B5, as in "G#4" or "Bb4"; "--" is a rest.
  function automatic entry_t note(note_name_t lead, note_name_t bass, int frames);
    return '{MoveBlip, compile_note(lead, bass, frames)};
  endfunction
  /* verilator coverage_on */

  localparam Written = {
      tune(MoveBlip),
      note("A5",  "--",   3),
      tune(SelectBlip),
      note("E5",  "--",   3), note("B5",  "--",   5),
      tune(KeyChime),
      note("G5",  "--",   3), note("D6",  "--",   3), note("G6",  "--",  10),
      tune(ExitFanfare),
      note("C5",  "C3",   5), note("F5",  "C3",   5), note("A5",  "F3",   5),
      note("C6",  "F3",   8), note("A5",  "F3",   4), note("F6",  "F2",  20),
      tune(EatenFall),
      note("B5",  "F4",   4), note("Ab5", "D4",   4), note("F5",  "B3",   4),
      note("D5",  "G#3",  4), note("B4",  "F3",   6), note("G4",  "C#3", 16),
      tune(EscapeRush),
      note("D5",  "--",   3), note("F#5", "--",   3), note("A5",  "--",   3),
      note("D6",  "--",   3), note("F#6", "--",   3), note("A6",  "--",  10),
      tune(ReadyCall),
      note("F#5", "--",   6), note("--",  "--",  18), note("F#5", "--",   6),
      note("--",  "--",  18), note("D6",  "A4",  12),
      tune(EmptyLoop),
      note("F5",  "--",   2), note("C5",  "--",   2), note("G4",  "--",   4),
      tune(CatchOfOne),
      note("C7",  "C4",   2), note("G6",  "G3",   2), note("C6",  "C4",   2),
      note("G6",  "E4",  12),
      tune(CatchOfTwo),
      note("G6",  "C3",   2), note("C7",  "C4",   2), note("E6",  "C3",   4),
      note("G6",  "E3",   4), note("C7",  "G3",   8), note("--",  "--",   2),
      note("G6",  "E3",   4), note("C7",  "G3",   4), note("E7",  "C4",  18),
      tune(CatchOfThree),
      note("C6",  "C2",   2), note("E6",  "C2",   2), note("G6",  "C3",   2),
      note("C7",  "C3",   8), note("Eb6", "Ab2",  2), note("Ab6", "Ab2",  2),
      note("C7",  "Ab3",  2), note("Eb7", "Ab3",  8), note("F6",  "Bb2",  2),
      note("Bb6", "Bb2",  2), note("D7",  "Bb3",  2), note("F7",  "Bb3",  8),
      note("G7",  "C3",   3), note("E7",  "C4",   3), note("G7",  "C3",   3),
      note("E7",  "C4",   3), note("G7",  "C4",  24),
      tune(Footstep),
      note("--",  "A4",   1),
      tune(ChasePulse),
      note("--",  "E4",   4),
      tune(Heartbeat),
      note("G4",  "G3",   3), note("--",  "--",   3), note("E4",  "E3",   3),
      tune(WinJingle),
      note("G5",  "C4",   6), note("C6",  "C4",   6), note("E6",  "G3",   6),
      note("G6",  "C4",  18), note("E6",  "G3",   6), note("G6",  "E4",  24),
      note("A5",  "F3",   6), note("C6",  "F3",   6), note("F6",  "A3",   6),
      note("A6",  "F4",  18), note("F6",  "C4",   6), note("A6",  "F4",  24),
      note("B5",  "G3",   6), note("D6",  "G3",   6), note("G6",  "B3",   6),
      note("B6",  "G4",  12), note("A6",  "D4",   6), note("B6",  "G4",   6),
      note("C7",  "C4",  30), note("--",  "--",  12),
      tune(BestFanfare),
      note("E6",  "C4",   5), note("E6",  "--",   5), note("E6",  "C4",   5),
      note("G6",  "E4",  10), note("E6",  "C4",   5), note("G6",  "E4",   5),
      note("C7",  "G4",  10), note("G6",  "E4",   5), note("C7",  "G4",   5),
      note("E7",  "C5",  24),
      tune(LoseJingle),
      note("--",  "--",  10), note("E5",  "A2",  18), note("C5",  "A2",  18),
      note("D5",  "F2",  12), note("B4",  "F2",  12), note("G#4", "E2",  24),
      note("A4",  "A2",  30),
      tune(TitleTune),
      note("A4",  "A2",  10), note("C5",  "A3",  10), note("E5",  "A2",  10),
      note("C5",  "A3",  10), note("A5",  "A2",  20), note("G5",  "A2",  10),
      note("E5",  "A3",  10), note("F5",  "F2",  20), note("A5",  "F2",  10),
      note("F5",  "F3",  10), note("E5",  "F2",  10), note("D5",  "F3",  10),
      note("C5",  "F2",  10), note("D5",  "F3",  10), note("E5",  "C3",  10),
      note("G5",  "G3",  10), note("C6",  "C3",  10), note("G5",  "G3",  10),
      note("E5",  "C3",  20), note("D5",  "C3",  10), note("C5",  "G3",  10),
      note("D5",  "G2",  20), note("B4",  "G2",  10), note("D5",  "G3",  10),
      note("G5",  "G2",  20), note("--",  "--",  10), note("G#5", "G3",  10),
      note("A5",  "A2",  10), note("E5",  "A3",  10), note("C5",  "A2",  10),
      note("E5",  "A3",  10), note("A5",  "A2",  20), note("B5",  "A2",  10),
      note("C6",  "A3",  10), note("D6",  "F2",  20), note("C6",  "F2",  10),
      note("A5",  "F3",  10), note("F5",  "F2",  10), note("A5",  "F3",  10),
      note("C6",  "F2",  10), note("A5",  "F3",  10), note("B5",  "E2",  10),
      note("G#5", "E3",  10), note("E5",  "E2",  10), note("G#5", "E3",  10),
      note("B5",  "E2",  10), note("D6",  "E3",  10), note("C6",  "E2",  10),
      note("B5",  "E3",  10), note("A5",  "A2",  20), note("E5",  "A2",  10),
      note("C5",  "E3",  10), note("A4",  "A2",  30), note("--",  "--",  10),
      note("--",  "--",  30), note("--",  "--",  30), note("--",  "--",  30),
      note("--",  "--",  30), note("--",  "--",  30), note("--",  "--",  30)
  };

  localparam int Entries = $bits(Written) / $bits(entry_t);
  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  localparam entry_t [0:Entries-1] Score = Written;

endpackage
