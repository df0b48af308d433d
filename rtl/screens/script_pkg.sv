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

  /* verilator lint_off WIDTH */  // lists of fields are of any length
  localparam Written = {
      // Put in place by the composer
      line(Never,               0, Black,  "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"),
      line(Never,               0, Black,  "[==============================]"),
      line(Never,               0, Black,  "|                              |"),
      line(Never,               0, Black,  "{==============================}"),
      // Title
      line(OnTitle,             4, Yellow, "~~~~~~#;~/#~/##;~####~####~~~~~~"),
      line(OnTitle,             5, Yellow, "~~~~~~#####~#~~#~~/#)~#~~~~~~~~~"),
      line(OnTitle,             6, Yellow, "~~~~~~#~#~#~####~/#)~~###~~~~~~~"),
      line(OnTitle,             7, Orange, "~~~~~~#~~~#~#~~#~#)~~~#~~~~~~~~~"),
      line(OnTitle,             8, Orange, "~~~~~~#~~~#~#~~#~####~####~~~~~~"),
      line(OnTitle,            10, Orange, "~###;~#~~#~#;~#~#;~#~####~###;~~"),
      line(OnTitle,            11, Orange, "~#~~#~#~~#~##;#~##;#~#~~~~#~~#~~"),
      line(OnTitle,            12, Red,    "~###)~#~~#~#(##~#(##~###~~###)~~"),
      line(OnTitle,            13, Red,    "~#(#;~#~~#~#~(#~#~(#~#~~~~#(#;~~"),
      line(OnTitle,            14, Red,    "~#~(#~(##)~#~~#~#~~#~####~#~(#~~"),
      line(OnTitle,            18, Green,  "~~~~~ PRESS START OR ENTER ~~~~~"),
      line(TitleWithLasso,     21, Cyan,   "~~~~~ BEST LASSO     _____ ~~~~~", BestLasso),
      line(OnTitle,            23, Cyan,   "~~~~~ BEST TEN MAZES _____ ~~~~~", BestProgression),
      line(OnTitle,            25, Cyan,   "~~~~~ BEST ONE MAZE  _____ ~~~~~", BestSingle),
      // Menu: the choices, and under them how to play, beside the sprites
      line(MenuWithLasso,       4, Yellow, "|      LASSO THE MONSTERS      |"),
      line(OnMenu,              6, Yellow, "|       ESCAPE TEN MAZES       |"),
      line(OnMenu,              8, Yellow, "| ESCAPE ONE MAZE, 1-2 PLAYERS |"),
      line(OnMenu,             10, Yellow, "|        SOLVE A PUZZLE        |"),
      line(OnMenu,             12, Grey,   "|======== HOW TO PLAY =========|"),
      line(OnMenu,             14, Cyan,   "|       TAP OR HOLD TO RUN     |"),
      line(MenuLasso,          14, Cyan,   "|       RUN, AND TRAIL A LINE  |"),
      line(MenuWithKeys,       16, Cyan,   "|       DODGE THE MONSTERS     |"),
      line(MenuLasso,          16, Cyan,   "|       LOOP THEM FOR KEYS     |"),
      line(MenuWithKeys,       18, Cyan,   "|       COLLECT EVERY KEY      |"),
      line(OnMenu,             20, Cyan,   "|       REACH THE EXIT         |"),
      // Options
      line(OptionsSingle,       5, Yellow, "|       ESCAPE ONE MAZE        |"),
      line(OptionsPuzzle,       5, Yellow, "|        SOLVE A PUZZLE        |"),
      line(OptionsTwoPlayers,   7, Pink,   "|  PLAYER 2: W A S D OR PAD 2  |"),
      line(OptionsPuzzle,       9, Grey,   "|   NO KEYS AND NO MONSTERS.   |"),
      line(OptionsPuzzle,      11, Grey,   "| THE EXIT IS AT THE TOP RIGHT |"),
      line(OptionsSingle,       9, Cyan,   "|    PLAYERS    <    _    >    |", PlayerCount),
      line(OptionsSingle,      11, Cyan,   "|    MONSTERS   <    _    >    |", MonsterCount),
      line(OptionsSingle,      13, Cyan,   "|    KEYS       <    _    >    |", KeyCount),
      line(OptionsSmall,       15, Cyan,   "|    SIZE       <  SMALL  >    |"),
      line(OptionsMedium,      15, Cyan,   "|    SIZE       <  MEDIUM >    |"),
      line(OptionsLarge,       15, Cyan,   "|    SIZE       <  LARGE  >    |"),
      line(OptionsHuge,        15, Cyan,   "|    SIZE       <   HUGE  >    |"),
      line(OptionsClassic,     17, Cyan,   "|    PACE       < CLASSIC >    |"),
      line(OptionsQuick,       17, Cyan,   "|    PACE       <  QUICK  >    |"),
      line(CodeRandom,         19, Cyan,   "|    MAZE CODE  <  RANDOM >    |"),
      line(CodeChosen,         19, Cyan,   "|    MAZE CODE  <   ____  >    |", MazeCode),
      line(OnOptions,          21, Grey,   "|     ^ CHOOSE   <> CHANGE     |"),
      line(CodeEditing,        21, Grey,   "|   ^ CHANGE   <> NEXT DIGIT   |"),
      // Level: what the last one gave, and what the next one holds
      line(OnLevel,             4, Yellow, "|        LEVEL __ OF 10        |", LevelNumber),
      line(LevelCleared,        4, Green,  "|     *** LEVEL CLEAR! ***     |"),
      line(LevelCleared,        6, Cyan,   "|    TIME TO SPARE     +___    |", TimePoints),
      line(ProgressionCleared,  8, Grey,   "|    + KEYS, MONSTERS, SIZE    |"),
      line(LevelFacts,         10, Yellow, "|    SCORE            _____    |", Score),
      line(LevelFacts,         12, Pink,   "|    BEST             _____    |", BestProgression),
      line(LassoLevel,         12, Pink,   "|    BEST             _____    |", BestLasso),
      line(LevelFacts,         15, Cyan,   "|           LIVES &_           |", Lives1),
      line(LevelCleared,       15, Yellow, "|===== NEXT: __ OF 10  &_ =====|",
           {LevelNumber, Lives1}),
      line(LevelFacts,         17, Cyan,   "|     KEYS _    MONSTERS _     |",
           {KeyCount, MonsterCount}),
      line(LassoLevel,         17, Cyan,   "|  _ MONSTERS, EACH WITH A KEY |", MonsterCount),
      line(CardFewWalls,       19, Orange, "|  AN OPEN MAZE: THEY FAN OUT  |"),
      line(CardShortRope,      19, Orange, "|  A SHORT ROPE: LOOP TIGHTLY  |"),
      line(CardShyMonster,     19, Orange, "|  THE SPIDER SHUNS YOUR ROPE  |"),
      // The buttons, on those three screens
      line(OnMenu,             23, Green,  "|   OK: ENTER OR START         |"),
      line(BeforeMaze,         23, Green,  "| PLAY: ENTER OR START         |"),
      line(BeforeGame,         25, Green,  "| BACK: BACKSPACE OR BUTTON A  |"),
      line(LevelCleared,       25, Green,  "| QUIT: BACKSPACE OR BUTTON A  |"),
      // Lasso's lesson. Its line grows step by step, under the sprites of showcase_pkg.
      line(LassoLesson,         6, Cyan,   "|   LET A MONSTER CHASE YOU,   |"),
      line(LassoLesson,        12, Cyan,   "|       ========               |"),
      line(FromStep1,          12, Cyan,   "|       ==========             |"),
      line(FromStep2,          12, Cyan,   "|       ============           |"),
      line(FromStep3,          12, Cyan,   "|       ==============         |"),
      line(FromStep4,          12, Cyan,   "|       ==============}        |"),
      line(FromStep4,          11, Cyan,   "|                     |        |"),
      line(FromStep5,          10, Cyan,   "|                    =]        |"),
      line(FromStep6,          10, Cyan,   "|                  ===]        |"),
      line(FromStep7,          10, Cyan,   "|                 [===]        |"),
      line(FromStep7,          11, Cyan,   "|                 |   |        |"),
      line(FromStep8,          12, Yellow, "|      CAUGHT!    {===}        |"),
      line(LassoLesson,        14, Cyan,   "|   THEN CROSS YOUR OWN LINE   |"),
      line(LassoLesson,        16, Yellow, "| ONE 200  TWO 800  THREE 3200 |"),
      // Ready, and pause
      line(OnReady,            13, Yellow, "~~~~~~~~~~~~ READY! ~~~~~~~~~~~~"),
      line(OnPause,            12, Yellow, "|            PAUSED            |"),
      line(OnPause,            14, Green,  "|    RESUME: ENTER OR START    |"),
      line(OnPause,            16, Green,  "|      QUIT: B                 |"),
      // A catch of two or three
      line(CatchingTwo,         3, Yellow, "~~~~~~~ ** DOUBLE! 800 ** ~~~~~~"),
      line(CatchingThree,       3, White,  "~~~###~###;~#~###;~#~~~####~#~~~"),
      line(CatchingThree,       4, White,  "~~~~#~~#~/#~#~#~/#~#~~~###~~#~~~"),
      line(CatchingThree,       5, White,  "~~~~#~~###;~#~###)~#~~~#~~~~~~~~"),
      line(CatchingThree,       6, White,  "~~~~#~~#~(#~#~#~~~~###~####~#~~~"),
      // Win
      line(OnWin,               2, Yellow, "~~#~#~/##;~#~~#~~~#~~~#~#~#;~#~~"),
      line(OnWin,               3, Yellow, "~~(#)~#~~#~#~~#~~~#~#~#~#~##;#~~"),
      line(OnWin,               4, Orange, "~~~#~~#~~#~#~~#~~~#####~#~#(##~~"),
      line(OnWin,               5, Orange, "~~~#~~(##)~(##)~~~#)~(#~#~#~(#~~"),
      line(WonProgression,      7, Grey,   "[===== THE LAST MAZE GAVE =====]"),
      line(WonLasso,           10, Yellow, "|   ALL TEN LEVELS ESCAPED!    |"),
      line(WonLasso,           13, Grey,   "|      THE LAST MAZE GAVE      |"),
      line(WonWithKeys,         9, Cyan,   "|    KEYS          _ x  100    |", KeyCount),
      line(WonWithKeys,        11, Cyan,   "|    MONSTERS      _ x  250    |", MonsterCount),
      line(WonClassic,         13, Cyan,   "|    MAZE SIZE          ___    |", SizeBonus),
      line(WonUnaided,         15, Cyan,   "|    TIME TO SPARE      ___    |", TimePoints),
      line(WonWithChalk,       15, Cyan,   "|    TIME: CHALK USED     0    |"),
      line(WonAllLevels,       17, Cyan,   "|    LIVES         _ x 1000    |", Lives1),
      // Lose, and what it shares with win
      line(OnLose,             15, Red,    "|          GAME OVER           |"),
      line(LostToMonsters,     17, Grey,   "|        NO LIVES LEFT         |"),
      line(LostToTime,         17, Grey,   "|        THE HOUR IS UP        |"),
      line(GameOver,           19, Yellow, "|    SCORE            _____    |", Score),
      line(NewBest,            21, Pink,   "|  *** A NEW BEST SCORE! ***   |"),
      line(GameOver,           23, Green,  "|   TITLE: ENTER OR START      |"),
      line(PlayAgain,          25, Green,  "|   AGAIN: SPACE OR BUTTON C   |"),
      // Status bar
      line(InGame,              0, Yellow, "&_  %_     @__:__  *_____  n____",
           {Lives1, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InLevels,            0, Yellow, "L__ &_ %_  @__:__  *_____  n____",
           {LevelNumber, Lives1, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InTwoPlayers,        0, Yellow, "P1&_ P2&_ %_ @__:__ *_____ n____",
           {Lives1, Lives2, KeysLeft, Minutes, Seconds, Score, MazeCode}),
      line(InPuzzle,            0, Yellow, "PUZZLE     @__:__  *_____  n____",
           {Minutes, Seconds, Score, MazeCode}),
      // Bottom line
      line(Running,            28, Grey,   " C: CHALK HINT     START: PAUSE "),
      line(RunningPuzzle,      28, Grey,   " C: SOLVE IT       START: PAUSE "),
      line(TwoPlayersBegin,    28, Grey,   " P1 BLUE: ARROWS  P2 PINK: WASD "),
      line(RunningLasso,       28, Grey,   "        PICK UP THE KEYS        "),
      line(KeysCarried,        28, Grey,   " LOOP A MONSTER TO DROP ITS KEY "),
      line(LassoExit,          28, Grey,   "        RUN TO THE EXIT         "),
      line(OnGenerate,         28, Grey,   "        CARVING THE MAZE        "),
      line(OnDying,            28, Red,    "       A MONSTER GOT YOU!       "),
      line(OnSolve,            28, Grey,   "        CHALKING THE WAY        "),
      line(AfterKey,           28, Yellow, "       KEY FOUND! _ TO GO       ", KeysLeft),
      line(AfterExit,          28, Green,  "       THE EXIT IS OPEN!        "),
      line(AfterCatch,         28, Yellow, "            CAUGHT!             "),
      line(AfterEaten,         28, Red,    "        YOU LOST A LIFE         "),
      line(AfterOneOfTwoEaten, 28, Red,    "      PLAYER _ LOST A LIFE      ", EventPlayer),
      line(AfterEscape,        28, Green,  "        PLAYER _ IS OUT!        ", EventPlayer)
  };
  /* verilator lint_on WIDTH */

  localparam int Lines = $bits(Written) / $bits(line_t);
  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  localparam line_t [0:Lines-1] Script = Written;

endpackage
