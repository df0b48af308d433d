"""How `./run view` reads a project and matches its ports. Nothing here is compiled."""

import contextlib
import tempfile
import unittest
from pathlib import Path

from builder import DesignError
from builder.bits import Port
from builder.design import Design, Reader
from builder.options import parse_arguments, request_of
from builder.parts.wizards import kinds_of_ports
from builder.request import Request
from builder.scratch import Scratch
from builder.tiny_tapeout import pinout_of
from builder.wiring import Found, check_wiring, wire

PINS = "input clk, output hsync, vsync, output [2:0] rgb"
TINY_PINS = "input [7:0] ui_in, uio_in, input ena, clk, rst_n, output [7:0] uo_out, uio_out"
VHDL = """library ieee; use ieee.std_logic_1164.all;
entity {name} is {generics} port (clk : in std_logic; hsync, vsync, rgb : out std_logic); end;
architecture rtl of {name} is begin {body} end;
"""


def module(name, body="", ports=PINS):
    return f"module {name}({ports});\n{body}\nendmodule\n"


def entity(name, body="hsync <= clk; vsync <= clk; rgb <= clk;", generics=""):
    return VHDL.format(name=name, body=body, generics=generics)


class ReadingTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Scratch(Path(self.enterContext(tempfile.TemporaryDirectory())))
        folder = self.enterContext(tempfile.TemporaryDirectory(suffix=" with a space"))
        self.enterContext(contextlib.chdir(folder))

    def write(self, files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)

    def read(self, *arguments):
        self.watched = set()
        request = request_of(parse_arguments(list(arguments)))
        with self.scratch.real_names_in_errors():
            design = Reader(request, self.scratch, self.watched).read()
        self.notes = "\n".join(design.notes)
        self.verilog = (self.scratch.folder / "design.sv").read_text()
        return design

    def wiring(self, *arguments):
        design = self.read(*arguments)
        wiring = wire(design, request_of(parse_arguments(list(arguments))), Found())
        check_wiring(design, wiring)
        return wiring

    def assert_refused(self, words, *arguments):
        """The words must be in the last line."""
        with self.assertRaises(DesignError) as refusal:
            self.wiring(*arguments)
        self.assertIn(words, str(refusal.exception).splitlines()[-1])
        return str(refusal.exception)


