"""`./run view` against GHDL's simulator, which is run here on the untouched text of random designs.

Twenty designs share one top, and each has 24 lines of its picture. So a pixel is one clock of one
design, and the picture has every clock in which that design can change.
"""

import os
import subprocess

from random_vhdl import HEAD, Design
from view_test import ViewTest

from builder.vhdl.ghdl import program

DESIGNS = 300 if os.environ.get("MAZERUNNER_TIER") == "long" else 8
LINES = 24
TOGETHER = 480 // LINES
TOP = f"""{HEAD}
entity top is port (clk : in std_logic; hsync, vsync, de : out std_logic;
                    rgb : out std_logic_vector(11 downto 0)); end;
architecture rtl of top is
  type words is array (0 to {TOGETHER + 1}) of std_logic_vector(11 downto 0);
  signal q : words := (others => x"000");
  signal x : integer range 0 to 799 := 0;
  signal y : integer range 0 to 524 := 480;
  signal noise : std_logic_vector(30 downto 0) := (7 => '1', others => '0');
  signal visible, has_begun : boolean := false;
begin
  process (clk)
    variable bits : std_logic_vector(30 downto 0);
  begin
    if rising_edge(clk) then
      x <= (x + 1) mod 800;
      if x = 799 then y <= (y + 1) mod 525; has_begun <= true; end if;
      bits := noise;
      noise <= bits(14 downto 0) & (bits(30 downto 15) xor bits(27 downto 12));
    end if;
  end process;
  visible <= x < 640 and y < 480;
  hsync <= '0' when x >= 656 and x < 752 else '1';
  vsync <= '0' when y = 490 or y = 491 else '1';
  de <= '1' when visible else '0';
  rgb <= q(y / {LINES}) when visible else x"000";
{{}}
end;
"""
INSTANCE = f"""  place_{{place}} : block
    signal ce, rst : std_logic := '0';
    signal inputs : std_logic_vector(15 downto 0) := x"0000";
  begin
    process (clk) begin
      if rising_edge(clk) then
        if x = 799 or x = 639 then
          ce <= '0';
          rst <= '0';
          if x = 799 and (y + 1) mod 525 / {LINES} = {{place}} then ce <= '1'; end if;
          if {{when_reset}} then rst <= '1'; end if;
        end if;
        if ce = '1' then inputs <= noise(15 downto 0); end if;
      end if;
    end process;
    design : entity work.{{name}}
      port map (clk, ce, rst, inputs(7 downto 0), inputs(15 downto 8), q({{place}}));
  end block;
"""
BENCH = f"""{HEAD}use std.textio.all;
entity bench is end;
architecture plain of bench is
  signal clk : std_logic := '0';
  signal de : std_logic;
  signal rgb : std_logic_vector(11 downto 0);
begin
  design : entity work.top port map (clk, open, open, de, rgb);
  process
    variable text : line;
  begin
    for i in 1 to 800 * (45 + {{}}) loop
      wait for 1 ns;
      if de = '1' then write(text, to_hstring(rgb)); writeline(output, text); end if;
      clk <= '1';
      wait for 1 ns;
      clk <= '0';
    end loop;
    wait;
  end process;
end;
"""


class RandomDesigns(ViewTest):
    def write(self, designs):
        instances = ""
        for place, design in enumerate(designs):
            (self.folder / f"{design.name}.vhd").write_text(str(design))
            in_the_middle = f"x = 639 and y = {LINES * place + LINES // 2}"
            when = (
                in_the_middle if design.has_first_values else f"not has_begun or ({in_the_middle})"
            )
            instances += INSTANCE.format(place=place, name=design.name, when_reset=when)
        (self.folder / "top.vhd").write_text(TOP.format(instances))
        return [*(f"{design.name}.vhd" for design in designs), "top.vhd"]

    def simulated(self, files, lines):
        """Three hexadecimal digits for each pixel."""
        (self.folder / "bench.vhd").write_text(BENCH.format(lines))
        options = ["--std=08", "-fsynopsys", "-fexplicit"]
        for arguments in (
            ["-a", *options, *files, "bench.vhd"],
            ["--elab-run", *options, "bench", "--ieee-asserts=disable"],
        ):
            done = subprocess.run(
                [program(), *arguments], cwd=self.folder, capture_output=True, text=True
            )
            self.assertEqual(done.returncode, 0, done.stderr + done.stdout[-500:])
        return done.stdout.split()

    def slow_ones_among(self, designs):
        """Each design's pixels must be right. Returns why those that are slow are so."""
        files = self.write(designs)
        picture = self.picture(*files, "--top=top").convert("RGB").tobytes()
        is_fast = "simulator agrees on all" in self.messages
        if not is_fast and len(designs) > 1:
            half = len(designs) // 2
            return self.slow_ones_among(designs[:half]) | self.slow_ones_among(designs[half:])
        expected = "".join(self.simulated(files, LINES * len(designs)))
        shown = picture.hex()[::2].upper()
        size = 3 * 640 * LINES
        for place, design in enumerate(designs):
            own = slice(place * size, (place + 1) * size)
            self.assertTrue(shown[own] == expected[own], f"{design.name} differs:\n{design}")
            self.assertGreater(len(set(expected[own])), 1, f"{design.name} does nothing")
        return {} if is_fast else {designs[0].name: self.messages}

    def test_every_clock_is_as_in_ghdls_simulator_and_nearly_all_designs_are_fast(self):
        slow = {}
        seeds = range(DESIGNS)
        for first in range(0, DESIGNS, TOGETHER):
            slow |= self.slow_ones_among([Design(seed) for seed in seeds[first : first + TOGETHER]])
        print(f"{DESIGNS - len(slow)} of {DESIGNS} designs are fast")
        for name, messages in slow.items():
            print(name, *(line for line in messages.splitlines() if "simulator" in line))
        self.assertLessEqual(len(slow), DESIGNS // 20)
