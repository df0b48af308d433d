// The sprites, as text art. Edit them here; the ROM is built from them.
// Each is 12 x 12, the width of a corridor. `#` is its own colour, `+` its trim and `o` white.
package sprite_art_pkg;
  import video_pkg::*;

  localparam int ArtSize = 12;
  localparam int ImagesAcross = 4;

  typedef enum logic [1:0] {NoPen, MainPen, TrimPen, WhitePen} pen_e;
  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  typedef logic [0:ImagesAcross-1][0:ArtSize-1][$bits(pen_e)-1:0] art_row_t;

  /* verilator coverage_off */  // runs at elaboration
  function automatic art_row_t art(logic [8*128-1:0] text);
    localparam int Pitch = ArtSize + 2;
    localparam int Width = ImagesAcross * Pitch - 2;
    art_row_t pens = '0;
    if (text >> 8 * Width != '0) $error("a row of sprite art is too long");
    for (int i = 0; i < Width; i++) begin
      logic [7:0] mark = text[8*(Width-1-i)+:8];
      if (mark == '0) $error("a row of sprite art is too short");
      else if (mark == "#" && i % Pitch < ArtSize) pens[i/Pitch][i%Pitch] = MainPen;
      else if (mark == "+" && i % Pitch < ArtSize) pens[i/Pitch][i%Pitch] = TrimPen;
      else if (mark == "o" && i % Pitch < ArtSize) pens[i/Pitch][i%Pitch] = WhitePen;
      else if (mark != (i % Pitch < ArtSize ? "." : " ")) begin
        $error("an image is 12 of # + o and . and two spaces follow it");
      end
    end
    return pens;
  endfunction
  /* verilator coverage_on */

  localparam Written = {
      //   Player 1, in a cap
      art("...######...  ...######...  ...#####....  ...#####...."),
      art("..###oo###..  ..########..  ..#####o#...  ..#####o#..."),
      art(".##########.  ..########..  ..#########.  ..#########."),
      art("..++++++++..  ..########..  ..##+++++...  ..##+++++..."),
      art("..++.++.++..  ..+######+..  ..#++++.++..  ..#++++.++.."),
      art("...++++++...  ...++++++...  ...++++++...  ...++++++..."),
      art("..########..  ..########..  ...#####....  ...#####...."),
      art(".+########+.  .+##oooo##+.  .++######++.  ...##++#...."),
      art(".+.######...  .+.#oooo#...  ...#####....  ...##++#...."),
      art("...##..##...  ...##..##...  ..###.###...  ....###....."),
      art("...##..oo...  ...##..oo...  .oo....##...  ....###....."),
      art("..ooo.......  ..ooo.......  .oo....ooo..  ....oooo...."),
      //   Player 2, in pigtails
      art("##..####..##  ##..####..##  .##.####....  ....####...."),
      art("##o######o##  ##o######o##  ##o#######..  .#o#######.."),
      art("#.########.#  #.########.#  #.########..  ##########.."),
      art("..#++++++#..  ..########..  ..###++++...  #.###++++..."),
      art("..++.++.++..  ..########..  ..##+++.++..  ..##+++.++.."),
      art("...++++++...  ...+####+...  ...++++++...  ...++++++..."),
      art("..+.oooo.+..  ..+.oooo.+..  ....ooo.....  ....ooo....."),
      art(".+..####.+..  .+..####.+..  ..++####++..  ....#++#...."),
      art("...######...  ...######...  ...######...  ...######..."),
      art("..########..  ..########..  ..########..  ..########.."),
      art("...++..oo...  ...++..oo...  ..++...++...  .....++....."),
      art("..ooo.......  ..ooo.......  .oo.....oo..  .....ooo...."),
      //   Monster 0, a horned imp
      art("+..........+  +..........+  ..+....+....  ..+....+...."),
      art("++..####..++  ++..####..++  ..++###++...  ..++###++..."),
      art(".++######++.  .++######++.  ..########..  ..########.."),
      art(".##########.  .##########.  .######ooo#.  .######ooo#."),
      art("##ooo##ooo##  ############  .######oo.##  .######oo.##"),
      art("##oo.##.oo##  ############  .###########  .###########"),
      art("############  #####++#####  +#####.o.o.o  .###########"),
      art("##.o.oo.o.##  #####++#####  +#####......  +#####.o.o.o"),
      art("###......###  ######++####  .#######o#o#  +###########"),
      art(".##########.  .##########.  ..#########.  ..#########."),
      art("..###..###..  ..###..###..  ..##...##...  ....####...."),
      art(".####.......  .####.......  .###...###..  ....#####..."),
      //   Monster 1, a bat
      art("...#....#...  ...#....#...  ##.....#..#.  .......#..#."),
      art("#..##..##...  #..##..##...  ###....####.  .......####."),
      art("##.######..#  ##.######..#  #+##..######  ......######"),
      art("###oo##oo###  ############  #++##.###oo#  ......###oo#"),
      art("#+#o.##.o#+#  #+########+#  .#++#####o.#  ...######o.#"),
      art("#+########+#  #+########+#  ..##########  .###########"),
      art("#++#o##o#++#  #++######++#  ...######o.o  ##++#####o.o"),
      art("#+.#o##o#++#  #+.######++#  ..#######...  #++######..."),
      art("#...####..+#  #...####..+#  .##.####....  #+##.###...."),
      art("....#..#...#  ....####...#  .....+.+....  ###..+.+...."),
      art("...++..++...  ...++..++...  ............  ##.........."),
      art("............  ............  ............  ............"),
      //   Monster 2, a spider
      art("............  ............  ............  ............"),
      art("#...####....  #...####....  ..####......  ............"),
      art(".#.#++++#.##  .#.######.##  .##++##.....  ..####......"),
      art("..###++###..  ..##++++##..  ##++++##....  .##++##....."),
      art("##########.#  ####++++##.#  ###++######.  ##++++##...."),
      art("..#oo##oo##.  ..###++####.  ########ooo#  ###++######."),
      art(".##o.##.o#..  .#########..  .#######oo.#  ########ooo#"),
      art("#.#########.  #.###++####.  ..##########  .#######oo.#"),
      art("..########.#  ..########.#  .#.#..#..o.o  ..##########"),
      art(".#..o..o.#..  .#..####.#..  #..#..#.#...  ..#.#.#.#o.o"),
      art("#...o..o..#.  #.........#.  #.#...#..#..  .#..#..#.#.."),
      art("#...........  #...........  #.#....#..#.  .#...#.#.#.."),
      //   Key                      Exit
      art("............  ...####.....  ..########..  ..oooooooo.."),
      art("...####.....  ..#oo###....  .##########.  .oo######oo."),
      art("..#o####....  ..#o..#+....  ###oooooo###  oo########oo"),
      art("..##..#+....  ..##..#+..o.  ##oo....oo##  o###++++###o"),
      art("..##..#+....  ..#####+.ooo  ##o..++..o##  o##++oo++##o"),
      art("..#####+....  ...##++...o.  ##o.++++.o##  o##+oooo+##o"),
      art("...##++.....  ....#+......  ##o.++++.o##  o##+oooo+##o"),
      art("....#+......  ....#+......  ##o.++++.o##  o##+oooo+##o"),
      art("....#+##....  ....#+##....  ##o.++++.o##  o##+oooo+##o"),
      art("....#+......  ....#+......  ##o.++++.o##  o##+oooo+##o"),
      art("....#+##....  ....#+##....  ##o.++++.o##  o##+oooo+##o"),
      art("....#+##....  ............  ############  oooooooooooo"),
      //   Sparkle                  Burst
      art("............  o....##....o  .....#......  #....##....#"),
      art(".....##.....  .#...oo...#.  .#..###..#..  .+...++...+."),
      art("..#..oo..#..  ............  ..###+####..  ............"),
      art("...#....#...  ............  ..#++++++#..  ...#....#..."),
      art("............  ............  .##+oooo+##.  ....+..+...."),
      art(".#o......o#.  #o........o#  ##++oooo++##  #+...oo...+#"),
      art(".#o......o#.  #o........o#  .##+oooo++#.  #+...oo...+#"),
      art("............  ............  ..#++oo++#..  ....+..+...."),
      art("...#....#...  ............  ..##++++###.  ...#....#..."),
      art("..#..oo..#..  ............  .#.###+##.#.  ............"),
      art(".....##.....  .#...oo...#.  .....###....  .+...++...+."),
      art("............  o....##....o  ......#.....  #....##....#"),
      //   A quarter of the ring       Tiny player   Tiny exit
      art(".........###  ............  ............  ............"),
      art("......###ooo  ...........#  ............  ............"),
      art(".....##oo...  .......#####  ............  ............"),
      art("....#oo.....  ......##oooo  ....####....  ...######..."),
      art("...#oo......  .....#oo....  ...######...  ...#oooo#..."),
      art("..#oo.......  ....#oo.....  ...#.##.#...  ...#o##o#..."),
      art(".##o........  ...#oo......  ...######...  ...#o##o#..."),
      art(".#o.........  ..##o.......  ...######...  ...#oooo#..."),
      art(".#o.........  ..#o........  ....#..#....  ...######..."),
      art("#o..........  ..#o........  ............  ............"),
      art("#o..........  ..#o........  ............  ............"),
      art("#o..........  .##o........  ............  ............"),
      //   A catch's points: their end, and their start for one, two or three keys
      art("............  ............  ............  ............"),
      art("############  .....#######  .....#######  ############"),
      art("#ooo###ooo##  .....#oooo##  .....##ooo##  oooo##oooo##"),
      art("oo#oo#oo#oo#  .....####oo#  .....#oo#oo#  ###oo####oo#"),
      art("oo#oo#oo#oo#  .....####oo#  .....#oo#oo#  ###oo####oo#"),
      art("oo#oo#oo#oo#  .....##ooo##  .....##ooo##  #ooo###ooo##"),
      art("oo#oo#oo#oo#  .....#oo####  .....#oo#oo#  ###oo#oo####"),
      art("oo#oo#oo#oo#  .....#oo####  .....#oo#oo#  ###oo#oo####"),
      art("#ooo###ooo##  .....#ooooo#  .....##ooo##  oooo##ooooo#"),
      art("############  .....#######  .....#######  ############"),
      art("............  ............  ............  ............"),
      art("............  ............  ............  ............"),
      //   Carried key
      art("............  ............  ............  ............"),
      art(".####.......  ............  ............  ............"),
      art("##oo##......  ............  ............  ............"),
      art("#o..########  ............  ............  ............"),
      art("#o..########  ............  ............  ............"),
      art("##++#+..#+#+  ............  ............  ............"),
      art(".####...#+#+  ............  ............  ............"),
      art("............  ............  ............  ............"),
      art("............  ............  ............  ............"),
      art("............  ............  ............  ............"),
      art("............  ............  ............  ............"),
      art("............  ............  ............  ............"),
      //   The rope's end, and sparking  Confetti
      art("............  .....#......  ............  ............"),
      art("............  .#...#...#..  ............  ............"),
      art("............  ..+..+..+...  ............  ............"),
      art("....####....  ....####....  ............  ............"),
      art("...##oo##...  ...#oooo#...  ....###.....  ............"),
      art("...#oooo#...  #+.#oooo#...  ....####....  ......##...."),
      art("...#oooo#...  ...#oooo#.+#  .....###....  ....###....."),
      art("...##oo##...  ...#oooo#...  ............  ............"),
      art("....####....  ....####....  ............  ............"),
      art("............  ...+..+..+..  ............  ............"),
      art("............  ..#...#...#.  ............  ............"),
      art("............  ......#.....  ............  ............")
  };

  localparam int SheetRows = $bits(Written) / $bits(art_row_t);
  localparam int Images = SheetRows / ArtSize * ImagesAcross;
  localparam art_row_t [0:SheetRows-1] Sheet = Written;

  /* verilator coverage_off */  // runs at elaboration
  function automatic image_t image(int number);
    if (number < 0 || number >= Images) $error("the sheet has no image with this number");
    return image_t'(number);
  endfunction
  /* verilator coverage_on */

  // Each actor has four poses, from image 0. Facing left is a mirror image, and so is the other
  // step of the front and back views.
  typedef enum logic [1:0] {Front, Back, Stride, OtherStride} pose_e;

  localparam image_t KeyImages = image(20);  // pairs: the two frames of an animation
  localparam image_t ExitImages = image(22);
  localparam image_t SparkleImages = image(24);
  localparam image_t BurstImages = image(26);
  localparam image_t RingImages = image(28);
  localparam image_t TinyPlayer = image(30);  // for cells of 8 pixels
  localparam image_t TinyExit = image(31);
  localparam image_t PointsImages = image(32);  // four
  localparam image_t SmallKey = image(36);
  localparam image_t RopeEndImages = image(40);
  localparam image_t ConfettiImages = image(42);

  function automatic colour_e trim_for(colour_e main);
    unique case (main)
      Red, Green: return Yellow;
      Purple:     return Pink;
      Orange:     return Red;
      Yellow:     return Orange;
      default:    return Skin;
    endcase
  endfunction

endpackage
