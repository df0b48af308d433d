"""`./run view` on VHDL: what the translation must get right, and what happens when it does not."""

import shutil
import signal
import sys

from board_test import word_at
from view_test import COURSE, ViewTest

from builder.tools import FOLDER

HEAD = "library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;"
# A small raster, with no first values. The test's declarations begin in line 6.
TOP = f"""{HEAD} {{context}}
entity top is {{generics}} port (clk : in std_logic; sx, sy : buffer unsigned(8 downto 0);
  de : out std_logic; rgb : out std_logic_vector(11 downto 0)); end;
architecture rtl of top is
  signal x, y : natural;
{{declarations}}
begin
{{statements}}
  process (clk) begin
    if rising_edge(clk) then
      sx <= (sx + 1) mod 400;
      if sx = 399 then sy <= (sy + 1) mod 270; end if;
    end if;
  end process;
  x <= to_integer(sx);
  y <= to_integer(sy);
  de <= '1' when x < 300 and y < 250 else '0';
end;
"""
AGREES = "GHDL's simulator agrees on all"
# No version's synthesis takes a signal of this type.
UNTRANSLATABLE = "signal level : real := 0.0;"
RAMP = "level <= real(y) / 20.0; rgb <= std_logic_vector(to_unsigned(integer(level), 12));"


class VhdlTest(ViewTest):
    def top(self, declarations, statements, context="", generics=""):
        text = TOP.format(
            declarations=declarations, statements=statements, context=context, generics=generics
        )
        (self.folder / "top.vhd").write_text(text)
        return "top.vhd"