class Files(ReadingTest):
    def test_testbenches_and_unused_files_do_no_harm(self):
        self.write(
            {
                "game/rtl/game.v": module("game") + module("asic", "sky130_inv i(a);", "input a"),
                "game/test/bench.v": '`include "absent.vh"\nmodule bench; game dut(); endmodule',
                "game/test/game_tb.v": module("game_tb", "game dut(.*);"),
                "game/old/broken.v": "module broken(input a); assign = ;",
                "game/build/netlist.v": module("netlist"),
            }
        )
        self.assertEqual(self.read("game").top, "game")
        self.assertNotIn("sky130", self.verilog)
        self.assertEqual(self.read("game/test/bench.v", "game/rtl/game.v").top, "game")

    def test_macros_and_packages_are_read_before_their_users(self):
        self.write(
            {
                "a.sv": module("paint", "assign c = `INK + ink::Shade;", "output [2:0] c"),
                "b.sv": "`define INK 3'd4\n" + module("top", "paint p(rgb);"),
                "c.sv": "package ink; localparam Shade = 1; endpackage",
            }
        )
        for arguments in (["a.sv", "b.sv", "c.sv"], ["."]):
            self.read(*arguments)
            self.assertIn("3'd4 + ink::Shade", self.verilog)

    def test_a_file_of_macros_may_bring_in_a_module(self):
        self.write(
            {
                "top.v": module("top", "`ifdef FANCY\nfancy f(rgb);\n`endif"),
                "settings.v": "`define FANCY",
                "parts.v": module("fancy", "assign c = 5;", "output [2:0] c"),
            }
        )
        self.read(".")
        self.assertIn("assign c = 5", self.verilog)

    def test_defines_includes_and_parameters(self):
        top = "module top #(W = 1) (output [W+`MORE+`EXTRA:0] rgb); endmodule"
        self.write({"src/top.v": f'`include "more.vh"\n{top}', "inc/more.vh": "`define MORE 2"})
        self.assert_refused("-I FOLDER", "src")
        self.assert_refused("-D NAME=VALUE", "src", "-Iinc")
        design = self.read("src", "-Iinc", "-DEXTRA=4", "-GW=5")
        self.assertEqual(design.signals, [Port("rgb", "OUT", 11, 0)])
        self.assertIn(Path("inc/more.vh").resolve(), self.watched)

    def test_an_included_file_includes_one_beside_it(self):
        self.write({"top.v": '`include "parts/a.vh"\n' + module("top", "assign rgb = `INK;")})
        self.write({"parts/a.vh": '`include "b.vh"', "parts/b.vh": "`define INK 5"})
        self.read("top.v")
        self.assertIn("assign rgb = 5", self.verilog)

    def test_info_yaml_gives_the_top_and_the_files(self):
        info = "project:\n  top_module: 'tt_um_b'  # not a\n  source_files: [two.v, {}]\n"
        two = module("tt_um_a", ports=TINY_PINS) + module("tt_um_b", ports=TINY_PINS)
        self.write({"src/two.v": two, "info.yaml": info.format("")})
        self.assertEqual(self.read(".").top, "tt_um_b")
        self.write({"info.yaml": info.format("lib/absent.v")})
        self.assert_refused("git submodule update", ".")
        self.write({"info.yaml": "project: ["})
        self.assert_refused("mend info.yaml", ".")

    def test_a_project_is_found_from_any_path_inside_it(self):
        info = "project: {top_module: tt_um_a, source_files: [a.v, part.v]}\npinout: {'ui[1]': up}"
        self.write(
            {"p/info.yaml": info, "p/docs/info.md": "", "p/test/tb.v": "module tb; endmodule"}
        )
        self.write({"p/src/a.v": module("tt_um_a", "part p();", TINY_PINS)})
        self.write({"p/src/part.v": module("part"), "p/src/draft.v": module("draft")})
        for path in ("p/src", "p/src/a.v", "p/src/part.v", "p/docs", "p/docs/info.md", "p/test"):
            design = self.read(path)
            self.assertEqual((design.top, design.pinout), ("tt_um_a", {"ui[1]": "up"}), path)
        with contextlib.chdir("p/src"):
            self.assertEqual(self.read(".").pinout, {"ui[1]": "up"})
        self.assertEqual(self.read("p/src/draft.v").top, "draft")

        self.write({"lab/lab.xpr": "<Project/>", "lab/lab.srcs/constrs_1/pins.xdc": ""})
        self.write({"lab/lab.srcs/sources_1/new/top.v": module("top", "part p();")})
        self.write({"lab/lab.srcs/sources_1/imports/part.v": module("part", "wire w;", "input a")})
        for path in ("lab.xpr", "lab.srcs/constrs_1", "lab.srcs/sources_1/new/top.v"):
            self.assertEqual(self.read(f"lab/{path}").top, "top", path)

    def test_a_source_in_utf_16_is_named(self):
        self.write({"top.v": module("top", "part p(.*);")})
        Path("part.v").write_text(module("part", "wire w;"), encoding="utf-16")
        for arguments in (["."], ["top.v"], ["top.v", "part.v"]):
            self.assert_refused("part.v is saved as UTF-16", *arguments)
        Path("part.v").rename("part.vh")
        self.write({"top.v": module("top", '`include "part.vh"')})
        self.assert_refused("part.vh is saved as UTF-16", "top.v")
        self.write({"top.v": module("top")})
        self.read(".")
        self.assertIn("warning: part.vh is saved as UTF-16", self.notes)

    def test_a_module_elsewhere_in_the_checkout_is_found_by_its_ports(self):
        self.write(
            {
                "LICENSE": "",
                "pong/top.v": module("top", "bounce b(.fast(clk));"),
                "a/bounce.v": module("bounce", "wire w = slow;", "input slow"),
                "b/bounce.v": module("bounce", "", "input fast"),  # an empty shell
                "c/bounce.v": module("bounce", "wire w = fast;", "input fast"),
            }
        )
        self.read("pong")
        self.assertIn("it also needs c/bounce.v", self.notes)

    def test_a_folder_of_shared_files_is_found_by_the_name_of_one(self):
        self.write(
            {
                "LICENSE": "",
                "pong/top.v": module("top", "bounce b(clk); score s(clk);"),
                "common/bounce.v": module("bounce", "wire w = a;", "input a"),
                "common/misnamed.v": module("score", "wire w = a;", "input a"),
            }
        )
        self.read("pong")
        self.assertIn("it also needs common/misnamed.v", self.notes)

    def test_of_one_top_for_two_boards_the_whole_one_is_taken(self):
        self.write(
            {"board/top.v": module("top", "SB_RGBA_DRV lamp();"), "sim/top.v": module("top")}
        )
        self.read(".")
        self.assertIn("the top is in sim/top.v", self.notes)

    def test_a_copy_is_left_out_and_named(self):
        def paint(colour):
            return module("paint", f"assign c = {colour} + `MORE;", "output [2:0] c")

        self.write({"src/top.v": module("top", "paint p(rgb);"), "src/paint.v": paint(1)})
        self.write({"src/macros.v": "`define MORE 2"})
        for copy, text in (
            ("src/paint - Copy.v", paint(7)),
            ("src/paint (1).v", paint(7)),
            ("src/paint_old.v", paint(7)),
            ("src/macros copy 2.v", "`define MORE 7"),
            ("src - Kopie/paint.v", paint(7)),
        ):
            self.write({copy: text})
            for arguments in (["."], sorted(map(str, Path().glob("*/*.v")))):
                with self.subTest(copy, arguments=arguments):
                    self.read(*arguments)
                    self.assertIn("assign c = 1 + 2", self.verilog)
                    self.assertIn(f"{copy} is left out", self.notes)
            Path(copy).unlink()

    def test_a_tools_empty_shell_is_not_taken_for_the_module(self):
        ports = "output [2:0] q"
        self.write({"top.v": module("top", "rom r(rgb);"), "rom_bb.v": module("rom", "", ports)})
        self.assert_refused("there is no module rom", "top.v")
        self.write({"rom_stub.v": module("rom", "assign q = 5;", ports)})
        self.read("top.v")
        self.assertIn("assign q = 5", self.verilog)

    def test_pins_tell_the_top_among_modules_with_no_video(self):
        ports = "input a, b, output c"
        self.write(
            {
                "one.v": module("one", ports="input a, x, output y"),
                "two.v": module("two", "", ports),
            }
        )
        pins = zip(("V17", "V16", "U16"), "abc", strict=True)
        self.write(
            {"p.xdc": "".join(f"set_property PACKAGE_PIN {e} [get_ports {p}]\n" for e, p in pins)}
        )
        self.write({"p.srcs/sim_1/three.v": module("three", "", ports)})
        self.assertEqual(self.read(".").top, "two")

    def test_what_quartus_and_later_verilators_let_through(self):
        part = module(
            "part #(Ink = 5)", "/* verilator lint_off NEWWARN */", "input a = 0, output b"
        )
        body = "part p(clk, hsync); wire [2:0] w; always @* w = part.Ink; assign rgb = w;"
        self.write({"top.v": module("top", body), "part.v": part})
        self.read(".")
        self.assertIn("w = (5)", self.verilog)

    def test_a_byte_order_mark_and_windows_line_ends_change_nothing(self):
        text = module("top", "// größer\nassign rgb = 5;")
        self.write({"top.v": text})
        self.read("top.v")
        clean = self.verilog
        Path("top.v").write_text(text, encoding="utf-8-sig", newline="\r\n")
        self.read("top.v")
        self.assertEqual(self.verilog, clean)

    def test_any_other_second_definition_is_named(self):
        paint = module("paint", "assign c = `INK;", "output [2:0] c")
        top = "`define INK 1\n`define INK 2\n" + module("top", "paint p(rgb);")
        self.write({"top.v": top, "attempt.v": paint, "paint.v": paint + paint})
        self.read(".")
        self.assertIn("paint.v:1: warning: this paint is used, and not that in", self.notes)
        self.assertRegex(self.notes, "not that in .*paint.v:4, attempt.v")
        self.assertIn("top.v: warning: the macro INK gets another value", self.notes)

    def test_what_is_legal_in_verilog_or_in_a_makers_tool_builds(self):
        body = """reg [2:0] bit; reg ram [0:199]; integer i;
            always @(posedge clk) if (bit) bit <= 0; else bit = 1;
            always @(posedge clk) for (i = 0; i < 200; i = i + 1) ram[i] <= ram[i ^ 1] ^ bit;
            assign hsync = ram[bit];
            if (0) absent never(clk);
            part (rgb);"""
        part = module("part", "always_comb c = '1;", "output logic [2:0] c")
        part = part.replace("always_comb", "assign implicit = 1; always_comb")
        self.write({"top.v": "`default_nettype none\n" + module("top", body), "part.v": part})
        self.assertIn(Port("bit", "INSIDE", 2, 0), self.read("top.v").signals)

    def test_memory_files_are_found_and_watched(self):
        rom = """module rom #(File = "") (input a);
            reg [7:0] bytes [0:3]; if (File != "") initial $readmemh(File, bytes); endmodule"""
        body = 'rom #("C:/me/font.mem") a(clk); rom #("lost.mem") b(clk); rom c(clk);'
        self.write({"p/src/top.v": module("top", body), "p/src/rom.v": rom, "p/art/font.mem": "0"})
        design = self.read("p")
        self.assertEqual(design.memory_files, {"C:/me/font.mem": Path("p/art/font.mem").resolve()})
        self.assertIn("rom.v:2: warning: the memory file lost.mem is not found", self.notes)
        self.assertLessEqual({Path("p/art/font.mem"), Path("p/src/lost.mem")}, self.watched)


