// Every line of text that the game can show: when, in which row, in what ink. Edit it here; the
// ROMs are built from it. Of two lines that want one row, the later wins.
//
// `~` lets the maze through. The symbols are those of font_pkg, such as & for a life and % for a
// key. Each run of `_` shows one of the fields that are listed after the text.
package script_pkg;
  import video_pkg::*;
  import text_conditions_pkg::*;
  import fields_pkg::*;
  import script_line_pkg::*;

  localparam line_id_t NoLine = 0;
  localparam line_id_t PanelTop = 1;
  localparam line_id_t PanelMiddle = 2;
  localparam line_id_t PanelBottom = 3;

  localparam text_row_t FirstModeRow = 5;  // menu entries are on every second row from these
  localparam text_row_t FirstOptionRow = 9;

  /* verilator lint_off WIDTH */  // lists of fields are of any length
  localparam Written = {
      // Put in place by the composer
      line(Never,            0, Black,  "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"),
      line(Never,            0, Black,  "[==============================]"),
      line(Never,            0, Black,  "|                              |"),
      line(Never,            0, Black,  "{==============================}"),
      // Title
      line(OnTitle,          5, Yellow, "~~~~~~#;~/#~/##;~####~####~~~~~~"),
      line(OnTitle,          6, Yellow, "~~~~~~#####~#~~#~~/#)~#~~~~~~~~~"),
      line(OnTitle,          7, Yellow, "~~~~~~#~#~#~####~/#)~~###~~~~~~~"),
      line(OnTitle,          8, Orange, "~~~~~~#~~~#~#~~#~#)~~~#~~~~~~~~~"),
      line(OnTitle,          9, Orange, "~~~~~~#~~~#~#~~#~####~####~~~~~~"),
      line(OnTitle,         11, Orange, "~###;~#~~#~#;~#~#;~#~####~###;~~"),
      line(OnTitle,         12, Orange, "~#~~#~#~~#~##;#~##;#~#~~~~#~~#~~"),
      line(OnTitle,         13, Red,    "~###)~#~~#~#(##~#(##~###~~###)~~"),
      line(OnTitle,         14, Red,    "~#(#;~#~~#~#~(#~#~(#~#~~~~#(#;~~"),
      line(OnTitle,         15, Red,    "~#~(#~(##)~#~~#~#~~#~####~#~(#~~"),
      line(OnTitle,         19, Green,  "~~~~~ PRESS START OR ENTER ~~~~~"),
      line(OnTitle,         23, Cyan,   "    PROGRESSION  ONE MAZE       "),
      line(OnTitle,         25, Cyan,   "BEST   _____       _____        ",
           {BestProgression, BestSingle}),
      line(TitleWithLasso,  23, Cyan,   "    PROGRESSION  ONE MAZE  LASSO"),
      line(TitleWithLasso,  25, Cyan,   "BEST   _____       _____   _____",
           {BestProgression, BestSingle, BestLasso}),
      // Menu, with how to play beside the sprites
      line(OnMenu,           5, Yellow, "|         PROGRESSION          |"),
      line(OnMenu,           7, Yellow, "|   ONE MAZE, 1 OR 2 PLAYERS   |"),
      line(OnMenu,           9, Yellow, "|            PUZZLE            |"),
      line(MenuWithLasso,   11, Yellow, "|            LASSO             |"),
      line(MenuProgression, 13, Grey,   "|  TEN LEVELS ON THREE LIVES   |"),
      line(MenuSingle,      13, Grey,   "|  YOU SET THE SIZE AND PACE   |"),
      line(MenuPuzzle,      13, Grey,   "|    JUST YOU AND A WAY OUT    |"),
      line(MenuLasso,       13, Grey,   "|  TEN LEVELS: HUNT THEM BACK  |"),
      line(OnMenu,          15, Cyan,   "|       TAP OR HOLD TO RUN     |"),
      line(MenuLasso,       15, Cyan,   "|       RUN, AND TRAIL A LINE  |"),
      line(OnMenu,          17, Cyan,   "|       DODGE THE MONSTERS     |"),
      line(MenuLasso,       17, Cyan,   "|       LOOP THEM FOR KEYS     |"),
      line(OnMenu,          19, Cyan,   "|       COLLECT EVERY KEY      |"),
      line(OnMenu,          21, Cyan,   "|       THEN REACH THE EXIT    |"),
      line(OnMenu,          23, Green,  "|   OK: ENTER OR START         |"),
      line(OnMenu,          25, Green,  "| BACK: BACKSPACE OR BUTTON A  |"),
      // Options
      line(OptionsSingle,    6, Yellow, "|           ONE MAZE           |"),
      line(OptionsPuzzle,    6, Yellow, "|            PUZZLE            |"),
      line(OptionsPuzzle,    9, Grey,   "|   NO KEYS AND NO MONSTERS.   |"),
      line(OptionsPuzzle,   11, Grey,   "| THE EXIT IS AT THE TOP RIGHT |"),
      line(OptionsSingle,    9, Cyan,   "|    PLAYERS    <    _    >    |", PlayerCount),
      line(OptionsSingle,   11, Cyan,   "|    MONSTERS   <    _    >    |", MonsterCount),
      line(OptionsSingle,   13, Cyan,   "|    KEYS       <    _    >    |", KeyCount),
      line(OptionsSmall,    15, Cyan,   "|    SIZE       <  SMALL  >    |"),
      line(OptionsMedium,   15, Cyan,   "|    SIZE       <  MEDIUM >    |"),
      line(OptionsLarge,    15, Cyan,   "|    SIZE       <  LARGE  >    |"),
      line(OptionsHuge,     15, Cyan,   "|    SIZE       <   HUGE  >    |"),
      line(OptionsClassic,  17, Cyan,   "|    PACE       < CLASSIC >    |"),
      line(OptionsQuick,    17, Cyan,   "|    PACE       <  QUICK  >    |"),
      line(CodeRandom,      19, Cyan,   "|    MAZE CODE  <  RANDOM >    |"),
      line(CodeChosen,      19, Cyan,   "|    MAZE CODE  <   ____  >    |", MazeCode),
      line(OnOptions,       21, Grey,   "|     ^ CHOOSE   <> CHANGE     |"),
      line(CodeEditing,     21, Grey,   "|   ^ CHANGE   <> NEXT DIGIT   |"),
      // Level
      line(OnLevel,          5, Yellow, "|        LEVEL __ OF 10        |", LevelNumber),
      line(LevelFacts,       8, Cyan,   "|     KEYS _    MONSTERS _     |",
           {KeyCount, MonsterCount}),
      line(LassoLevel,       8, Cyan,   "|  _ MONSTERS, EACH WITH A KEY |", MonsterCount),
      line(LevelFacts,      11, Pink,   "|           LIVES &_           |", Lives1),
      line(LevelFacts,      14, Cyan,   "|         SCORE _____          |", Score),
      line(CardFewWalls,    17, Orange, "|  AN OPEN MAZE: THEY FAN OUT  |"),
      line(CardShortRope,   17, Orange, "|  A SHORT ROPE: LOOP TIGHTLY  |"),
      line(CardShyMonster,  17, Orange, "|  THE SPIDER SHUNS YOUR ROPE  |"),
      line(BeforeGame,      23, Green,  "| PLAY: ENTER OR START         |"),
      line(BeforeGame,      25, Green,  "| BACK: BACKSPACE OR BUTTON A  |"),
      line(BetweenLevels,   23, Green,  "| PLAY: ENTER OR START         |"),
      line(BetweenLevels,   25, Green,  "| QUIT: BACKSPACE OR BUTTON A  |"),
      // Lasso's lesson. Its line grows step by step, under the sprites of showcase_pkg.
      line(LassoLesson,      7, Cyan,   "|   LET A MONSTER CHASE YOU,   |"),
      line(LassoLesson,     13, Cyan,   "|       ========               |"),
      line(FromStep1,       13, Cyan,   "|       ==========             |"),
      line(FromStep2,       13, Cyan,   "|       ============           |"),
      line(FromStep3,       13, Cyan,   "|       ==============         |"),
      line(FromStep4,       13, Cyan,   "|       ==============}        |"),
      line(FromStep4,       12, Cyan,   "|                     |        |"),
      line(FromStep5,       11, Cyan,   "|                    =]        |"),
      line(FromStep6,       11, Cyan,   "|                  ===]        |"),
      line(FromStep7,       11, Cyan,   "|                 [===]        |"),
      line(FromStep7,       12, Cyan,   "|                 |   |        |"),
      line(FromStep8,       13, Yellow, "|      CAUGHT!    {===}        |"),
      line(LassoLesson,     15, Cyan,   "|   THEN CROSS YOUR OWN LINE   |"),
      line(LassoLesson,     17, Yellow, "| ONE 200  TWO 800  THREE 3200 |"),
      // Ready, and pause
      line(OnReady,         14, Yellow, "~~~~~~~~~~~~ READY! ~~~~~~~~~~~~"),
      line(OnPause,         13, Yellow, "|            PAUSED            |"),
      line(OnPause,         15, Green,  "|    RESUME: ENTER OR START    |"),
      line(OnPause,         17, Green,  "|      QUIT: B                 |"),
      // Win
      line(OnWin,            3, Yellow, "~~#~#~/##;~#~~#~~~#~~~#~#~#;~#~~"),
      line(OnWin,            4, Yellow, "~~(#)~#~~#~#~~#~~~#~#~#~#~##;#~~"),
      line(OnWin,            5, Orange, "~~~#~~#~~#~#~~#~~~#####~#~#(##~~"),
      line(OnWin,            6, Orange, "~~~#~~(##)~(##)~~~#)~(#~#~#~(#~~"),
      line(WonProgression,   8, Grey,   "[===== THE LAST MAZE GAVE =====]"),
      line(WonLasso,       11, Yellow, "|   ALL TEN LEVELS ESCAPED!    |"),
      line(WonLasso,       14, Grey,   "|      THE LAST MAZE GAVE      |"),
      line(WonWithKeys,     10, Cyan,   "|    KEYS          _ x  100    |", KeyCount),
      line(WonWithKeys,    12, Cyan,   "|    MONSTERS      _ x  250    |", MonsterCount),
      line(WonClassic,     14, Cyan,   "|    MAZE SIZE          ___    |", SizeBonus),
      line(WonUnaided,     16, Cyan,   "|    TIME TO SPARE      ___    |", TimePoints),
      line(WonWithChalk,   16, Cyan,   "|    TIME: CHALK USED     0    |"),
      line(WonAllLevels,   18, Cyan,   "|    LIVES         _ x 1000    |", Lives1),
      // Lose, and what it shares with win
      line(OnLose,         16, Red,    "|          GAME OVER           |"),
      line(LostToMonsters, 18, Grey,   "|        NO LIVES LEFT         |"),
      line(LostToTime,     18, Grey,   "|        THE HOUR IS UP        |"),
      line(GameOver,       20, Yellow, "|    SCORE            _____    |", Score),
      line(NewBest,        22, Pink,   "|  *** A NEW BEST SCORE! ***   |"),
      line(GameOver,       24, Green,  "|   TITLE: ENTER OR START      |"),
      line(PlayAgain,      26, Green,  "|   AGAIN: SPACE OR BUTTON C   |"),
      // Status bar. Row 0 stays empty, because a television may cut it off.
      line(InGame,           1, Yellow, "&_  %_     @__:__  *_____  n____",
           {Lives1, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InLevels,         1, Yellow, "L__ &_ %_  @__:__  *_____  n____",
           {LevelNumber, Lives1, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InTwoPlayers,     1, Yellow, "&_ &_  %_  @__:__  *_____  n____",
           {Lives1, Lives2, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InPuzzle,         1, Yellow, "PUZZLE     @__:__  *_____  n____",
           {Minutes, Seconds, Score, MazeCode}),
      // Bottom line
      line(Running,         29, Grey,   " C: CHALK HINT     START: PAUSE "),
      line(RunningPuzzle,   29, Grey,   " C: SOLVE IT       START: PAUSE "),
      line(RunningLasso,    29, Grey,   "        PICK UP THE KEYS        "),
      line(KeysCarried,     29, Grey,   " LOOP A MONSTER TO DROP ITS KEY "),
      line(LassoExit,       29, Grey,   "        RUN TO THE EXIT         "),
      line(OnGenerate,      29, Grey,   "        CARVING THE MAZE        "),
      line(OnDying,         29, Red,    "       A MONSTER GOT YOU!       "),
      line(OnSolve,         29, Grey,   "        CHALKING THE WAY        "),
      line(AfterKey,        29, Yellow, "       KEY FOUND! _ TO GO       ", KeysLeft),
      line(AfterExit,       29, Green,  "       THE EXIT IS OPEN!        "),
      line(AfterCatch,      29, Yellow, "            CAUGHT!             "),
      line(AfterEaten,      29, Red,    "      PLAYER _ LOST A LIFE      ", EventPlayer),
      line(AfterEscape,     29, Green,  "        PLAYER _ IS OUT!        ", EventPlayer)
  };
  /* verilator lint_on WIDTH */

  localparam int Lines = $bits(Written) / $bits(line_t);
  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  localparam line_t [0:Lines-1] Script = Written;

endpackage
