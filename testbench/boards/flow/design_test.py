"""`./run bitstream --design` with the real tools: what it takes, and how it refuses the rest."""

import shutil
import subprocess
import tempfile
import unittest
import wave
from array import array
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[3]
TIMING = (ROOT / "examples/course/vga_timing.sv").read_text()
TOP = """module top(input clk, rst, up, output hsync, vsync, audio, output [11:0] rgb);
  wire [9:0] x, y; wire visible; vga_timing u_timing({connections}); assign audio = y[5];
  {body}
endmodule
"""
PLAIN = "assign rgb = visible ? x ^ y : 0;"
# Stand-ins for Vivado's commands, which print what they are given.
VIVADO = """
proc unknown {args} { puts [join $args] }
source [lindex $argv 0]
"""


class DesignTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, body=PLAIN, timing=TIMING, connections=".*"):
        (self.folder / "my top.sv").write_text(TOP.format(body=body, connections=connections))
        (self.folder / "vga_timing.sv").write_text(timing)

    def run_command(self, *arguments, status=0):
        command = ["bash", ROOT / "run", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def picture(self, *arguments):
        self.run_command("view", *arguments, "--headless", "--frames=3", "--screenshot=out.png")
        with Image.open(self.folder / "out.png") as image:
            return image.copy()


class Refusals(DesignTest):
    def assert_refused(self, complaint, board="icebreaker", *options):
        out = ROOT / "build" / f"{board}{'-hdmi' * ('--hdmi' in options)}-design"
        out.mkdir(exist_ok=True)
        (out / "design.bin").write_text("an older bitstream")
        said = self.run_command("bitstream", board, "--design", "my top.sv", *options, status=1)
        self.assertRegex(said, complaint)
        self.assertFalse((out / "design.bin").exists())

    def test_another_clock(self):
        self.write(
            f"reg half; always @(posedge clk) half <= !half; {PLAIN}", TIMING, ".clk(half), .*"
        )
        self.assert_refused("my top.sv:1: a pixel lasts 2 clocks, so top needs a clock of about 50")

    def test_another_raster(self):
        svga = TIMING
        for vga, other in {799: 1055, 524: 627, 640: 800, 480: 600, 656: 840, 752: 968}.items():
            svga = svga.replace(str(vga), str(other))
        svga = svga.replace("490", "601").replace("492", "605").replace("[9:0]", "[10:0]")
        self.write(timing=svga)
        self.assert_refused("my top.sv:1: the picture is 800 x 600")

    def test_hdmi_with_a_raster_that_is_a_little_off(self):
        self.write(timing=TIMING.replace("524", "520"))
        self.assert_refused("my top.sv:1: .* 521 lines, and HDMI needs", "tangnano9k", "--hdmi")

    def test_what_no_chip_can_be_trusted_with(self):
        for body, complaint in {
            "reg [11:0] held; always @* if (up) held = x; assign rgb = held;": "makes a latch",
            "reg [11:0] m[1<<17]; always @(posedge clk) m[{y, x}] <= x; assign rgb = m[{x, y}];": (
                "this memory of 1,572,864 bits is read with no clock"
            ),
            "reg [11:0] c; always @(posedge clk) c <= x; always @(posedge clk) if (up) c <= y; "
            "assign rgb = c;": "drives a signal that my top.sv:3 drives too",
        }.items():
            with self.subTest(complaint):
                self.write(body)
                self.assert_refused(f"my top.sv:3: .*{complaint}")

    def test_an_sram(self):
        self.write("assign sram_addr = x, sram_we_n = 1, rgb = sram_dq;")
        top = self.folder / "my top.sv"
        sram = "output [9:0] sram_addr, output sram_we_n, inout [11:0] sram_dq"
        top.write_text(top.read_text().replace(");", f", {sram});", 1))
        self.assert_refused("my top.sv:1: top uses an SRAM")

    def test_a_fault_in_vhdl_has_its_line(self):
        self.write("wire held; hold u_hold(up, x[4], held); assign rgb = held;")
        (self.folder / "hold.vhd").write_text("""library ieee; use ieee.std_logic_1164.all;
            entity hold is port (e, d : in std_logic; q : out std_logic); end;
            architecture rtl of hold is begin
              process (e, d) begin if e = '1' then q <= d; end if; end process;
            end;""")
        self.assert_refused("hold.vhd:4: this (makes a latch|logic feeds itself)")

    def test_a_first_value_that_the_chip_cannot_have(self):
        register = "reg c = 0; always @(posedge clk, posedge up) if (up) c <= 1; else c <= x[4];"
        self.write(f"{register} assign rgb = c;")
        self.assert_refused("my top.sv:3: on this chip a register can start only", "ulx3s")

    def test_too_much_memory(self):
        ports = "m[16'({x, y})] <= c + x; c <= m[16'({y, x})];"
        self.write(
            f"reg [11:0] m[1 << 16], c; always @(posedge clk) begin {ports} end assign rgb = c;"
        )
        self.assert_refused(r"needs 192 block RAMs, and the chip has 30; .* my top.sv:3 \(786,432")

    def test_a_loop_of_registers_that_is_too_slow(self):
        loop = "reg [9:0] c; always @(posedge clk) c <= (c + y) % (x | 10'd1);"
        self.write(f"{loop} assign rgb = {{c[3:0], 8'd0}};")
        self.assert_refused(
            "clock reaches .* MHz, not 25.12; the slow path runs through my top.sv:3"
        )


class Builds(DesignTest):
    def test_a_slow_colour_is_pipelined(self):
        self.write("reg [11:0] c; always @(posedge clk) c <= x % (y | 10'd1) << 6; assign rgb = c;")
        said = self.run_command("bitstream", "icebreaker", "--design", "my top.sv")
        self.assertRegex(
            said, "(?s)too slow; trying again .* wrote build/icebreaker-design/design.bin"
        )

    def test_the_vivado_project_gives_the_designs_picture(self):
        """With a memory file, a derived clock, an odd raster, and a module's name that we use."""
        (self.folder / "my inks.mem").write_bytes(b"\xef\xbb\xbf// inks\r\nF00 0F0\r\n00F Fx8")
        timing = TIMING.replace("524", "520").replace("!(y >=", "(y >=")
        body = """reg [11:0] inks[4], c; initial $readmemh("my inks.mem", inks);
            reg seen; always @(posedge vsync) seen <= 1;
            always @(posedge clk) c <= visible && seen ? inks[{y > 9, x > Edge}] : 0;
            synchronizer u_late(clk, c, rgb);
            parameter Edge = 0;
            endmodule
            module synchronizer(input clk, input [11:0] d, output reg [11:0] q);
            always @(posedge clk) q <= d;"""
        self.write(body, timing)
        options = ["my top.sv", "-G", "Edge=100"]
        self.run_command("bitstream", "basys3", "--design", *options)
        project = shutil.copytree(ROOT / "build/basys3-design/vivado", self.folder / "lab 5")
        expected = self.picture(*options)
        self.assertEqual(len(expected.getcolors()), 4)
        self.assertEqual(self.picture(project, "--wav=out.wav").tobytes(), expected.tobytes())
        with wave.open(str(self.folder / "out.wav")) as sound:
            self.assertGreater(max(array("h", sound.readframes(sound.getnframes()))), 4000)

        (self.folder / "vivado.tcl").write_text(VIVADO)
        script = ["tclsh", self.folder / "vivado.tcl", project / "project.tcl"]
        commands = subprocess.run(script, capture_output=True, text=True, check=True).stdout
        self.assertIn("-part xc7a35tcpg236-1", commands)
        self.assertIn("set_property top basys3_top", commands)
        for file in (project / "basys3.xdc", *(project / "sources").iterdir()):
            self.assertIn(str(file), commands)