class Mistakes(ReadingTest):
    def test_implicit_and_undriven_wires_are_named_with_their_lines(self):
        body = "wire visible;\nassign visble = clk;\nassign rgb = {3{visible}};"
        self.write({"my top.v": module("unused", ports="input a") + module("top", body)})
        self.read("my top.v")
        self.assertRegex(self.notes, r"my\stop.v:5: warning: visible is undriven")
        self.assertRegex(self.notes, r"my\stop.v:6: warning: visble is not declared")

    def test_a_latch_is_named(self):
        body = "reg held; always @* if (hsync) held = clk;\nassign {hsync, vsync, rgb} = {5{held}};"
        self.write({"top.v": module("top", body)})
        self.read("top.v")
        self.assertRegex(self.notes, r"top.v:2: warning: \S*held is a latch")

    def test_a_missing_cell_comes_with_the_macro_that_avoids_it(self):
        body = "`ifdef ASIC_POWER\n`endif\n`ifndef PLAIN\nsky130_inv i(hsync, clk);\n`endif"
        self.write({"top.v": module("top", body), "other.v": module("other", "BRAM b(clk, rgb);")})
        self.assert_refused("top.v:5: there is no module sky130_inv", "top.v")
        self.assert_refused("try -D PLAIN", "top.v")
        self.assert_refused("choose a module below it with --top", "other.v")

    def test_a_syntax_error_that_hides_the_top_is_named(self):
        self.write({"top.v": "\nmodul top(input clk);\nendmodule"})
        self.assertIn("top.v:2:", self.assert_refused("no module is found", "."))
        self.write({"timing.v": module("timing")})
        self.read(".")
        self.assertRegex(self.notes, "top.v:2: .*; that file is left out")

    def test_what_is_too_large_is_refused_in_plain_words(self):
        huge = "\nreg [4095:0] film [0:9999][0:999]; assign rgb = film[clk][clk];"
        chain = "reg r; always @* " + "if (clk) r = 1; else " * 3000 + "r = 0;"
        self.write({"huge.v": module("top", huge), "chain.v": module("top", chain)})
        self.assert_refused(
            "huge.v:3: the design is too large for this computer's memory", "huge.v"
        )
        self.assert_refused("chain.v has statements that are nested more than", "chain.v")

    def test_no_top_or_several(self):
        self.write({"two/a.v": module("a"), "two/b.v": module("b"), "none/README": ""})
        self.assert_refused("--top: a or b", "two")
        self.assert_refused("there is no module c; give --top one of: a, b", "two", "--top=c")
        self.assert_refused("no Verilog or VHDL in none", "none")


