// Every line of text that the game can show: when, in which row, in what ink. Edit it here; the
// ROMs are built from it. Of two lines that want one row, the later wins.
//
// `~` lets the maze through. The symbols are those of font_pkg, among them a, b and c for the
// buttons. Any other small letter is a digit of a field in fields_pkg.
package script_pkg;
  import video_pkg::*;
  import font_pkg::*;
  import occasions_pkg::*;
  import fields_pkg::*;

  typedef struct packed {
    when_e                    when;
    text_row_t                row;
    colour_e                  ink;
    logic [8*TextColumns-1:0] text;
  } line_t;

  localparam line_id_t NoLine = 0;
  localparam line_id_t PanelTop = 1;
  localparam line_id_t PanelMiddle = 2;
  localparam line_id_t PanelBottom = 3;

  localparam text_row_t FirstModeRow = 6;  // menu entries are on every second row from these
  localparam text_row_t FirstOptionRow = 9;

  localparam int Lines = 84;
  localparam line_t Script[Lines] = '{
      // Put in place by the composer
      '{Never,           0, Black,  "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"},
      '{Never,           0, Black,  "[==============================]"},
      '{Never,           0, Black,  "|                              |"},
      '{Never,           0, Black,  "{==============================}"},
      // Title
      '{OnTitle,         5, Yellow, "~~~~~~#;~/#~/##;~####~####~~~~~~"},
      '{OnTitle,         6, Yellow, "~~~~~~#####~#~~#~~/#)~#~~~~~~~~~"},
      '{OnTitle,         7, Yellow, "~~~~~~#~#~#~####~/#)~~###~~~~~~~"},
      '{OnTitle,         8, Orange, "~~~~~~#~~~#~#~~#~#)~~~#~~~~~~~~~"},
      '{OnTitle,         9, Orange, "~~~~~~#~~~#~#~~#~####~####~~~~~~"},
      '{OnTitle,        11, Orange, "~###;~#~~#~#;~#~#;~#~####~###;~~"},
      '{OnTitle,        12, Orange, "~#~~#~#~~#~##;#~##;#~#~~~~#~~#~~"},
      '{OnTitle,        13, Red,    "~###)~#~~#~#(##~#(##~###~~###)~~"},
      '{OnTitle,        14, Red,    "~#(#;~#~~#~#~(#~#~(#~#~~~~#(#;~~"},
      '{OnTitle,        15, Red,    "~#~(#~(##)~#~~#~#~~#~####~#~(#~~"},
      '{OnTitle,        21, Green,  "~~~~~~~ PRESS c TO PLAY ~~~~~~~~"},
      '{OnTitle,         0, Cyan,   "BEST PROGRESSION     BEST SINGLE"},
      '{OnTitle,         1, Cyan,   "     uuuuu              vvvvv   "},
      // Menu, with how to play beside the sprites
      '{OnMenu,          6, Yellow, "|         PROGRESSION          |"},
      '{OnMenu,          8, Yellow, "|         SINGLE GAME          |"},
      '{OnMenu,         10, Yellow, "|            PUZZLE            |"},
      '{MenuProgression, 12, Grey,   "|  TEN LEVELS ON THREE LIVES   |"},
      '{MenuSingle,     12, Grey,   "| ONE MAZE, ONE OR TWO PLAYERS |"},
      '{MenuPuzzle,     12, Grey,   "|    JUST YOU AND A WAY OUT    |"},
      '{OnMenu,         15, Cyan,   "|       TAP OR HOLD TO RUN     |"},
      '{OnMenu,         17, Cyan,   "|       COLLECT EVERY KEY      |"},
      '{OnMenu,         19, Cyan,   "|       THEN REACH THE EXIT    |"},
      '{OnMenu,         21, Cyan,   "|       DODGE THE MONSTERS     |"},
      '{OnMenu,         24, Green,  "|   ^ CHOOSE   b OK   a BACK   |"},
      // Options
      '{OptionsSingle,   6, Yellow, "|         SINGLE GAME          |"},
      '{OptionsPuzzle,   6, Yellow, "|            PUZZLE            |"},
      '{OptionsPuzzle,   9, Grey,   "|   NO KEYS AND NO MONSTERS.   |"},
      '{OptionsPuzzle,  11, Grey,   "| THE EXIT IS AT THE TOP RIGHT |"},
      '{OptionsSingle,   9, Cyan,   "|    PLAYERS    <    w    >    |"},
      '{OptionsSingle,  11, Cyan,   "|    MONSTERS   <    o    >    |"},
      '{OptionsSingle,  13, Cyan,   "|    KEYS       <    e    >    |"},
      '{OptionsSmall,   15, Cyan,   "|    SIZE       <  SMALL  >    |"},
      '{OptionsMedium,  15, Cyan,   "|    SIZE       <  MEDIUM >    |"},
      '{OptionsLarge,   15, Cyan,   "|    SIZE       <  LARGE  >    |"},
      '{OptionsHuge,    15, Cyan,   "|    SIZE       <   HUGE  >    |"},
      '{OptionsClassic, 17, Cyan,   "|    PACE       < CLASSIC >    |"},
      '{OptionsQuick,   17, Cyan,   "|    PACE       <  QUICK  >    |"},
      '{CodeRandom,     19, Cyan,   "|    MAZE CODE  <  RANDOM >    |"},
      '{CodeChosen,     19, Cyan,   "|    MAZE CODE  <   zzzz  >    |"},
      '{OnOptions,      22, Grey,   "|     ^ CHOOSE   <> CHANGE     |"},
      '{CodeEditing,    22, Grey,   "|   ^ CHANGE   <> NEXT DIGIT   |"},
      // Level
      '{OnLevel,         7, Yellow, "|        LEVEL ll OF 10        |"},
      '{OnLevel,        10, Cyan,   "|     KEYS e    MONSTERS o     |"},
      '{OnLevel,        13, Pink,   "|           LIVES &p           |"},
      '{OnLevel,        16, Cyan,   "|         SCORE sssss          |"},
      '{BeforeGame,     24, Green,  "|      c START     a BACK      |"},
      '{BetweenLevels,  24, Green,  "|    c START     a GIVE UP     |"},
      // Pause
      '{OnPause,        13, Yellow, "|            PAUSED            |"},
      '{OnPause,        16, Green,  "|  START RESUMES     b QUITS   |"},
      // Win
      '{WonMaze,         6, Yellow, "|         YOU ESCAPED!         |"},
      '{WonAllLevels,    6, Yellow, "|   ALL TEN LEVELS ESCAPED!    |"},
      '{WonAllLevels,    7, Grey,   "|      THE LAST MAZE GAVE      |"},
      '{WonWithKeys,     9, Cyan,   "|    KEYS          e x  100    |"},
      '{WonWithKeys,    11, Cyan,   "|    MONSTERS      o x  250    |"},
      '{OnWin,          13, Cyan,   "|    MAZE SIZE          yyy    |"},
      '{WonUnaided,     15, Cyan,   "|    TIME TO SPARE      ggg    |"},
      '{WonWithChalk,   15, Cyan,   "|    TIME: CHALK USED     0    |"},
      '{WonAllLevels,   17, Cyan,   "|    LIVES         p x 1000    |"},
      // Lose, and what it shares with win
      '{OnLose,         15, Red,    "|          GAME OVER           |"},
      '{LostToMonsters, 17, Grey,   "|        NO LIVES LEFT         |"},
      '{LostToTime,     17, Grey,   "|        THE HOUR IS UP        |"},
      '{GameOver,       20, Yellow, "|    SCORE            sssss    |"},
      '{NewBest,        22, Pink,   "|      A NEW BEST SCORE!       |"},
      '{GameOver,       24, Green,  "|           b TITLE            |"},
      // Status bar
      '{InGame,          0, Grey,   "LIVES  KEYS   TIME   SCORE  CODE"},
      '{InProgression,   0, Grey,   "LEVEL P1 KEY  TIME   SCORE  CODE"},
      '{InTwoPlayers,    0, Grey,   "P1 P2  KEYS   TIME   SCORE  CODE"},
      '{InPuzzle,        0, Grey,   "              TIME   SCORE  CODE"},
      '{InGame,          1, Yellow, " &p     %n    mm:tt  sssss  zzzz"},
      '{InProgression,   1, Yellow, " ll   &p %n   mm:tt  sssss  zzzz"},
      '{InTwoPlayers,    1, Yellow, "&p &q   %n    mm:tt  sssss  zzzz"},
      '{InPuzzle,        1, Yellow, "PUZZLE        mm:tt  sssss  zzzz"},
      // Bottom line
      '{Running,        29, Grey,   " c CHALK HINT      START PAUSES "},
      '{RunningPuzzle,  29, Grey,   " c SOLVE IT        START PAUSES "},
      '{OnGenerate,     29, Grey,   "        CARVING THE MAZE        "},
      '{OnSolve,        29, Grey,   "        CHALKING THE WAY        "},
      '{NewsKey,        29, Yellow, "       KEY FOUND! n TO GO       "},
      '{NewsExit,       29, Green,  "       THE EXIT IS OPEN!        "},
      '{NewsEaten,      29, Red,    "      PLAYER j LOST A LIFE      "},
      '{NewsEscaped,    29, Green,  "        PLAYER j IS OUT!        "}
  };

  typedef enum logic [1:0] {Plain, Frame, Bare, Field} kind_e;  // Bare has no paper behind it

  typedef struct packed {
    kind_e      kind;
    logic [5:0] code;  // a glyph_t, or for a Field a field_id_t
  } character_t;

  function automatic character_t compile_character(logic [7:0] name);
    if (name == " " || name == "~") return '{name == " " ? Plain : Bare, Space};
    if (name >= "0" && name <= "9") return '{Plain, 6'(name - "0")};
    if (name >= "A" && name <= "Z") return '{Plain, 6'(name - "A" + 8'd10)};
    for (glyph_t glyph = '1; glyph > Space; glyph--) begin
      if (SymbolNames[8*(Glyphs-1-int'(glyph))+:8] == name) begin
        return '{glyph >= FirstLogoGlyph ? Bare : glyph >= FirstFrameGlyph ? Frame : Plain, glyph};
      end
    end
    for (int i = 0; i < Fields; i++) begin
      if (FieldNames[8*(Fields-1-i)+:8] == name) return '{Field, 6'(i)};
    end
    return '{Frame, FirstLogoGlyph};  // an unknown character shows as a white block
  endfunction

  // Element 0 is the leftmost character.
  function automatic character_t [TextColumns-1:0] compile_line(logic [8*TextColumns-1:0] text);
    character_t [TextColumns-1:0] characters;
    logic [7:0] name_before = " ";
    logic [5:0] run = '0;  // how often this character has just been repeated
    for (int i = 0; i < TextColumns; i++) begin
      logic [7:0] name = text[8*(TextColumns-1-i)+:8];
      character_t character = compile_character(name);
      run = name == name_before ? run + 1'b1 : '0;
      if (character.kind == Field) character.code += run;
      characters[i] = character;
      name_before   = name;
    end
    return characters;
  endfunction

endpackage
