"""`./run view` as a lab board: its lamps and ports, the trial run, and clocks that are divided."""

import json
import random

from board_test import word_at
from project_test import BASYS_3, PORTS
from reading_test import ReadingTest, module
from view_test import COURSE, PINS, ROOT, ViewTest

from builder.bench_file import may_have_mouse

GREEN = [(640 * 480, (0, 255, 0))]
SHAPES = (0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F, 0x77, 0x7C, 0x39, 0x5E, 0x79)


def xdc(**pins):
    lines = []
    for port, places in pins.items():
        for bit, pin in enumerate(places.split()):
            name = f"{port}[{bit}]" if " " in places else port
            lines.append(f"set_property PACKAGE_PIN {pin} [get_ports {{{name}}}]\n")
    return "".join(lines)


class LabTest(ViewTest):
    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def log(self, *arguments, frames=1):
        self.run_view(*arguments, "--headless", f"--frames={frames}", "--state-log=log.jsonl")
        return [json.loads(line) for line in (self.folder / "log.jsonl").read_text().splitlines()]


class BoardAlone(LabTest):
    def test_with_no_clock(self):
        self.write(
            {"a.v": "module a(input [1:0] p, q, output [2:0] s); assign s = p + q; endmodule"}
        )
        self.write({"a.xdc": xdc(p="V17 V16", q="W16 W17", s="U16 E19 V19")})
        log = self.log(".", "--set=p=3", "--set=q=2", frames=2)
        self.assertEqual(log, [{"frame": n, "leds": 0b1001, "digits": "    "} for n in range(2)])

    def test_a_frame_is_a_sixtieth_of_a_second_and_digits_may_be_multiplexed(self):
        shapes = ", ".join(f"7'h{shape:x}" for shape in reversed(SHAPES))
        design = f"""module a(input t, output [6:0] s, output [3:0] d, output [1:0] l);
            reg [31:0] n = 0; reg [3:0] ticks = 0; wire [104:0] shapes = {{{shapes}}};
            always @(posedge t) begin n <= n + 1; ticks <= ticks + (n % 1666667 == 1666666); end
            assign d = n[17:16] == 2 ? 15 : ~(1 << n[17:16]), l = {{n[7:0] < 200, n[7:0] < 50}};
            assign s = n[17:16] == 1 ? 7'h3F : ~shapes[7 * (n[17] ? 12 : ticks) +: 7];
            endmodule"""
        pins = xdc(t="W5", s="W7 W6 U8 V8 U5 V5 U7", d="U2 U4 V4 W4", l="U16 E19")
        self.write({"a.v": design, "a.xdc": pins})
        log = self.log(".", frames=3)
        self.assertEqual([each["digits"] for each in log], ["C ?0", "C ?1", "C ?2"])
        self.assertEqual({each["leds"] for each in log}, {2})

    def test_a_template_whose_video_is_unused_by_its_names(self):
        design = """module a(input CLOCK_50, PS2_CLK, PS2_DAT, input [3:0] KEY, input [9:0] SW,
            output VGA_HS, VGA_VS, output [3:0] VGA_R, output [9:0] LEDR, output [6:0] HEX0, HEX1);
            assign LEDR = {SW[5:0], KEY}, HEX0 = 7'h7F, HEX1 = 7'b0011001, VGA_HS = 1; endmodule"""
        self.write({"a.v": design})
        (frame,) = self.log("a.v", "--hold=Up", "--set=SW=1", "--screenshot=out.png")
        self.assertEqual((frame["leds"], frame["digits"]), (0b11011, "4 "))
        self.assertNotIn("ps2_clock", self.messages)

    def test_the_terminal_types_and_listens_at_the_designs_rate(self):
        # It sends each byte back with its lowest bit turned.
        design = """module a #(Bit = 1) (input clk_50, rx, output tx);
            reg [9:0] bits = ~0; reg [7:0] got; integer heard = 0, said = 0;
            assign tx = bits[0];
            always @(posedge clk_50) begin
              heard <= heard == 0 ? !rx : heard == 9 * Bit + Bit / 2 ? 0 : heard + 1;
              said <= (said + 1) % Bit;
              if (said == Bit - 1) bits <= {1'b1, bits[9:1]};
              if (heard % Bit == Bit / 2 && heard < 9 * Bit) got <= {rx, got[7:1]};
              if (heard == 9 * Bit) {bits, said} <= {1'b1, got ^ 8'd1, 1'b0, 32'd0};
            end endmodule"""
        self.write({"a.v": design})
        for options in (["-GBit=5208"], ["-GBit=434", "--baud=115200"]):
            log = self.log("a.v", *options, '--type=Hi#]"', frames=2)
            self.assertEqual("".join(each["serial"] for each in log), 'Ih"\\#')

    def test_the_log_replaces_no_source(self):
        self.write({"a.v": "module a(output led); assign led = 1; endmodule"})
        self.run_view("--state-log", "a.v", ".", "--headless", "--frames=1", status=2)
        self.assertIn("--state-log would replace a.v", self.messages)