class Translation(VhdlTest):
    def test_what_ghdls_synthesis_gets_wrong_or_refuses(self):
        (self.folder / "parts.vhd").write_text(f"""{HEAD}
            package sizes is
              constant Wide : unsigned(9 downto 0) := to_unsigned(300, 10);
              constant Middle : unsigned(9 downto 0) := Wide / 2 mod 1000;
            end;
            {HEAD} entity idle is port (output : out std_logic_vector(3 downto 0) := x"A"); end;
            architecture rtl of idle is begin end;""")
        top = self.top(
            """type sprite is array (0 to 2) of std_logic_vector(0 to 4);
            constant ship : sprite := ("10000", "01100", "00011");
            signal edge : std_logic_vector(3 downto 0) := x"7";
            signal lives : integer range 3 to 9;
            signal bar, fixed : std_logic_vector(3 downto 0);""",
            """process (y) begin if y = 5 then edge <= x"2"; end if; end process;
            lives <= lives + 1 when rising_edge(clk) and y = 300;
            with sx(1 downto 0) select bar <= x"1" when "00" | "01", x"2" when "10", x"3" when "11";
            part : entity xil_defaultlib.idle port map (fixed);
            rgb <= (others => ship(y mod 3)(x mod 5)) when y >= 12 else
                   edge & fixed & bar when y < 10 else
                   std_logic_vector(to_unsigned(abs (x - 9), 4) & to_unsigned(lives, 4)) &
                   std_logic_vector(resize(signed(sx(5 downto 0)), 4))
                   when sx < Middle else x"000";""",
            context="library xil_defaultlib; use xil_defaultlib.sizes.all;",
        )
        picture = self.picture(top)
        self.assertIn("on the fast engine", self.messages)
        self.assertIn(AGREES, self.messages)
        self.assertIn("top.vhd:12: warning: edge is a latch", self.messages)
        self.assertIn("top.vhd:14: warning: the choices lack `when others`", self.messages)
        self.assertEqual([word_at(picture, x, 9) for x in range(4)], [0x2A1, 0x2A1, 0x2A2, 0x2A3])
        row = [word_at(picture, x, 10) for x in (2, 9, 33, 149, 150)]
        self.assertEqual(row, [0x732, 0x031, 0x839, 0xC35, 0])
        ship = ["".join(str(word_at(picture, x, y) & 1) for x in range(5)) for y in (12, 13, 14)]
        self.assertEqual(ship, ["10000", "01100", "00011"])

    def test_a_signal_that_is_never_assigned_is_0(self):
        top = self.top(
            "signal forgotten : std_logic_vector(3 downto 0);",
            """rgb <= forgotten & x"5A";""",
        )
        self.assertEqual(word_at(self.picture(top), 0, 0), 0x05A)
        self.assertIn("on the fast engine", self.messages)

    def test_a_wide_latch_that_is_assigned_both_whole_and_bit_by_bit(self):
        top = self.top(
            """signal field : std_logic_vector(199 downto 0) := (others => '0');
            constant three : std_logic_vector(2 downto 0) := "011";""",
            """process (x, y) begin
              case y is
                when 1 => if x = 5 then field <= (others => '1'); end if;
                when 3 => for i in 0 to 199 loop field(i) <= three(i mod 3); end loop;
                when others => null;
              end case;
            end process;
            rgb <= field(197 downto 186);""",
        )
        picture = self.picture(top)
        self.assertEqual([word_at(picture, 9, y) for y in (2, 4)], [0xFFF, 0o3333])
        self.assertIn("on the fast engine", self.messages)
        self.assertIn(AGREES, self.messages)

    def test_a_reset_may_make_a_seed_from_its_own_register(self):
        top = self.top(
            'signal seed : unsigned(11 downto 0) := x"001"; signal reset : std_logic;',
            """reset <= sy(8);
            process (clk, reset) begin
              if reset = '1' then seed <= seed + 1;
              elsif rising_edge(clk) then seed <= x"5A5"; end if;
            end process;
            rgb <= std_logic_vector(seed);""",
        )
        self.assertEqual(word_at(self.picture(top, frames=2), 9, 9), 0x5A5)

    def test_a_component_may_have_other_vectors_than_its_entity(self):
        (self.folder / "add.vhd").write_text("""
            library ieee; use ieee.std_logic_1164.all; use ieee.std_logic_arith.all;
            entity add is generic (More : integer := 1);
              port (a, b : in unsigned(3 downto 0); sum : out unsigned(3 downto 0)); end;
            architecture rtl of add is begin sum <= a + b + More; end;""")
        top = self.top(
            """component add generic (More : integer := 2); port (a, b : in unsigned(3 downto 0);
              sum : out std_logic_vector(3 downto 0)); end component;""",
            """u : add port map (sx(3 downto 0), "0011", rgb(3 downto 0));
            rgb(11 downto 4) <= (others => '0');""",
        )
        self.assertEqual(word_at(self.picture(top), 4, 9), 9)
        self.assertIn("has another type in the component add", self.messages)
        self.assertIn(AGREES, self.messages)

    def test_where_a_simulator_differs_from_a_board_the_board_is_shown(self):
        (self.folder / "art").mkdir()
        (self.folder / "art/ink.txt").write_text("9\n")
        self.top(
            """component pll port (inclk0 : std_logic; c0, locked : out std_logic); end component;
            signal copy : std_logic;
            signal first, second, sleepy : unsigned(3 downto 0);
            impure function loaded return integer is
              file source : text open read_mode is "C:\\game\\ink.txt";
              variable row : line; variable value : integer;
            begin readline(source, row); read(row, value); return value; end;
            constant ink : integer := loaded;""",
            """process (y) begin sleepy <= sx(3 downto 0) + y; end process;
            clocks : pll port map (clk, copy);
            first <= sx(3 downto 0) when rising_edge(clk);
            second <= first when rising_edge(copy);
            assert y /= 7 report "größer" severity failure;
            rgb <= std_logic_vector(sleepy & second & to_unsigned(ink + Extra, 4));""",
            context="use std.textio.all;",
            generics="generic (Other, Extra : integer := 0);",
        )
        picture = self.picture(".", "-Gextra=2")
        self.assertIn(AGREES, self.messages)
        self.assertIn("top.vhd:15: warning: the sensitivity list lacks sx;", self.messages)
        self.assertEqual(self.messages.count("top.vhd:19: failure: größer"), 1)
        self.assertEqual(word_at(picture, 5, 1), 0x63B)

    def test_a_frame_buffer_and_a_large_table(self):
        table = ", ".join(str(i * 7 % 4096) for i in range(300))
        top = self.top(
            f"""type frame is array (0 to 249, 0 to 299) of std_logic_vector(11 downto 0);
            type numbers is array (0 to 299) of integer;
            constant inks : numbers := ({table});
            signal pixels : frame;""",
            """process (clk) begin
              if rising_edge(clk) and x < 300 and y < 250 then
                pixels(249 - y, x) <= std_logic_vector(to_unsigned(inks(x), 12) + y);
              end if;
            end process;
            rgb <= pixels(y, x) when x < 300 and y < 250 else x"000";""",
        )
        picture = self.picture(top, frames=2)
        self.assertIn(AGREES, self.messages)
        for x, y in ((0, 0), (299, 0), (17, 200), (299, 249)):
            self.assertEqual(word_at(picture, x, y), x * 7 + 249 - y)