class Clocks(ReadingTest):
    def test_the_makers_ports_are_understood(self):
        for source, output, locked, *others in (
            ("clk_in1", "clk_out1", "locked", "reset"),
            ("CLKIN1", "CLKOUT0", "LOCKED", "CLKFBIN", "PWRDWN"),
            ("inclk0", "c0", "locked", "areset"),
            ("refclk", "outclk_0", "locked", "rst"),
            ("REFERENCECLK", "PLLOUTCORE", "LOCK", "RESETB", "BYPASS"),
            ("CLKI", "CLKOP", "LOCK", "CLKFB", "ENCLKOP"),
        ):
            expected = {output: "out", source: "in", locked: "locked"} | dict.fromkeys(others, "")
            self.assertEqual(kinds_of_ports(tuple(expected)), expected)

    def test_a_wizard_with_no_files_becomes_a_wire_however_it_is_connected(self):
        body = """wire a, b;
            my_pll first(.inclk0(clk), .c0(a));
            clk_wiz_0 (b, 1'b0, clk);
            assign {hsync, vsync, rgb} = {a, b, 3'b0};"""
        self.write({"top.v": module("top", body)})
        self.read("top.v")
        self.assertIn("assign c0 = inclk0;", self.verilog)
        self.assertIn("assign clk_out0 = clk_in;", self.verilog)

    def test_a_plls_empty_shell_does_not_take_the_place_of_that_wire(self):
        shell = module("my_pll", "input inclk0; output c0;", "inclk0, c0")
        self.write({"top.v": module("top", "my_pll u(.inclk0(clk), .c0(hsync));")})
        self.write({"my_pll_bb.v": shell})
        for arguments in (["."], ["top.v"], ["my_pll_bb.v", "top.v"]):
            self.read(*arguments)
            self.assertIn("my_pll, so it has become a wire", self.notes)


