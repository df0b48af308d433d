"""`./run view` on the course's designs, and on small ones that are written here."""

import os
import subprocess
import sys
import tempfile
import unittest
import wave
from array import array
from itertools import pairwise, product
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[3]
COURSE = ROOT / "examples/course"
PINS = "input clk, input rst, output hsync, output vsync, output [11:0] rgb"
COMMAND = [sys.executable, "-m", "builder"]


class ViewTest(unittest.TestCase):
    command = COMMAND
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" with a space")))

    def design(self, body, ports=PINS, timing=".*"):
        (self.folder / "top.v").write_text(
            f"module top({ports});\n wire [9:0] x, y; wire visible;\n"
            f" vga_timing u_timing({timing});\n{body}\nendmodule\n"
        )
        return ["top.v", COURSE / "vga_timing.sv"]

    def run_view(self, *arguments, status=0):
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            errors="surrogateescape",
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.messages = done.stderr

    def picture(self, *arguments, frames=1):
        self.run_view(*arguments, "--headless", "--frames", str(frames), "--screenshot", "out.png")
        with Image.open(self.folder / "out.png") as image:
            return image.copy()

    def start(self, *arguments):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.view = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment | {"TMPDIR": str(self.scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.enterContext(self.view)
        self.addCleanup(self.view.terminate)

    def wait_for(self, words):
        self.assertTrue(any(words in line for line in self.view.stdout), words)

    def assert_ended_by(self, number):
        """The output ends only when every process that shares it has."""
        self.view.send_signal(number)
        self.assertNotIn("does not get past", self.view.stdout.read())
        self.view.wait()
        self.assertEqual(list(self.scratch.iterdir()), [])


class Ports(ViewTest):
    def test_tiny_tapeouts_colours_and_buttons(self):
        ports = "input [7:0] ui_in, uio_in, input ena, clk, rst_n, output [7:0] uo_out, uio_out"
        body = """wire hsync, vsync;
            reg [23:0] shifted; reg [11:0] gamepad; reg [1:0] was;
            always @(posedge clk) begin
              was <= ui_in[5:4];
              if (ui_in[5] && !was[1]) shifted <= {shifted, ui_in[6]};
              if (ui_in[4] && !was[0]) gamepad <= shifted;
            end
            wire [5:0] rgb = !visible || !ena ? 0 : y < 240 ? 6'b011011 : {6{gamepad[x[9:5]]}};
            assign uo_out = {hsync, rgb[0], rgb[2], rgb[4], vsync, rgb[1], rgb[3], rgb[5]};"""
        picture = self.picture(*self.design(body, ports, ".rst(!rst_n), .*"), "--hold", "Up+A")
        self.assertEqual(picture.getpixel((0, 0)), (0x55, 0xAA, 0xFF))
        lit = [bit for bit in range(12) if picture.getpixel((32 * bit, 300))[0]]
        self.assertEqual(lit, [3, 7])

    def test_the_usual_names_at_four_clocks_a_pixel(self):
        ports = "input CLK100MHZ, btnC, output Hsync, Vsync, output [7:0] vgaRed, output vga_b"
        body = """reg [1:0] count; always @(posedge CLK100MHZ) count <= count + 1;
            assign {vgaRed, vga_b} = visible ? {x[7:0], y[0]} : 0;"""
        timing = ".clk(count[1]), .rst(btnC), .hsync(Hsync), .vsync(Vsync), .*"
        picture = self.picture(*self.design(body, ports, timing))
        self.assertIn("a pixel lasts 4", self.messages)
        self.assertEqual(picture.getpixel((0x2F, 1)), (0x22, 0, 0xFF))
        self.assertEqual(picture.getpixel((0x30, 2)), (0x33, 0, 0))

    def test_options_name_any_others(self):
        body = "assign o[2:0] = visible ? {keys[1], 2'b01} : 0;"
        timing = ".clk(osc), .rst(!keys[0]), .hsync(o[4]), .vsync(o[3]), .*"
        files = self.design(body, "input osc, input [1:0] keys, output [4:0] o", timing)
        ports = [
            "clock=osc",
            "reset=!keys[0]",
            "a=keys[1]",
            "hsync=o[4]",
            "vsync=o[3]",
            "rgb=o[2:0]",
        ]
        picture = self.picture(*files, *(f"--port={each}" for each in ports), "--hold", "A")
        self.assertEqual(picture.getcolors(), [(640 * 480, (255, 0, 255))])

    def test_every_clock_runs_and_a_wired_bit_is_not_set(self):
        body = """reg [3:0] green = 0; always @(posedge clk_sys) green <= green | 4'hF;
            assign rgb = visible ? {KEY, green, 4'h0} : 0;"""
        files = self.design(body, f"{PINS}, input clk_sys, input [3:0] KEY")
        picture = self.picture(*files, "--set=KEY=15", "--port=down=!KEY[1]", "--hold=Down")
        self.assertEqual(picture.getpixel((0, 0)), (0xDD, 0xFF, 0))


class Bytes(ViewTest):
    def test_strings_and_memory_files_arrive_whole(self):
        (self.folder / "inks.hex").write_bytes(b"\xef\xbb\xbf123\r\n456\r\n789")
        files = self.design("""wire [31:0] text = "LATIN;UTF";
            reg [11:0] inks [1:3], turned [0:1]; reg [71:0] wide [0:2];
            initial begin
              $readmemh("inks.hex", inks); $readmemh("inks.hex", turned, 1, 0);
              $readmemh("inks.hex", wide);
            end
            assign rgb = !visible ? 0 : y == 0 ? text[8 * x[1:0] +: 8] : y == 1 ? inks[x[1:0]] :
                y == 2 ? turned[x[0]] : wide[x[1:0]];""")
        source = (self.folder / "top.v").read_bytes()
        source = source.replace(b"LATIN", b"\xe9").replace(b"UTF", "é".encode())
        (self.folder / "top.v").write_bytes(source)
        picture = self.picture(*files)

        def words(y, *columns):
            pixels = (picture.getpixel((x, y)) for x in columns)
            return [r // 17 << 8 | g // 17 << 4 | b // 17 for r, g, b in pixels]

        self.assertEqual(bytes(words(0, 3, 2, 1, 0)), b"\xe9;\xc3\xa9")
        self.assertEqual(words(1, 1, 2, 3), [0x123, 0x456, 0x789])
        self.assertEqual(words(2, 0, 1), [0x456, 0x123])
        self.assertEqual(words(3, 0, 1, 2), [0x123, 0x456, 0x789])
        self.assertIn("no place for 1 of the words in", self.messages)

    def test_the_names_of_files_and_folders_may_hold_anything(self):
        odd = os.fsdecode(b"a $HOME; \"b\" 'c' [d]* \\e +\xc3\xa9\xff")
        (self.folder / odd).mkdir()
        (self.folder / odd / "my inks.vh").write_text("`define INK 4'hF")
        (self.folder / odd / "green.hex").write_text("7")
        (self.folder / odd / f"{odd}.vhd").write_text("""
            entity blue is port (level : out integer range 0 to 15); end;
            architecture rtl of blue is begin level <= 3; assert false report "hello"; end;""")
        files = self.design(
            """`include "my inks.vh"
            reg [3:0] green [0:0]; initial $readmemh("green.hex", green);
            wire [3:0] level; blue b(level); wire unused = 1'b10;
            assign rgb = visible ? {`INK, green[0], level} : 0;
            always @(posedge clk) if (stop) $stop;""",
            "input clk, stop, output hsync, vsync, output [11:0] rgb",
            ".rst(0), .*",
        )
        own = (
            (self.folder / "top.v").rename(self.folder / odd / f"-{odd}.v").relative_to(self.folder)
        )
        self.assertEqual(self.picture(odd, files[1]).getpixel((0, 0)), (0xFF, 0x77, 0x33))
        self.assertIn(f"{own}:6: warning: 1'b10 has too many bits", self.messages)
        self.assertIn(f"{odd}/{odd}.vhd:3: error: hello", self.messages)
        self.run_view(odd, files[1], "--set=stop=1", "--headless", "--frames=1", status=1)
        self.assertIn(f"{own}:8: the design has called $stop", self.messages)


class Projects(ViewTest):
    def test_a_boards_top_from_its_folder(self):
        (self.folder / "game/art").mkdir(parents=True)
        (self.folder / "game/art/inks.mem").write_text("e0 1c 03 00")
        (self.folder / "game/top.v").write_text("""
            module top #(Edge = 0) (input clk_100m, rst, p2_up, input [3:0] sw,
                                    output hsync, vsync, output [7:0] rgb);
              wire [9:0] x, y; wire pixel_clock, locked, visible;
              clk_wiz_0 wizard (.clk_in1(clk_100m), .clk_out1(pixel_clock), .locked(locked));
              vga_timing (pixel_clock, !locked, x, y, visible, hsync, vsync);
              reg [7:0] inks [0:3];
              initial $readmemh("inks.mem", inks);
              reg bit;  // it sees the reset only once a frame
              always @(posedge pixel_clock) if (x == 0 && y == 480 && rst) bit <= 1;
              assign rgb = visible && bit ? inks[x < Edge ? 0 : y < 240 ? p2_up : sw[3:2]] : 0;
            endmodule""")
        options = ["-I", COURSE, "-G", "Edge=100", "--set", "sw=8", "--hold", "- Up"]
        picture = self.picture("game", *options)
        self.assertIn("clk_wiz_0, so it has become a wire", self.messages)
        corners = [picture.getpixel(place) for place in ((99, 0), (100, 0), (100, 479))]
        self.assertEqual(corners, [(255, 0, 0), (0, 255, 0), (0, 0, 255)])

    def test_vhdl_with_a_position_and_no_syncs(self):
        (self.folder / "top.vhd").write_text("""
            library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
            library unisim; use unisim.vcomponents.all;
            entity top is port (clk : in std_logic; sx, sy : buffer unsigned(8 downto 0) := 9x"0";
                                de : out std_logic; rgb : out std_logic_vector(11 downto 0)); end;
            architecture rtl of top is
              signal pixel_clock : std_logic;
              signal inks : std_logic_vector(35 downto 0);
              signal slope : signed(3 downto 0);
            begin
              pll : entity work.pll port map (inclk0 => clk, c0 => pixel_clock);
              sx <= (sx + 1) mod 400 when rising_edge(pixel_clock);
              sy <= (sy + 1) mod 270 when rising_edge(pixel_clock) and sx = 399;
              de <= '1' when sx < 300 and sy < 250 else '0';
              inks <= x"F000F000F" when sy < 100 else x"123456789";
              slope <= signed(sx(3 downto 0));
              with to_integer(sy) select rgb <=
                inks(35 downto 24) when 0,
                std_logic_vector(shift_right(slope, 1) & abs slope & slope / 2) when 1,
                inks(11 downto 0) when others;
            end;""")
        picture = self.picture("top.vhd")
        self.assertEqual(picture.size, (300, 250))
        colours = [picture.getpixel(place) for place in ((0, 0), (11, 1), (299, 249))]
        self.assertEqual(colours, [(255, 0, 0), (0xDD, 0x55, 0xEE), (0x77, 0x88, 0x99)])

    def test_vhdls_mod_and_first_values_in_a_file_with_a_byte_order_mark(self):
        (self.folder / "top.vhd").write_text(
            """library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
            entity top is port (clk : in std_logic; sx, sy : buffer unsigned(8 downto 0) := 9x"0";
                                de : out std_logic; rgb : out std_logic_vector(11 downto 0)); end;
            architecture rtl of top is
              type pair is record a, b : unsigned(3 downto 0); end record;
              signal kept : pair := (x"3", x"9");
              signal lives : unsigned(3 downto 0) := x"5";
              signal wipe : std_logic;
            begin
              sx <= (sx + 1) mod 400 when rising_edge(clk);
              sy <= (sy + 1) mod 270 when rising_edge(clk) and sx = 399;
              de <= '1' when sx < 300 and sy < 250 else '0';
              wipe <= '1' when lives = 15 and sx = 9 else '0';
              process (clk, wipe) begin
                if wipe = '1' then kept.b <= x"0"; lives <= x"0";
                elsif rising_edge(clk) and sy = 500 then kept.b <= lives; lives <= kept.a; end if;
              end process;
              kept.a <= kept.b when rising_edge(clk) and sy = 500;
              rgb <= std_logic_vector(kept.b & lives) &
                std_logic_vector(signed(sx(3 downto 0)) mod signed(sy(3 downto 0)));
            end;""",
            encoding="utf-8-sig",
        )
        picture = self.picture("top.vhd")
        for a, b in product(range(-8, 8), repeat=2):
            if b != 0:
                expected = (9 * 17, 5 * 17, a % b % 16 * 17)
                self.assertEqual(picture.getpixel((a % 16, b % 16)), expected, (a, b))

    def test_syncs_that_pass_through_the_design(self):
        (self.folder / "top.v").write_text("""
            module top (input i_Clk, i_HSync, i_VSync, output reg o_HSync, o_VSync, o_Red_Video);
              always @(posedge i_Clk) {o_HSync, o_VSync} <= {i_HSync, i_VSync};
              always @(posedge i_Clk) o_Red_Video <= i_HSync && !o_HSync && i_VSync;
            endmodule""")
        picture = self.picture("top.v", "--port=hsync_in=i_HSync", "--port=vsync_in=i_VSync")
        self.assertEqual((picture.size, picture.getbbox()), ((640, 480), (0, 0, 1, 480)))
        self.assertNotIn("a real monitor", self.messages)


class Engines(ViewTest):
    COUNTER = "reg [3:0] n = 0; assign rgb = visible ? {n, x[3:0], y[3:0]} : 0;"

    def test_the_fast_one_gives_the_plain_ones_picture(self):
        body = "always @(posedge clk or posedge rst) n <= rst ? 5 : n + (x == 0 && y == 480);"
        files = self.design(self.COUNTER + body)
        fast = self.picture(*files, frames=3)
        self.assertIn("on the fast engine", self.messages)
        self.assertEqual(fast.getpixel((1, 2)), (8 * 17, 17, 34))
        self.assertEqual(self.picture(*files, "--plain", frames=3), fast)

    def test_only_a_design_that_it_would_get_wrong_has_the_plain_one(self):
        for body, engine, count in (
            ("always @(posedge vsync) n <= rst ? 0 : n + 1;", "fast engine", 3),
            ("always @(negedge clk) n <= 9;", "fast engine", 9),
            ("always_latch if (!clk) n = y[3:0] + 4;", "reads its clock as a signal", 6),
        ):
            with self.subTest(body):
                picture = self.picture(*self.design(self.COUNTER + body), frames=3)
                self.assertIn(engine, self.messages)
                self.assertEqual(picture.getpixel((1, 2))[0], count * 17)


class Outputs(ViewTest):
    def test_the_square_moves_and_hums(self):
        picture = self.picture(
            COURSE / "square.sv", "--hold", "Right", "--wav", "out.wav", frames=20
        )
        row = [x for x in range(640) if picture.getpixel((x, 230))[0] == 255]
        self.assertEqual((row[0], len(row)), (304 + 4 * 20, 32))
        with wave.open(str(self.folder / "out.wav")) as sound:
            samples = array("h", sound.readframes(12_000))
        rises = sum(before < 0 <= after for before, after in pairwise(samples))
        self.assertAlmostEqual(4 * rises, 385, delta=8)

    def test_a_trace_has_the_designs_signals(self):
        self.run_view(COURSE / "bars.sv", "--frames", "1", "--trace", "out.fst")
        self.assertIn("plain engine", self.messages)
        self.assertGreater((self.folder / "out.fst").stat().st_size, 10_000)


class Mistakes(ViewTest):
    def test_each_is_named_and_leaves_the_old_screenshot(self):
        (self.folder / "out.png").write_text("old")
        options = ["--headless", "--frames", "1", "--screenshot", "out.png"]
        for files, status, words in (
            (lambda: ["absent.v"], 2, "there is no file absent.v"),
            (lambda: self.design("assign rgb = ;"), 2, "top.v:4:14: syntax error"),
            (lambda: self.design("SB_MAC16 m(.O(rgb));"), 2, "no module SB_MAC16"),
            (
                lambda: self.design("wire hsync, vsync;", "input clk, rst, output o"),
                2,
                "no port looks like hsync",
            ),
            (lambda: [COURSE / "bars.sv", COURSE / "walls.sv"], 2, "--top: bars or walls"),
            (lambda: self.design("", timing=".rst(1), .*"), 1, "hsync stays at 1"),
        ):
            with self.subTest(words):
                self.run_view(*files(), *options, status=status)
                self.assertIn(words, self.messages)
        self.assertEqual((self.folder / "out.png").read_text(), "old")

    def test_a_design_that_stops_itself_leaves_no_draft(self):
        body = "always @(posedge clk) if (y == 100) $stop;"
        self.run_view(*self.design(body), "--headless", "--frames=1", "--wav=out.wav", status=1)
        self.assertIn("top.v:4: the design has called $stop", self.messages)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["top.v"])

    def test_a_misspelt_wire_and_its_black_picture_are_both_named(self):
        body = "assign rgb = visible ? 12'hFFF : 0;"
        self.picture(*self.design(body, timing=".visible(visble), .*"))
        self.assertIn("top.v:3: warning: visble is not declared", self.messages)
        self.assertIn("the picture is all black", self.messages.splitlines()[-1])


class Window(ViewTest):
    def test_a_saved_file_is_built_again_even_after_a_mistake(self):
        def design(colour):
            """It speaks only in its tenth frame, as the monitor is tuned on the first few."""
            return self.design(f"""assign rgb = visible ? {colour} : 0; reg [7:0] frames;
                always @(posedge clk) if (x == 0 && y == 1) begin
                  frames <= frames + 1;
                  if (frames == 9) $display("{colour}");
                end""")

        with subprocess.Popen(
            ["stdbuf", "-oL", *COMMAND, *design("12'hF00"), "--screenshot", "out.png"],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as view:
            self.addCleanup(view.kill)

            def wait_for(words):
                self.assertTrue(any(words in line for line in view.stdout), words)

            wait_for("12'hF00")
            design("oops")
            wait_for("Can't find definition of variable: 'oops'")
            self.design("always @(posedge clk) if (y == 9) $finish;")
            wait_for("top.v:4: the design has called $finish")
            design("12'h0F0")
            wait_for("12'h0F0")
            os.killpg(view.pid, 2)
            self.assertEqual(view.wait(), 0)
        with Image.open(self.folder / "out.png") as picture:
            self.assertEqual(picture.getpixel((9, 9)), (0, 255, 0))