class Trial(LabTest):
    def test_finds_everything_whatever_the_names_and_their_order(self):
        draw = random.Random(28)
        for _ in range(3):
            clock, reset, across, down, other, *colours = (
                f"p{n}" for n in draw.sample(range(9), 8)
            )
            low, width = draw.choice(["!", ""]), draw.randint(1, 4)
            ports = [f"input {clock}", f"input {reset}", f"output {across}", f"output {down}"]
            ports += [f"output [5:0] {other}", f"output [{width - 1}:0] {', '.join(colours)}"]
            draw.shuffle(ports)
            body = f"""wire h; assign {across} = {draw.choice("! ")}h, {other} = x;
                assign {{{", ".join(colours)}}} =
                  visible ? {{{width}{{1'b1}}}} << x / 256 * {width} : 0;"""
            timing = f".clk({clock}), .rst({low}{reset}), .hsync(h), .vsync({down}), .*"
            with self.subTest(ports):
                picture = self.picture(*self.design(body, ", ".join(ports), timing))
                bands = [picture.getpixel((x, 9)) for x in (0, 256, 512)]
                self.assertEqual(bands, [(0, 0, 255), (0, 255, 0), (255, 0, 0)])
                self.assertIn(f"reset={low}{reset}", self.messages)

    def test_names_still_tell_red_from_blue_and_may_be_wrong_about_the_syncs(self):
        ports = "input clk, output hsync, vsync, output [3:0] Bout, Gout, Rout"
        body = "assign {Rout, Gout, Bout} = visible ? 12'hF80 : 0;"
        picture = self.picture(
            *self.design(body, ports, ".rst(0), .hsync(vsync), .vsync(hsync), .*")
        )
        self.assertEqual(picture.getpixel((0, 0)), (255, 0x88, 0))

    def test_a_key_that_stops_the_raster_is_the_reset_and_is_pressed_at_power_up(self):
        body = """reg seen = 0; always @(posedge clk) if (!KEY[1]) seen <= 1;
            assign rgb = !visible ? 0 : seen && KEY == 15 ? 12'h0F0 : 12'hF00;"""
        ports = PINS.replace("input rst", "input [3:0] KEY")
        files = self.design(body, ports, ".rst(!KEY[1]), .*")
        self.assertEqual(self.picture(*files).getcolors(), GREEN)
        self.assertIn("reset=!KEY[1] (by a trial run)", self.messages)

    def test_the_wrong_polarity_is_turned_unless_it_was_asked_for(self):
        files = self.design("assign rgb = visible ? 12'h0F0 : 0;", timing=".rst(!rst), .*")
        self.assertEqual(self.picture(*files).getcolors(), GREEN)
        self.run_view(*files, "--port=reset=rst", "--headless", "--frames=1", status=1)

    def test_so_is_that_of_a_reset_which_only_keeps_the_picture_black(self):
        for level in ("rst", "!rst"):
            body = f"assign rgb = visible && {level} ? 12'h0F0 : 0;"
            files = self.design(body, timing=".rst(0), .*")
            self.assertEqual(self.picture(*files).getcolors(), GREEN, level)

    def test_but_not_that_of_one_which_is_seen_only_once_a_frame(self):
        body = """reg [11:0] ink = 0; assign rgb = visible ? ink : 0;
            always @(posedge clk) if (y == 500) ink <= rst ? 12'hF00 : ink ? 12'h0F0 : 0;"""
        picture = self.picture(*self.design(body, timing=".rst(0), .*"), frames=2)
        self.assertEqual(picture.getcolors(), GREEN)