class Simulator(VhdlTest):
    def break_the_translation(self):
        fault = "from builder.vhdl import gates; gates.EXPRESSIONS['xor'] = '{a} | {b}'"
        self.command = [sys.executable, "-c", f"{fault}; import builder.__main__"]
        return self.top(
            "signal frames : unsigned(11 downto 0);",
            """frames <= frames + 1 when rising_edge(clk) and x = 0 and y = 260;
            rgb <= std_logic_vector(frames xor x"004");""",
        )

    def test_a_fault_that_shows_late_gives_the_simulators_picture(self):
        top = self.break_the_translation()
        self.assertEqual(word_at(self.picture(top, frames=2), 0, 0), 2 ^ 4)
        self.assertIn(AGREES, self.messages)
        self.assertEqual(word_at(self.picture(top, frames=5), 0, 0), 5 ^ 4)
        self.assertIn("the picture comes from GHDL's simulator, which is slow, as", self.messages)

    def test_a_window_changes_over_to_it(self):
        self.start(self.break_the_translation())
        self.wait_for("the picture comes from GHDL's simulator")
        self.top(UNTRANSLATABLE, f'{RAMP} assert y /= 9 report "still running" severity note;')
        self.wait_for("top.vhd:8: note: still running")
        self.assert_ended_by(signal.SIGTERM)

    def test_what_synthesis_refuses_comes_from_it_and_writes_only_to_its_own_folder(self):
        own = FOLDER / "written/top"
        self.addCleanup(shutil.rmtree, own, ignore_errors=True)
        (self.folder / "log.txt").write_text("mine")
        log = """process
              file log : text open write_mode is "log.txt"; variable row : line;
            begin write(row, 5); writeline(log, row); file_close(log); wait; end process;"""
        top = self.top(UNTRANSLATABLE, RAMP + log, "use std.textio.all;")
        picture = self.picture(top, "--trace=out.fst")
        self.assertGreater((self.folder / "out.fst").stat().st_size, 10_000)
        self.assertIn(
            "top in GHDL's simulator, which is slow, as its synthesis stops", self.messages
        )
        self.assertEqual([word_at(picture, 0, y) for y in (0, 100, 200)], [0, 5, 10])
        self.assertEqual((self.folder / "log.txt").read_text(), "mine")
        self.assertEqual((own / "log.txt").read_text(), "5\n")

    def test_an_integer_that_leaves_its_range_wraps_and_ends_the_check(self):
        top = self.top(
            "signal count : integer range 0 to 15;",
            """count <= count + 1 when rising_edge(clk);
            rgb <= std_logic_vector(to_unsigned(count, 12));""",
        )
        self.assertEqual(word_at(self.picture(top), 21, 0), 5)
        self.assertRegex(self.messages, r"checked only the first \d+ clocks: .* top.vhd:8")

    def test_an_endless_loop_in_it_is_reported(self):
        loop = "process (y) begin while y = 9 and level >= 0.0 loop null; end loop; end process;"
        self.run_view(self.top(UNTRANSLATABLE, RAMP + loop), "--headless", "--frames=1", status=1)
        self.assertIn("the design does not get past a clock", self.messages)


