"""`./run view` shows Verilog as a board would, and takes what the makers' tools take."""

import random

from view_test import PINS, ViewTest


def word_at(picture, x, y):
    red, green, blue = picture.getpixel((x, y))
    return red // 17 << 8 | green // 17 << 4 | blue // 17


class Dialect(ViewTest):
    def test_each_liberty_is_shown_with_a_warning(self):
        (self.folder / "parts.v").write_text("""
            module twice (input clk, output count, fixed, output [3:0] last);
              reg [3:0] count = 4'd2;
              wire [3:0] fixed = 4'd3;
              always @(posedge clk) if (count == 2) count <= 6;
              assign last = 4'b11001;
            endmodule
            module driven (input [3:0] source, copy, other, output reg [3:0] sum);
              assign copy = source;
              always sum = copy + other;
            endmodule
            module old (source, copy);
              input [3:0] source, copy;
              driven inner (.source(source), .copy(copy), .other(4'd0), );
            endmodule""")
        files = self.design("""wire [3:0] count, fixed, last, copy, sum, again;
            twice t (clk, count, fixed, last); driven d (7, copy, 1, sum); old o (5, again);
            reg [11:0] ink; wire both; and gate (both, x[0], y[0], );
            always @(posedge clk) if (y < 100) ink <= {count, fixed, last};
              else if (y < 200) ink <= {copy, sum, again}; else ink <= 12'hzzz;
            assign rgb = visible ? ink : 0;""")
        picture = self.picture(*files, "parts.v")
        self.assertEqual([word_at(picture, 9, y) for y in (50, 150, 250)], [0x639, 0x785, 0])
        for warning in (
            "parts.v:3: warning: count is declared as a port and then again",
            "parts.v:6: warning: 4'b11001 has too many bits, so it is 9",
            "parts.v:8: warning: copy is an input that its own module drives",
            "parts.v:10: warning: `always` waits for nothing",
            "parts.v:13: warning: copy is an input that its own module drives",
            "parts.v:14: warning: the list ends with a comma",
            "top.v:6: warning: the list ends with a comma",
            "top.v:8: warning: a register is given Z",
        ):
            self.assertIn(warning, self.messages)

    def test_liberties_with_parameters_and_with_numbers_on_ports(self):
        (self.folder / "parts.sv").write_text("""parameter Shade = 4;
            module ink #(parameter Shade = Shade, More = Misspelt + 1, ) (clear, c, ready);
              input clear; tri0 clear;
              output [11:0] c; output ready;
              assign c = clear ? 0 : Shade + More, ready = 1;
            endmodule""")
        files = self.design("""wire [11:0] c; assign rgb = visible ? c : 0;
            ink #(.More(3), ) u(.clear(0), .c(c), .ready(1'b1));""")
        self.assertEqual(word_at(self.picture(*files, "parts.sv"), 9, 9), 7)
        for warning in (
            "parts.sv:2: warning: Misspelt is not declared",
            "parts.sv:2: warning: the list ends with a comma",
            "top.v:5: warning: the list ends with a comma",
            "top.v:5: warning: ready is an output",
        ):
            self.assertIn(warning, self.messages)

    def test_what_only_looks_like_those_is_left_alone(self):
        (self.folder / "parts.sv").write_text("""interface link; logic unused; endinterface
            module ink #(Step = 1) (link l, input on, output [11:0] c);
              for (genvar i = 0; i < 3; i++) begin : colours
                localparam Step = i + 1;
                assign c[4 * i +: 4] = on ? Step : 0;
              end
            endmodule""")
        files = self.design("""wire [11:0] c; assign rgb = visible ? c : 0;
            link l(); ink #(2) u(l, 1'b1, c);""")
        self.assertEqual(word_at(self.picture(*files, "parts.sv"), 9, 9), 0x321)

    def test_a_unique_case_with_no_match_is_named_and_runs_on(self):
        files = self.design("""reg [3:0] red, green; reg [1:0] state;
            always @(posedge clk) state <= rst ? 1 : {state[0], state[1]};
            always_comb unique case (state) 1: green = Five; 2: green = five(y[0]); endcase
            always @(posedge clk) unique case (y[7:6]) 0: red <= 1; 1: red <= 2; endcase
            function [3:0] five(input [1:0] n); unique case (n) 0, 1: five = 5; endcase endfunction
            localparam Five = five(1);
            assign rgb = visible ? {red, green, 4'h0} : 0;""")
        picture = self.picture(*files)
        self.assertEqual([word_at(picture, 9, y) for y in (9, 99, 199)], [0x150, 0x250, 0x250])
        self.assertIn("on the fast engine", self.messages)
        self.assertIn("top.v:7: warning: no item of this `unique case` matches", self.messages)
        self.assertEqual(self.messages.count("unique case"), 1)


class PowerUp(ViewTest):
    def test_a_reset_that_is_active_from_the_start_acts_and_any_other_does_not(self):
        files = self.design(
            """reg ready = 0, busy = 1, never = 0, stopped = 0;
            always @(posedge clk) {ready, busy, never, stopped} <= {2'b10, {2{x == 1000}}};
            reg [3:0] low = 1, high = 1, idle = 1;
            always @(posedge stopped or negedge ready) if (!ready) low <= 5; else low <= 9;
            always @(posedge stopped, posedge never, posedge busy) begin : named
              if (never) high <= 2; else if (busy == 1) high <= 6; else high <= 9;
            end
            always @(posedge stopped or posedge never) if (never) idle <= 7; else idle <= 9;
            assign rgb = visible ? {low, high, idle} : 0;"""
        )
        self.assertEqual(word_at(self.picture(*files), 0, 0), 0x561)


class Size(ViewTest):
    def test_a_picture_of_320_by_240_in_a_case(self):
        generator = random.Random(1)
        pixels = {(x, y): generator.getrandbits(12) for y in range(240) for x in range(320)}
        items = "".join(f"17'd{y << 9 | x}: ink = 12'h{ink:x};\n" for (x, y), ink in pixels.items())
        files = self.design(f"""reg [11:0] ink; assign rgb = visible ? ink : 0;
            always @* case ({{y[7:0], x[8:0]}}) {items} default: ink = 12'h123; endcase""")
        picture = self.picture(*files)
        self.assertEqual({place: word_at(picture, *place) for place in pixels}, pixels)
        self.assertEqual([word_at(picture, *at) for at in ((320, 0), (0, 240))], [0x123] * 2)

    def test_other_large_cases_keep_their_meaning(self):
        several = "".join(
            f"{i}, {i + 300}: begin a <= {i % 16}; b <= 4'd{i % 7}; end\n" for i in range(300)
        )
        names = "".join(f"8'd{i}: c = {('Red', 'x[3:0]', '~Red')[i % 3]};\n" for i in range(250))
        files = self.design(
            f"""localparam [3:0] Red = 3; reg [3:0] a, b, c; assign rgb = visible ? {{a, b, c}} : 0;
            always @(posedge clk) case (x + 1) 5: begin a <= 0; b <= 0; end {several} endcase
            always @* case (y[7:0] + 8'd10) default: c = 9; {names} endcase""",
            PINS,
        )
        picture = self.picture(*files)
        for x, y in ((x, y) for x in range(1, 640, 2) for y in range(0, 480, 7)):
            label = (
                min(x, 599) % 300 * (x != 5)
            )  # the first item wins, and none leaves it as it was
            line = (y + 10) % 256
            c = (3, x % 16, 12)[line % 3] if line < 250 else 9
            self.assertEqual(word_at(picture, x, y), label % 16 << 8 | label % 7 << 4 | c, (x, y))