class Vhdl(ReadingTest):
    def test_the_top_is_found_among_testbenches_and_broken_files(self):
        uses_part = "p: entity work.part port map (clk, hsync, vsync, rgb);"
        self.write(
            {
                "game.vhd": entity("Game", uses_part),
                "part.vhd": entity("part"),
                "bench.vhd": "entity bench is end; architecture a of bench is begin -- \n"
                "g: entity work.game; end;",
                "notes.vhd": "this is no VHDL",
                "draft.vhd": entity("draft", "hsync <= ;"),
            }
        )
        self.assertEqual(self.read(".").top, "Game")
        self.assertIn("draft does not build; --top draft says why", self.notes)
        self.assertIn("draft.vhd:3:", self.assert_refused("mend the first", ".", "--top=draft"))
        self.assertEqual(self.read(".", "--top=game").top, "Game")

    def test_a_fault_in_the_top_is_not_hidden_by_a_part_that_builds(self):
        body = "p: entity work.part port map (clk, hsync, vsync, oops);"
        self.write({"game.vhd": entity("game", body), "part.vhd": entity("part")})
        self.assertIn("game.vhd:3:", self.assert_refused("mend the first error", "."))

    def test_a_syntax_error_in_the_top_is_not_hidden_either(self):
        blink = module("blink", ports="input clk")
        body = "p: entity work.part port map (clk, hsync, vsync, rgb); oops <= ;"
        self.write({"game.vhd": entity("game", body), "part.vhd": entity("part"), "b.v": blink})
        self.assertIn("game.vhd:3:", self.assert_refused("mend the first error", "."))

    def test_a_second_entity_of_one_name_is_named(self):
        game = entity("game", "p: entity work.part port map (clk, hsync, vsync, rgb);")
        self.write({"game.vhd": game, "part.vhd": entity("part"), "attempt.vhd": entity("part")})
        self.read(".")
        self.assertIn(
            "part.vhd: warning: this part is used, and not that in attempt.vhd", self.notes
        )

    def test_a_generics_value_stays_a_value(self):
        self.write({"game.vhd": entity("game", generics="generic (size : integer := 1);")})
        self.assert_refused("is no value for the generic size", "game.vhd", "-Gsize=1); end;")
        self.assert_refused("has no generic other; give one of: size", "game.vhd", "-Gother=1")

    def test_foreign_code_is_refused(self):
        self.write({"game.vhd": entity("game").replace(" is begin", " is attribute foreign of x")})
        self.assert_refused("game.vhd:3: foreign could run code", "game.vhd")

    def test_generics_with_no_value_are_asked_for(self):
        self.write({"game.vhd": entity("game", "hsync <= clk;", "generic (size : integer);")})
        self.assert_refused("-G size=VALUE", "game.vhd")
        self.read("game.vhd", "-Gsize=3")
        self.assertIn('no assignment for port "rgb"', self.notes)


def wiring_of(inputs, outputs, inside="", pinout=None, **options):
    """A name that ends in * is a bus."""
    signals = [
        Port(name.rstrip("*"), direction, 7 * name.endswith("*"))
        for direction, names in (("IN", inputs), ("OUT", outputs), ("INSIDE", inside))
        for name in names.split()
    ]
    design = Design("top", {}, [], signals, pinout or {}, False, {}, [])
    return wire(design, Request([], **options), Found())