class Inouts(VhdlTest):
    """A PS/2 mouse's reader, two instances below the top, whose lines go both ways."""

    READER = f"""{HEAD}
        entity reader is port (clk : in std_logic; tick, data : inout std_logic;
          bytes : inout std_logic_vector(11 downto 0) := x"000"); end;
        architecture rtl of reader is
          signal ticks, waited : natural := 0;
          signal last : std_logic := '1';
          signal enable : std_logic_vector(10 downto 0) := "10111101000";
        begin
          tick <= '0' when waited < 1000 else 'Z';
          data <= '0' when waited > 900 and enable(0) = '0' else 'Z';
          process (clk) begin
            if rising_edge(clk) then
              last <= tick;
              if waited < 2000 then waited <= waited + 1; end if;
              if waited > 1000 and last = '1' and tick = '0' then
                ticks <= ticks + 1;
                enable <= '1' & enable(10 downto 1);
                if (ticks > 55 and ticks < 62) or (ticks > 66 and ticks < 73) then
                  bytes <= data & bytes(11 downto 1);
                end if;
              end if;
            end if;
          end process;
        end;
        {HEAD}
        entity mouse is port (clk : in std_logic; lines : inout std_logic_vector(1 downto 0);
          seen : out std_logic_vector(11 downto 0)); end;
        architecture rtl of mouse is
          component reader port (clk : in std_logic; tick, data : inout std_logic;
            bytes : inout std_logic_vector(11 downto 0)); end component;
          signal bytes : std_logic_vector(11 downto 0);
        begin
          u : reader port map (clk, lines(0), lines(1), bytes);
          seen <= bytes;
        end;"""

    def check(self, declarations="", statements=""):
        (self.folder / "mouse.vhd").write_text(self.READER)
        instance = """u : entity work.mouse
            port map (clk => clk, lines(0) => ps2_clk, lines(1) => ps2_data, seen => rgb);"""
        top = self.folder / self.top(declarations, instance + statements)
        top.write_text(top.read_text().replace("de :", "ps2_clk, ps2_data : inout std_logic; de :"))
        picture = self.picture(top, "--hold=Left+A", frames=3)
        # The second report, with six bits of its second byte, which is -4, and of its first.
        self.assertEqual(word_at(picture, 0, 249), 0b111100_011001)

    def test_reach_the_pins_through_components_and_entities(self):
        self.check()
        self.assertIn(AGREES, self.messages)

    def test_and_in_the_simulator_alone(self):
        self.check(UNTRANSLATABLE, "level <= level + real(y) when rising_edge(clk);")
        self.assertIn("top in GHDL's simulator", self.messages)


class Mixed(VhdlTest):
    def test_verilog_gives_each_instance_its_own_generics(self):
        (self.folder / "delay.vhd").write_text(f"""{HEAD}
            entity Delay is
              generic (width : positive; add : unsigned(2 downto 0) := "000"; way : string := "on");
              port (clk : in std_logic; d : in unsigned(width - 1 downto 0);
                    q : out unsigned(width - 1 downto 0));
            end;
            architecture rtl of Delay is begin
              q <= d + add when rising_edge(clk) and way = "on";
            end;""")
        files = self.design(
            """reg [3:0] first, third; wire [3:0] second, kept; wire [7:0] wide;
            always @(posedge clk) {first, third} <= {x[3:0], second};
            DELAY #(.WIDTH(4), .ADD(5)) a (.CLK(clk), .D(first), .Q(second));
            DELAY #(8) b (clk, {third, third}, wide);
            DELAY #(4, 0, "off") c (clk, first, kept);
            assign rgb = visible ? {wide, kept} : 0;""",
            "input clk, output hsync, vsync, output [11:0] rgb",
            ".rst(0), .*",
        )
        self.assertEqual(word_at(self.picture(*files), 20, 0), 0x550)
        self.assertIn(AGREES, self.messages)

    def test_vhdl_gives_verilog_its_parameters_and_says_that_it_is_not_checked(self):
        (self.folder / "ink.v").write_text(
            "module Ink #(Level = 1) (input [8:0] Row, output [11:0] Shade);"
            "assign Shade = Row + Level; endmodule"
        )
        top = self.top(
            """component ink generic (Level : integer);
              port (row : in unsigned(8 downto 0); shade : out std_logic_vector(11 downto 0));
            end component;""",
            "part : ink generic map (70) port map (sy, rgb);",
        )
        self.assertEqual(word_at(self.picture(top, "-I", COURSE), 0, 5), 75)
        self.assertIn(
            "cannot check this picture, as top uses ink, which is not VHDL", self.messages
        )
