// Turns a colour and a theme into 12-bit RGB. Every pair that must be told apart differs in the top
// two bits of some channel, which is all that a 6-bit VGA adapter shows.
module palette
  import pins_pkg::*;
  import video_pkg::*;
(
    input  logic    clk_i,
    input  theme_t  theme_i,
    input  colour_e colour_i,
    output rgb_t    rgb_o      // one clock later
);

  localparam int Themes = 14;
  localparam int ThemedColours = 4;

  localparam logic [ThemedColours*12-1:0] Themed[Themes] = '{
      // floor, wall's side, wall's face, chalk
      48'h000_000_000_000,  // ScreenOff
      48'h012_149_49F_FFF,  // 1 sky
      48'h011_154_4B8_FFF,  // 2 jade
      48'h110_741_C94_FFF,  // 3 sandstone
      48'h102_428_86E_FFF,  // 4 violet
      48'h012_057_2AC_FFF,  // 5 lagoon
      48'h110_450_9B3_FFF,  // 6 moss
      48'h101_725_C59_FFF,  // 7 berry
      48'h112_457_9AC_FFF,  // 8 ice
      48'h200_820_E63_FFF,  // 9 lava
      48'h111_860_EC4_FFF,  // 10 gold
      48'h001_014_238_59B,  // Dimmed
      48'h200_700_D33_FFF,  // Alarm
      48'h020_171_6F6_FFF  // AllClear
  };

  function automatic rgb_t look_up(int theme, colour_e colour);
    if (theme == int'(ScreenOff) || theme >= Themes) return '0;
    unique case (colour)
      Black:   return 12'h000;
      Navy:    return 12'h139;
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
      default: return Themed[theme][(ThemedColours-int'(colour))*12+:12];
    endcase
  endfunction

  rgb_t colours[256];
  initial for (int i = 0; i < 256; i++) colours[i] = look_up(i / 16, colour_e'(i % 16));

  always_ff @(posedge clk_i) rgb_o <= colours[{theme_i, colour_i}];

endmodule
