// Turns a colour and a theme into 12-bit RGB. Every pair that must be told apart differs in the top
// two bits of some channel, which is all that a 6-bit VGA adapter shows. No level's walls are yellow or
// orange, so that the keys stand out.
module palette
  import pins_pkg::*;
  import video_pkg::*;
(
    input  logic    clk_i,
    input  theme_t  theme_i,
    input  colour_e colour_i,
    output rgb_t    rgb_o      // one clock later
);

  localparam int ThemedColours = 3;

  localparam Written = {
      // wall's side, wall's face, chalk
      36'h000_000_000,  // ScreenOff
      36'h149_48E_FFF,  // 1 sky
      36'h053_2A7_FFF,  // 2 jade
      36'h334_778_FFF,  // 3 granite
      36'h428_75D_FFF,  // 4 violet
      36'h056_19B_FFF,  // 5 lagoon
      36'h041_283_FFF,  // 6 pine
      36'h624_B48_FFF,  // 7 berry
      36'h446_79B_FFF,  // 8 ice
      36'h516_A3C_FFF,  // 9 plum
      36'h118_35F_FFF,  // 10 cobalt
      36'h014_238_59B,  // Dimmed
      36'h700_D33_FFF,  // Alarm
      36'h062_2B4_FFF,  // WayOut
      36'h125_46B_FFF,  // Intricate: for walls that cover a quarter of the screen
      // In a catch, the first colour also fills the loop.
      36'h860_225_FE2,  // SingleCatch
      36'hC29_428_FFF,  // DoubleCatch
      36'hFA1_941_FFF  // TripleCatch
  };

  /* verilator lint_off LITENDIAN */  // tables are numbered in the order in which they are written
  typedef rgb_t [1:ThemedColours] scheme_t;  // by colour_e
  localparam int Themes = $bits(Written) / $bits(scheme_t);
  localparam scheme_t [0:Themes-1] Schemes = Written;

  if ($bits(Written) % $bits(scheme_t) != 0 || Themes > 2 ** $bits(theme_t)) begin : gen_check
    $error("there can be 32 themes, each of 36 bits");
  end

  /* verilator coverage_off */  // runs at elaboration
  function automatic rgb_t look_up(int theme, colour_e colour);
    if (theme == int'(ScreenOff) || theme >= Themes) return '0;
    unique case (colour)
      Black:   return 12'h000;
      Navy:    return 12'h139;
      Slate:   return 12'h568;
      Grey:    return 12'h9AB;
      White:   return 12'hFFF;
      Red:     return 12'hF33;
      Orange:  return 12'hF91;
      Yellow:  return 12'hFE2;
      Green:   return 12'h3F5;
      Cyan:    return 12'h2DF;
      Purple:  return 12'hB5F;
      Pink:    return 12'hF6B;
      Skin:    return 12'hFC9;
      default: return Schemes[theme][colour];
    endcase
  endfunction
  /* verilator coverage_on */

  localparam int Words = 2 ** ($bits(theme_t) + $bits(colour_e));
  rgb_t colours[Words];
  for (genvar i = 0; i < Words; i++) begin : gen_colours
    // A constant first: called from an initial block, read_slang gets look_up() wrong.
    localparam rgb_t Rgb = look_up(i / 16, colour_e'(i % 16));
    initial colours[i] = Rgb;
  end

  always_ff @(posedge clk_i) rgb_o <= colours[{theme_i, colour_i}];

endmodule
