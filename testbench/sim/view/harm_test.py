"""`./run view` leaves the user's files alone, runs nothing for a design, and always ends."""

import os
import shutil
import signal
import subprocess

from view_test import COMMAND, ViewTest

from builder.tools import FOLDER

GREEN = "assign rgb = visible ? 12'h0F0 : 0;"
ENDLESS = """reg [2:0] i; reg [7:0] bits; assign rgb = visible ? bits : 0;
    always @(posedge clk) if (y == 9) begin
      $display("in the loop"); $fflush;
      for (i = x[2:0]; i < 8; i = i + 1) bits[i] = ~bits[i];
    end"""


class Files(ViewTest):
    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def test_no_output_replaces_a_source_or_a_file_that_the_design_reads(self):
        files = self.design(f'reg [3:0] m [0:0]; initial $readmemh("inks.wav", m); {GREEN}')
        for name in ("first.v", "pins.xdc", "inks.wav"):
            (self.folder / name).write_text("// mine\n")
        (self.folder / "link.png").symlink_to("first.v")
        os.link(self.folder / "top.v", self.folder / "same.png")
        before = self.contents()
        for options, words in (
            (["--trace", "first.v"], "would replace first.v"),
            (["--screenshot", "pins.xdc"], "would replace pins.xdc"),
            (["--screenshot", "link.png"], "would replace link.png"),
            (["--screenshot", "same.png"], "the design reads same.png"),
            (["--wav", "inks.wav"], "the design reads inks.wav"),
        ):
            for way in (["--headless"], []):
                with self.subTest(words, way=way):
                    self.run_view(*options, *files, "--frames=1", *way, status=2)
                    self.assertIn(words, self.messages)
                    self.assertEqual(self.contents(), before)

    def test_a_design_runs_nothing_and_writes_only_to_its_own_folder(self):
        own = FOLDER / "written/top"
        self.addCleanup(shutil.rmtree, own, ignore_errors=True)
        files = self.design(f"""reg [11:0] inks [0:0], back [0:0]; integer file, status;
            initial begin
              $system("touch made");
              status = $system("touch made") + $c32("system(\\"touch made\\")");
              $dumpfile("top.v"); $dumpvars;
              file = $fopen("{self.folder}/top.v", "w"); $fwrite(file, "log"); $fclose(file);
              file = $fopen("../notes.txt"); $fclose(file);
              inks[0] = 12'h0F0; $writememh("inks.hex", inks); $readmemh("inks.hex", back);
            end
            assign rgb = visible ? back[0] : 0;""")
        before = self.contents()
        self.assertEqual(self.picture(*files).getpixel((0, 0)), (0, 255, 0))
        (self.folder / "out.png").unlink()
        self.assertEqual(self.contents(), before)
        self.assertIn("top.v:6: warning: $system is not run", self.messages)
        self.assertIn(f"the design writes inks.hex, which goes to {own}/inks.hex", self.messages)
        self.assertEqual((own / "top.v").read_text(), "log")
        self.assertCountEqual(
            [each.name for each in own.iterdir()], ["top.v", "notes.txt", "inks.hex"]
        )

    def test_vhdl_empties_no_file(self):
        (self.folder / "notes.txt").write_text("mine")
        for declaration in ('open write_mode is "notes.txt"', 'is out "notes.txt"'):
            (self.folder / "top.vhd").write_text(f"""use std.textio.all;
                entity top is port (clk : in bit; hsync, vsync, rgb : out bit); end;
                architecture rtl of top is
                  impure function opened return bit is file log : text {declaration};
                  begin return '1'; end;
                  constant one : bit := opened;
                begin rgb <= one; end;""")
            command = [*COMMAND, "top.vhd", "--headless", "--frames=1"]
            subprocess.run(command, cwd=self.folder, capture_output=True, check=False)
            self.assertEqual((self.folder / "notes.txt").read_text(), "mine")

    def test_other_ways_to_run_code_are_refused(self):
        for body, words in (
            ('import "DPI-C" function int system(string command);', "a function imported from C"),
            ('`systemc_ctor\nsystem("touch made");\n`verilog', "`systemc_ctor"),
        ):
            with self.subTest(words):
                self.run_view(*self.design(body), "--headless", "--frames=1", status=2)
                self.assertIn(f"top.v:4: {words} could run code", self.messages)


class Control(ViewTest):
    def test_logic_that_feeds_itself_is_reported(self):
        files = self.design("wire [11:0] count = count + visible; assign rgb = count;")
        self.run_view(*files, "--headless", "--frames=1", status=1)
        self.assertIn("some logic feeds itself", self.messages.splitlines()[-1])

    def test_an_endless_loop_is_reported(self):
        self.run_view(*self.design(ENDLESS), "--headless", "--frames=1", status=1)
        self.assertIn("the design does not get past a clock", self.messages)

    def test_a_kill_ends_a_design_that_is_in_a_loop(self):
        self.start(*self.design(ENDLESS), "--headless", "--frames=1", "--wav=out.wav")
        self.wait_for("in the loop")
        self.assert_ended_by(signal.SIGTERM)
        self.assertEqual([each.name for each in self.folder.iterdir()], ["top.v"])

    def test_a_window_takes_up_a_mended_loop_and_a_new_file(self):
        self.start(*self.design(ENDLESS))
        self.wait_for("the design does not get past a clock")
        self.design("paint p(visible, rgb);")
        self.wait_for("there is no module paint")
        (self.folder / "parts.v").write_text(f"""module paint(input visible, output [11:0] rgb);
            {GREEN} initial begin $display("painted"); $fflush; end endmodule""")
        self.wait_for("painted")
        self.assert_ended_by(signal.SIGHUP)