class Ports(ReadingTest):
    def assert_roles(self, wiring, **expected):
        self.assertEqual({role: wiring.roles.get(role) for role in expected}, expected)

    def test_names_as_people_write_them(self):
        wiring = wiring_of(
            "i_Clk i_Paddle_Up_P2 i_Paddle_Up_P1 btn_left_n sw* i_Mode",
            "horizontal_sync o_VSync o_Red_Video* o_VGA_Grn_0 o_VGA_Grn_1",
        )
        self.assert_roles(wiring, up="i_Paddle_Up_P1", up2="i_Paddle_Up_P2", left="!btn_left_n")
        self.assert_roles(wiring, hsync="horizontal_sync", red="o_Red_Video")
        self.assert_roles(wiring, green="{o_VGA_Grn_1, o_VGA_Grn_0}")
        self.assertIn("switches={i_Mode, sw}", str(wiring))

    def test_further_clocks_run_too_but_not_a_keyboards(self):
        wiring = wiring_of("PS2_CLK CLOCK_50 clk_en CLOCK2_50", "hs vs rgb")
        self.assert_roles(wiring, clock="CLOCK_50", clock2="CLOCK2_50", clock3=None)

    def test_a_button_that_is_set_is_not_said_to_be_wired(self):
        pins = ("clk rst_n ena ui_in*", "uo_out* uio_out*")
        wiring = wiring_of(*pins, constants={"ui_in[3:1]": "7"})
        self.assert_roles(wiring, up="ui_in[0]", right=None, left=None, a="ui_in[4]")
        with self.assertRaisesRegex(DesignError, "--set ui_in.2. and --port up both drive it"):
            wiring_of(*pins, constants={"ui_in[2]": "1"}, ports={"up": "!ui_in[2]"})

    def test_a_remark_is_no_part_of_a_pins_name(self):
        pinout = {"ui[1]": "left (needs a pull-down)", "uo[0]": "red (1)"}
        self.assertEqual(pinout_of({"pinout": pinout}), {"ui[1]": "left", "uo[0]": "red (1)"})

    def test_a_resets_polarity(self):
        for reset in (
            "rst",
            "!rst_ni",
            "btn_rst",
            "game_reset",
            "!rst_n",
            "!CPU_RESETN",
            "!nRst",
            "!n_reset",
        ):
            self.assert_roles(wiring_of(f"clk {reset.lstrip('!')}", "hs vs rgb"), reset=reset)

    def test_the_segments_of_a_digit_are_no_colours(self):
        self.assert_roles(wiring_of("clk", "hs vs rgb* a b g"), rgb="rgb", blue=None, green=None)

    def test_signals_inside_serve_if_the_ports_have_no_vga(self):
        wiring = wiring_of("clk", "tmds*", inside="hsync vsync r g b other")
        self.assert_roles(wiring, hsync="hsync", blue="b")

    def test_advice_names_the_inputs_that_may_be_at_fault(self):
        passes_syncs = wiring_of("clk i_HSync i_VSync", "o_HSync o_VSync rgb")
        self.assertIn("--port hsync_in=i_HSync --port vsync_in=i_VSync", passes_syncs.advice)
        self.assertIn("--set go=1", wiring_of("clk go", "hs vs rgb").advice)

    def test_options_must_name_real_ports(self):
        with self.assertRaisesRegex(DesignError, "--port up names nope; give one of: clk, hs"):
            wiring_of("clk", "hs vs rgb", ports={"up": "!nope[1]"})
        with self.assertRaisesRegex(DesignError, "--set names rgb; give one of the inputs: clk"):
            wiring_of("clk", "hs vs rgb", constants={"rgb": "1"})

    def test_a_pinout_is_used_only_if_it_names_each_pin(self):
        def wiring(labels):
            pinout = {f"uo[{bit}]": label for bit, label in enumerate(labels.split(","))}
            pinout |= {"ui[5]": "Button left", "uio[3]": "Sound output"}
            return wiring_of("clk rst_n ena ui_in*", "uo_out* uio_out*", pinout=pinout)

        own = wiring("HSync,VSync,Red bit 0,Red bit 1,G[0],G[1],B0,B1")
        self.assert_roles(own, hsync="uo_out[0]", red="{uo_out[3], uo_out[2]}")
        self.assert_roles(own, left="ui_in[5]", audio="uio_out[3]")
        self.assert_roles(wiring("hsync,b,g,r,vsync,b,g,r"), hsync="uo_out[7]")

    def test_a_gamepad_is_not_guessed_from_a_comment(self):
        for body, expected in (("// gamepad", False), ("wire gamepad_up = ui_in[6];", True)):
            self.write({"top.v": module("tt_um_a", body, TINY_PINS)})
            self.assertEqual(self.read("top.v").has_gamepad, expected)
