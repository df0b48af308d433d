"""How `./run view` reads Vivado's and Quartus's projects, and wires a design by its pins."""

from pathlib import Path

from reading_test import TINY_PINS, ReadingTest, module
from view_test import COURSE, ViewTest

from builder.boards import FOLDER, read_board

XPR = """<Project><Configuration><Option Name="Part" Val="{part}"/></Configuration><FileSets>
  <FileSet Type="DesignSrcs">
    <File Path="$PSRCDIR/new/first.v"/><File Path="$PSRCDIR/new/second.v"/>
    <File Path="$PPRDIR/../../elsewhere/ink.v"/>
    <File Path="$PSRCDIR/new/a.v"><FileInfo><Attr Name="UserDisabled" Val="1"/></FileInfo></File>
    <Config>
      <Option Name="TopModule" Val="second"/><Option Name="VerilogDir" Val="$PPRDIR/inc"/>
      <Verilog_Define Name="MORE" Val="2"/>
    </Config>
  </FileSet>
  <FileSet Type="Constrs"><File Path="$PSRCDIR/pins.xdc"/></FileSet>
  <FileSet Type="SimulationSrcs"><Config><Option Name="TopModule" Val="first"/></Config></FileSet>
</FileSets></Project>"""
# No name says what its port is for.
PORTS = "input t, p, q, input [1:0] s, output h, v, output [2:0] o"
BASYS_3 = """set_property -dict { PACKAGE_PIN W5 IOSTANDARD LVCMOS33 } [get_ports { t }]; # clock
create_clock -period 10 [get_ports t]
set_property PACKAGE_PIN T18 [get_ports p]
#set_property PACKAGE_PIN U17 [get_ports p]
set_property package_pin u18 [get_ports Q]
foreach {pin port} {P19 h R19 v} {
  set_property PACKAGE_PIN $pin [get_ports $port]
}
set_property PACKAGE_PIN $undefined [get_ports p]
set_property PACKAGE_PIN V17 [get_ports s[1]]
set_property PACKAGE_PIN V16 [get_ports {s[0]}]
set_property PACKAGE_PIN N19 [get_ports {o[0]}]
set_property PACKAGE_PIN J19 [get_ports {o[1]}]
set_property LOC J18 [get_ports {o[2]}]
"""
DE10_LITE = "".join(
    f"set_location_assignment PIN_{pin} -to {port}\n"
    for port, pin in {"t": "P11", "p": "B8", "q": "A7", "h": "N3", "v": "N1", "o[0]": "R1"}.items()
)


class ProjectFiles(ReadingTest):
    def test_vivados_gives_the_top_the_files_the_includes_and_the_macros(self):
        def ink(value):
            return module("ink", f'`include "base.vh"\nassign c = {value};', "output [2:0] c")

        self.write({"lab/lab.xpr": XPR.format(part=""), "lab/lab - Copy.xpr": "not XML"})
        self.write({"lab/inc/base.vh": "`define BASE 1", "lab/moved/ink.v": ink("`BASE + `MORE")})
        self.write({"lab/lab.srcs/new/first.v": module("first"), "lab/lab.srcs/new/a.v": ink(7)})
        self.write({"lab/lab.srcs/new/second.v": module("second", "ink i(rgb);")})
        for path in ("lab", ".", "lab/lab.xpr", "lab/lab.srcs/new"):
            self.assertEqual(self.read(path).top, "second", path)
            self.assertIn("assign c = 1 + 2", self.verilog)
        self.assertIn(Path("lab/lab.xpr"), self.watched)
        self.assertEqual(self.read("lab", "--top=first").top, "first")
        self.assertEqual(self.read("lab/lab.srcs/new/first.v").top, "first")
        self.assert_refused("lab - Copy.xpr: syntax error", "lab/lab - Copy.xpr")

    def test_quartuss_does_likewise_and_leftovers_do_no_harm(self):
        settings = (
            "TOP_LEVEL_ENTITY Kite",
            r'VERILOG_FILE "my rtl\\kite.v"',
            'VERILOG_MACRO "A=5"',
        )
        self.write({"k.qsf": "".join(f"set_global_assignment -name {s}\r\n" for s in settings)})
        self.write({"my rtl/kite.v": module("kite", "assign rgb = `A;"), "old.v": module("old")})
        self.write({"simulation/_primary.vhd": "entity kite is port (hsync : out vl_logic); end;"})
        self.assertEqual(self.read(".").top, "kite")
        self.assertIn("assign rgb = 5", self.verilog)
        self.assertNotIn("warning: this", self.notes)

    def test_of_quartuss_revisions_the_one_that_it_would_open_is_taken(self):
        for name in "ab":
            self.write({f"{name}.qsf": f"set_global_assignment -name VERILOG_FILE {name}.v"})
            self.write({f"{name}.v": module(name)})
        self.write({"lab.qpf": 'PROJECT_REVISION = "b"\r\nPROJECT_REVISION = "a"\r\n'})
        self.assertEqual(self.read(".").top, "b")
        self.assertEqual(self.read("a.qsf").top, "a")

    def test_a_project_from_windows_may_spell_a_file_otherwise_or_not_list_its_top(self):
        top = module("Kite", 'part p(); reg [2:0] m [0:0]; initial $readmemh("INK.hex", m);')
        self.write({"Kite.qsf": "set_global_assignment -name VERILOG_FILE RTL/Parts.v"})
        self.write({"kite.v": top, "rtl/parts.v": module("part", "wire w;"), "art/ink.hex": "1"})
        design = self.read(".")
        self.assertEqual((design.top, design.missing_cells), ("Kite", []))
        self.assertEqual(design.memory_files["INK.hex"], Path("art/ink.hex").resolve())

    def test_several_projects_are_named(self):
        self.write({"a/a.qsf": "", "a/a.v": module("a"), "b/b.qsf": "", "b/b.v": module("b")})
        self.assert_refused("or name one of the projects: a/a.qsf, b/b.qsf", ".")
        self.write({"a/a.v": module("a", "assign rgb = absent.ink;")})
        self.assert_refused("several projects; name one of them: a/a.qsf, b/b.qsf", ".", "--top=a")

    def test_tiny_tapeouts_config_gives_includes_and_macros(self):
        self.write({"info.yaml": "project: {source_files: [a.v]}", "src/defs/d.vh": "`define A 3"})
        body = '`include "d.vh"\nassign uo_out = `A + `B;'
        self.write({"src/a.v": module("tt_um_a", body, TINY_PINS)})
        config = '{"VERILOG_INCLUDE_DIRS": ["dir::defs"], "VERILOG_DEFINES": ["B=4"]}'
        self.write({"src/config.json": config})
        self.read(".")
        self.assertIn("uo_out = 3 + 4", self.verilog)
        self.read(".", "-DB=5")
        self.assertIn("uo_out = 3 + 5", self.verilog)


