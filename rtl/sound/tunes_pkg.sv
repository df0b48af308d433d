// The sound effects and the music, as a score. Edit it here; the ROM is built from it.
package tunes_pkg;

  // Each tune starts on a page of 16 notes. The last may run on to the end of the ROM.
  typedef enum logic [3:0] {
    MoveBlip, SelectBlip, KeyChime, ExitFanfare, EatenFall, EscapeRush,
    WinJingle, LoseJingle, TitleTune
  } tune_e;

  localparam int NotesPerPage = 16;

  typedef struct packed {
    logic [23:0] lead;    // C4 or higher, or "--" for a rest
    logic [23:0] bass;    // C2 or higher
    logic [4:0]  frames;
  } written_t;

  localparam written_t Fine = '{"--", "--", 0};  // ends a tune

  localparam int WrittenNotes = 111;
  localparam written_t Written[WrittenNotes] = '{
      // MoveBlip
      '{"A5",  "--",   3}, Fine,
      // SelectBlip
      '{"E5",  "--",   3}, '{"B5",  "--",   5}, Fine,
      // KeyChime
      '{"G5",  "--",   3}, '{"D6",  "--",   3}, '{"G6",  "--",  10}, Fine,
      // ExitFanfare
      '{"C5",  "C3",   5}, '{"F5",  "C3",   5}, '{"A5",  "F3",   5}, '{"C6",  "F3",   8},
      '{"A5",  "F3",   4}, '{"F6",  "F2",  20}, Fine,
      // EatenFall
      '{"B4",  "F3",   4}, '{"G#4", "D3",   4}, '{"F4",  "B2",   4}, '{"D4",  "G#2",  4},
      '{"C#4", "F2",   6}, '{"C4",  "C#2", 16}, Fine,
      // EscapeRush
      '{"D5",  "--",   3}, '{"F#5", "--",   3}, '{"A5",  "--",   3}, '{"D6",  "--",   3},
      '{"F#6", "--",   3}, '{"A6",  "--",  10}, Fine,
      // WinJingle
      '{"G5",  "C3",   8}, '{"E5",  "C3",   8}, '{"G5",  "E3",   8}, '{"C6",  "E3",  16},
      '{"A5",  "F3",   8}, '{"C6",  "F3",   8}, '{"D6",  "G3",   8}, '{"B5",  "G2",  16},
      '{"D6",  "G2",   8}, '{"E6",  "C3",   8}, '{"C6",  "C3",  30}, Fine,
      // LoseJingle
      '{"--",  "--",  10}, '{"E5",  "A2",  18}, '{"C5",  "A2",  18}, '{"D5",  "F2",  12},
      '{"B4",  "F2",  12}, '{"G#4", "E2",  24}, '{"A4",  "A2",  30}, Fine,
      // TitleTune
      '{"A4",  "A2",  10}, '{"C5",  "A3",  10}, '{"E5",  "A2",  10}, '{"C5",  "A3",  10},
      '{"A5",  "A2",  20}, '{"G5",  "A2",  10}, '{"E5",  "A3",  10}, '{"F5",  "F2",  20},
      '{"A5",  "F2",  10}, '{"F5",  "F3",  10}, '{"E5",  "F2",  10}, '{"D5",  "F3",  10},
      '{"C5",  "F2",  10}, '{"D5",  "F3",  10}, '{"E5",  "C3",  10}, '{"G5",  "G3",  10},
      '{"C6",  "C3",  10}, '{"G5",  "G3",  10}, '{"E5",  "C3",  20}, '{"D5",  "C3",  10},
      '{"C5",  "G3",  10}, '{"D5",  "G2",  20}, '{"B4",  "G2",  10}, '{"D5",  "G3",  10},
      '{"G5",  "G2",  20}, '{"--",  "--",  10}, '{"G#5", "G3",  10}, '{"A5",  "A2",  10},
      '{"E5",  "A3",  10}, '{"C5",  "A2",  10}, '{"E5",  "A3",  10}, '{"A5",  "A2",  20},
      '{"B5",  "A2",  10}, '{"C6",  "A3",  10}, '{"D6",  "F2",  20}, '{"C6",  "F2",  10},
      '{"A5",  "F3",  10}, '{"F5",  "F2",  10}, '{"A5",  "F3",  10}, '{"C6",  "F2",  10},
      '{"A5",  "F3",  10}, '{"B5",  "E2",  10}, '{"G#5", "E3",  10}, '{"E5",  "E2",  10},
      '{"G#5", "E3",  10}, '{"B5",  "E2",  10}, '{"D6",  "E3",  10}, '{"C6",  "E2",  10},
      '{"B5",  "E3",  10}, '{"A5",  "A2",  20}, '{"E5",  "A2",  10}, '{"C5",  "E3",  10},
      '{"A4",  "A2",  30}, '{"--",  "--",  10}, '{"--",  "--",  30}, '{"--",  "--",  30},
      '{"--",  "--",  30}, '{"--",  "--",  30}, '{"--",  "--",  30}, '{"--",  "--",  30},
      Fine
  };

  typedef logic [10:0] half_period_t;  // in steps of the voice; 0 is a rest

  typedef struct packed {
    half_period_t lead;
    half_period_t bass;
    logic [4:0]   frames;
  } note_t;

  // Of C4 to B4, in clocks of 787.5 kHz.
  localparam half_period_t HalfPeriods[12] = '{
      1505, 1421, 1341, 1266, 1195, 1127, 1064, 1004, 948, 895, 845, 797
  };
  localparam int SemitonesAboveC[7] = '{9, 11, 0, 2, 4, 5, 7};  // of A to G

  function automatic half_period_t half_period(logic [23:0] name, int lowest_octave);
    logic sharp = name[15:8] == "#";
    logic [2:0] letter = 3'((sharp ? name[23:16] : name[15:8]) - "A");
    int octave = int'(8'(name[7:0] - "0"));
    if (name == 24'("--")) return '0;
    return HalfPeriods[SemitonesAboveC[letter]+int'(sharp)] >> (octave - lowest_octave);
  endfunction

  // The bass voice steps every fourth clock, which takes it down two octaves.
  function automatic note_t compile_note(written_t written);
    return '{half_period(written.lead, 4), half_period(written.bass, 2), written.frames};
  endfunction

endpackage