class Inputs(LabTest):
    def test_the_keyboard_on_lines_that_go_both_ways(self):
        body = """reg [10:0] bits; reg [23:0] codes = 0; integer count = 0;
            assign ps2_clk = 1'bz;
            always @(negedge ps2_clk) begin
              bits <= {ps2_data, bits[10:1]}; count <= count + 1;
              if (count % 11 == 10) codes <= {codes, bits[9:2]};
            end
            assign rgb = !visible ? 0 : codes == 24'hE06B5A ? 12'h0F0 : 12'hF00;"""
        files = self.design(body, f"{PINS}, inout ps2_clk, ps2_data")
        self.assertEqual(self.picture(*files, "--hold=Left+Start").getcolors(), GREEN)

    def test_an_sram_keeps_what_is_written_to_each_byte(self):
        # In each line's blank, the words get their numbers, and then the odd ones a high byte.
        body = """wire is_second = x >= 720, writes = x >= 640;
            wire [5:0] word = writes ? x - (is_second ? 720 : 640) : x / 10;
            assign SRAM_ADDR = {word, 12'd0}, SRAM_WE_N = !writes, SRAM_OE_N = 0;
            assign SRAM_LB_N = is_second, SRAM_UB_N = is_second && !word[0];
            assign SRAM_DQ = !writes ? 16'bz : is_second ? 16'h0FFF : word;
            assign rgb = visible ? SRAM_DQ : 0;"""
        ports = f"""{PINS}, inout [15:0] SRAM_DQ, output [17:0] SRAM_ADDR,
            output SRAM_WE_N, SRAM_OE_N, SRAM_LB_N, SRAM_UB_N"""
        files = self.design(body, ports)
        picture = self.picture(*files)
        self.assertIn("on the fast engine", self.messages)
        words = [word_at(picture, 10 * n, 5) for n in range(64)]
        self.assertEqual(words, [n % 2 * 0xF00 + n for n in range(64)])
        self.assertEqual(self.picture(*files, "--plain"), picture)

    def test_a_pull_up_holds_an_idle_pin(self):
        body = "assign o = visible && idle ? 3'b100 : 0;"
        self.design(body, f"{PORTS}, input idle", ".clk(t), .rst(0), .hsync(h), .vsync(v), .*")
        pull = "set_property -dict {PACKAGE_PIN J1 PULLUP true} [get_ports idle]\n"
        self.write({"pins.xdc": BASYS_3 + pull})
        self.assertEqual(self.picture(".", "-I", COURSE).getpixel((0, 0)), (0, 0, 255))


class Mouse(ReadingTest):
    def test_only_a_design_that_can_send_and_names_no_keyboard_may_have_one(self):
        for reader, direction, expected in (
            ("receiver", "inout", True),
            ("receiver", "input", False),
            ("keyboard_reader", "inout", False),
            ("mouse_or_keyboard", "inout", True),
        ):
            lines = f"{direction} ps2_clk, ps2_data"
            body = "reg c; always @(negedge ps2_clk) c <= ps2_data; assign rgb = c;"
            top = module("top", f"{reader} u(.*);", f"{PINS}, {lines}")
            self.write({"top.v": top + module(reader, body, f"{lines}, output [11:0] rgb")})
            self.assertEqual(may_have_mouse(self.read("."), self.wiring(".")), expected, reader)


class DividedClocks(LabTest):
    def random_design(self, draw):
        """Each register is on an edge of the clock, of vsync or of an earlier register's bit."""
        edges, lines = ["posedge clk", "posedge vsync", "negedge hsync"], []
        for n in range(8):
            edge = draw.choice([*edges, "negedge clk"] if n else edges[:1])
            value = f"r{n} + 1 + (r{draw.randrange(8)} ^ x)"
            arrow = draw.choice(["<=", "="])
            lines.append(f"always @({edge}) r{n} {arrow} {value};")
            if draw.random() < 0.4:
                clear = f"r{draw.randrange(n)}[5]" if n else "rst"
                lines[-1] = f"always @({edge} or posedge c{n}) r{n} {arrow} c{n} ? 0 : {value};"
                lines.insert(0, f"wire c{n} = {clear};")
            edges.append(f"{draw.choice(['posedge', 'negedge'])} r{n}[{draw.randrange(4)}]")
        names = [f"r{n}" for n in range(8)]
        output = f"assign rgb = visible ? {' + '.join(names)} : 0;"
        return "\n".join([f"reg [11:0] {', '.join(names)};", *lines, output])

    def test_both_engines_give_the_same_pictures(self):
        for seed in range(4):
            with self.subTest(seed):
                files = self.design(self.random_design(random.Random(seed)))
                fast = self.picture(*files, frames=2)
                self.assertIn("on the fast engine", self.messages)
                self.assertGreater(len(fast.getcolors(4096)), 100)
                self.assertEqual(self.picture(*files, "--plain", frames=2), fast)

    def test_blocking_assignments_and_sensitivity_lists_are_as_on_a_board(self):
        files = self.design("""reg [3:0] a = 1, b = 2, follows;
            always @(posedge vsync) a = b;
            always @(posedge vsync) b = a;
            always @(rst) follows = x;
            assign rgb = visible ? {a + b, 4'h0, follows} : 0;""")
        self.assertEqual(self.picture(*files).getpixel((5, 0)), (3 * 17, 0, 5 * 17))
        self.assertIn("top.v:7: warning: the sensitivity list lacks x", self.messages)


class OwnGame(LabTest):
    def test_the_basys_3_build_plays_by_its_constraints(self):
        game = [ROOT / "rtl", ROOT / "constraints/basys3.xdc", "--top=basys3_top"]
        picture = self.picture(*game, "--set=switch15_i=1", frames=12)
        self.assertIn("the board is the Basys 3", self.messages)
        self.assertNotIn("warning", self.messages)
        self.assertGreater(len(picture.getcolors(4096)), 30)  # the test pattern