class Pins(ReadingTest):
    def setUp(self):
        super().setUp()
        self.write({"top.v": module("top", ports=PORTS)})

    def test_they_alone_tell_the_board_and_the_wiring(self):
        Path("pins.xdc").write_text(BASYS_3, encoding="utf-8-sig", newline="\r\n")
        expected = {"clock": "t", "hsync": "h", "vsync": "v", "up": "p", "a": "q"}
        expected |= {"red": "{o[0], o[1]}", "blue": "o[2]", "switches": "{s[0], s[1]}"}
        for arguments in (["."], ["top.v", "pins.xdc"], [".", "--board=basys3"]):
            wiring = self.wiring(*arguments)
            self.assertEqual(wiring.roles, expected)
            self.assertIn("the board is the Basys 3, by the pins in pins.xdc", str(wiring))
        self.assertEqual(self.wiring(".", "--port=left=p").roles.get("up"), None)
        self.assert_refused("on the pins of the DE10-Lite", ".", "--board=de10-lite")

    def test_of_two_files_of_pins_that_which_places_more_ports_is_taken(self):
        self.write({"top.v": module("top", ports=f"{PORTS}, input link")})
        pmod = "set_property PACKAGE_PIN J1 [get_ports link]\n"
        for whole, other in (("a.xdc", "b.xdc"), ("b.xdc", "a.xdc")):
            self.write({whole: BASYS_3 + pmod, other: BASYS_3})
            self.assertIn(f"by the pins in {whole}", str(self.wiring(".")))

    def test_two_ports_may_differ_only_in_case(self):
        self.write({"top.v": module("top", ports=f"{PORTS}, output T")})
        pmod = "set_property PACKAGE_PIN J1 [get_ports T]\n"
        for pins in (BASYS_3 + pmod, pmod + BASYS_3):
            self.write({"pins.xdc": pins})
            self.assertIn("clock=t, hsync=h", str(self.wiring(".")))

    def test_a_further_clock_that_nothing_reads_is_left_out(self):
        ports = "input clk_50, clk_27, output hsync, vsync, rgb"
        for read, expected in (("clk_50", None), ("clk_27", "clk_27")):
            self.write({"top.v": module("top", f"assign hsync = {read};", ports)})
            self.assertEqual(self.wiring(".").roles.get("clock2"), expected)

    def test_a_name_says_what_a_button_is_for_and_the_board_its_polarity(self):
        self.write({"top.v": module("top", ports=PORTS.replace(" p,", " reset,"))})
        self.write({"pins.tcl": DE10_LITE.replace("-to p", "-to reset")})
        roles = self.wiring(".").roles
        self.assertEqual((roles["reset"], roles["b"]), ("!reset", "!q"))

    def test_a_constraint_file_can_run_nothing(self):
        attempts = "exec touch made\nclose [open made w]\nfile mkdir made\nsource other\nexit\n"
        self.write({"pins.xdc": attempts + BASYS_3, "other": "close [open made w]"})
        self.assertEqual(self.wiring(".").roles["clock"], "t")
        self.assertFalse(Path("made").exists())

    def test_a_user_can_add_a_board(self):
        mine = (FOLDER / "go-board.toml").read_text().replace("15 = ", "99 = ")
        pins = "set_io t 99 # the clock\nset_io -pullup yes p 53\n"
        self.write({"mine.toml": mine, "p.pcf": f"{pins}set_io h 26\nset_io v 27\nset_io o[1] 40"})
        self.assertEqual(self.wiring(".", "--board=mine.toml").roles["up"], "p")
        self.write({"mine.toml": mine.replace("down2", "sideways")})
        self.assert_refused("mine.toml: sideways is no role", ".", "--board=mine.toml")

    def test_no_board_has_a_pin_twice(self):
        for board in map(read_board, FOLDER.glob("*.toml")):
            pins = board.input_pins + board.output_pins
            self.assertEqual(len(pins), len(set(pins)), board.name)


class Picture(ViewTest):
    def test_buttons_that_are_low_while_pressed_rest_high(self):
        body = "assign o = visible && p && (q || x < 9);"
        self.design(body, PORTS, ".clk(t), .rst(0), .hsync(h), .vsync(v), .*")
        (self.folder / "top.qsf").write_text(DE10_LITE)
        picture = self.picture(".", "-I", COURSE, "--hold=B")
        self.assertEqual(
            (picture.getbbox(), picture.getpixel((0, 0))), ((0, 0, 9, 480), (0, 255, 0))
        )
