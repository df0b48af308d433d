"""The models of the makers' PLLs and memories, in Verilog and in VHDL."""

import json
import random
from collections import deque
from fractions import Fraction
from pathlib import Path

from board_test import word_at
from lab_test import GREEN, LabTest
from reading_test import ReadingTest, module
from vhdl_test import AGREES, VhdlTest
from view_test import PINS

from builder import DesignError
from builder.parts.contents import read_contents

XML = """<s:design xmlns:s="http://www.spiritconsortium.org/XMLSchema/SPIRIT/1685-2009">
<s:componentRef s:name="{}"/>{}</s:design>"""
SETTING = (
    '<s:configurableElementValue s:referenceId="PARAM_VALUE.{}">{}</s:configurableElementValue>'
)


def xci(generator, as_json=False, **settings):
    if not as_json:
        return XML.format(generator, "".join(SETTING.format(*each) for each in settings.items()))
    parameters = {"component_parameters": {k: [{"value": str(v)}] for k, v in settings.items()}}
    reference = f"xilinx.com:ip:{generator}:1.0"
    return json.dumps({"ip_inst": {"component_reference": reference, "parameters": parameters}})


WIZARD = xci(
    "clk_wiz",
    PRIM_IN_FREQ=100,
    MMCM_CLKFBOUT_MULT_F=9.125,
    MMCM_CLKOUT0_DIVIDE_F=36.5,
    MMCM_CLKOUT1_DIVIDE=73,
    CLKOUT2_USED="true",
    CLK_OUT1_PORT="pixels",
    USE_RESET="true",
    USE_LOCKED="true",
)


class Reading(ReadingTest):
    def mhz_of(self, instance):
        self.write({"top.v": module("top", f"wire a, b; wire [4:0] bus; {instance}")})
        clocks = self.read(".").clocks
        return [float(each) for each in clocks.in_mhz(clocks.stated_mhz or Fraction(12))[1:]]

    def test_each_makers_pll_has_its_true_rates(self):
        self.write({"ip/wiz/wiz.xci": WIZARD, "ip/wiz/wiz.v": "generated, and not read"})
        shell = '// Retrieval info: CONSTANT: CLK0_DIVIDE_BY NUMERIC "3"\n'
        self.write({"my_pll_bb.v": module("my_pll", "", "input inclk0, output c0") + shell})
        for instance, expected in (
            ("wiz u(a, b, 1'b0, , clk);", [25, 12.5]),
            ("my_pll u(.inclk0(clk), .c0(a));", [4]),
            (
                "MMCME2_ADV #(.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT_F(5.0 * 2), .DIVCLK_DIVIDE(2), "
                ".CLKOUT0_DIVIDE_F(12.5), .CLKOUT3_DIVIDE(4)) u(.CLKOUT0(a), .CLKOUT3(b), .DO());",
                [40, 125],
            ),
            ("DCM_SP #(.CLKFX_MULTIPLY(5), .CLKFX_DIVIDE(2)) u(.CLKFX(a), .CLKDV(b));", [30, 6]),
            (
                "altpll u(.clk(bus)); defparam u.clk0_multiply_by = 13, u.clk0_divide_by = 10, "
                "u.inclk0_input_frequency = 20000, u.width_clock = 5;",
                [65, 50],
            ),
            (
                'altera_pll #(.reference_clock_frequency("50.0 MHz"), .number_of_clocks(1), '
                '.output_clock_frequency0("25.175000 MHz")) u(.outclk(a));',
                [25.175],
            ),
            ("SB_PLL40_PAD #(.DIVF(7'b1000010), .DIVQ(3'b101)) u(.PLLOUTCORE(a));", [25.125]),
            ('SB_HFOSC #(.CLKHF_DIV("0b01")) u(.CLKHF(a));', [24]),
            ("SB_LFOSC u(.CLKLF(a));", [0.01]),
            ("EHXPLLL #(.CLKFB_DIV(5), .CLKOP_DIV(4), .CLKOS_DIV(20)) u(.CLKOS(a));", [12]),
            ('rPLL #(.FCLKIN("27"), .IDIV_SEL(2), .FBDIV_SEL(13)) u(.CLKOUT(a));', [126]),
        ):
            with self.subTest(instance):
                self.assertEqual(self.mhz_of(instance), expected)

    def test_contents_as_people_and_tools_write_them(self):
        def words(name, text):
            Path(name).write_text(text, encoding="utf-8-sig", newline="\r\n")
            return read_contents(Path(name), 12)

        coe = "; a sprite\nMemory_Initialization_Radix = 16; hex\nmemory_initialization_vector=\n"
        self.assertEqual(words("a.coe", coe + "F00, 0f0\n00F;"), {0: 0xF00, 1: 0xF0, 2: 0xF})
        mif = (
            "-- a;\nWIDTH=12; DATA_RADIX=DEC; % b; %\nContent\nBegin\n[0..2] : 7 8; A : -1 2;\nEnd;"
        )
        self.assertEqual(words("a.MIF", mif), {0: 7, 1: 8, 2: 7, 10: -1, 11: 2})
        self.assertEqual(words("a.hex", ":040001000F000123C8\n:00000001FF"), {1: 0xF00, 2: 0x123})
        for name, text, cause in (
            ("a.coe", coe + "1, G;", "a.coe: G is no number of radix 16"),
            ("a.mif", "WIDTH=8;", "a.mif: it has no CONTENT BEGIN"),
            ("a.hex", ":040001000F000123C9", "is no record"),
        ):
            self.assertRaisesRegex(DesignError, cause, words, name, text)


class Clocks(LabTest):
    def test_the_board_and_a_pll_keep_their_ratio_with_both_engines(self):
        # 25.175 MHz is in no simple ratio to 100. 800 of its cycles are 3177 or 3178 of those.
        body = """wire pixels, locked; integer count = 0, at = 0, length = 0;
            PLLE2_BASE #(.CLKFBOUT_MULT(1007), .CLKOUT0_DIVIDE(4000))
              u(.CLKIN1(clk), .CLKOUT0(pixels), .LOCKED(locked));
            always @(posedge clk) count <= count + 1;
            always @(posedge hsync) {at, length} <= {count, count - at};
            assign rgb = visible ? length : 0;"""
        files = self.design(body, timing=".clk(pixels), .rst(!locked), .*")
        fast = self.picture(*files)
        self.assertIn("on the fast engine", self.messages)
        self.assertEqual({word_at(fast, 0, y) for y in range(480)}, {3177, 3178})
        self.assertEqual(self.picture(*files, "--plain"), fast)

    def test_a_bus_of_clocks_a_divider_and_a_buffer(self):
        body = """wire [4:0] bus; wire slow, pixels;
            altpll #(.clk1_multiply_by(5), .clk1_divide_by(2)) u(.inclk({1'b0, clk}), .clk(bus));
            CLKDIV d(.HCLKIN(bus[1]), .CLKOUT(slow)); defparam d.DIV_MODE = "5";
            BUFG (pixels, slow);
            assign rgb = visible ? 12'h0F0 : 0;"""
        picture = self.picture(*self.design(body, timing=".clk(pixels), .*"))
        self.assertEqual(picture.getcolors(), GREEN)
        self.assertIn("a pixel lasts 5 clocks", self.messages)
        self.assertIn("on the fast engine", self.messages)

    def test_a_wizards_safe_start_up_does_not_need_the_plain_engine(self):
        body = """wire fast, pixels, locked; reg [7:0] seq_reg1 = 0;
            PLLE2_BASE #(.CLKFBOUT_MULT(10), .CLKOUT0_DIVIDE(40))
              u(.CLKIN1(clk), .CLKOUT0(fast), .LOCKED(locked));
            always @(posedge fast) seq_reg1 <= {seq_reg1, locked};
            BUFGCE gate(.O(pixels), .CE (seq_reg1[7]), .I(fast));
            assign rgb = visible ? 12'h0F0 : 0;"""
        picture = self.picture(*self.design(body, timing=".clk(pixels), .*"))
        self.assertEqual(picture.getcolors(), GREEN)
        self.assertIn("on the fast engine", self.messages)

    def test_a_missing_cell_matters_only_if_something_shown_depends_on_it(self):
        body = """wire q; reg late; ODDR #(.INIT(0)) u(.C(clk), .D1(visible), .Q(q));
            always @(posedge clk) late <= q; assign spare = late;
            assign rgb = visible {} ? 12'h0F0 : 0;"""
        ports = f"{PINS}, output spare"
        self.assertEqual(self.picture(*self.design(body.format(""), ports)).getcolors(), GREEN)
        self.assertIn("top.v:4: warning: there is no module ODDR", self.messages)
        files = self.design(body.format("&& !late"), ports)
        self.run_view(*files, "--headless", "--frames=1", status=2)
        self.assertIn("top.v:4: there is no module ODDR", self.messages.splitlines()[-1])


class SmallParts(LabTest):
    def assert_bits(self, body, expected):
        """`expected` gives the bits of q, from bit 0, for an x."""
        picture = self.picture(*self.design(f"wire [11:0] q; assign rgb = visible ? q : 0; {body}"))
        for x in range(32, 640):
            word = sum(int(bit) << n for n, bit in enumerate(expected(x)))
            self.assertEqual(word_at(picture, x, 9), word, x)

    def test_gates_and_pins(self):
        body = """AND3B1 a(.I0(x[0]), .I1(x[1]), .I2(x[2]), .O(q[0])); INV b(.I(x[0]), .O(q[1]));
            XNOR2 c(.I0(x[0]), .I1(x[1]), .O(q[2])); NOR2 d(.I0(x[0]), .I1(x[1]), .O(q[3]));
            GND e(.G(q[4])); VCC f(.P(q[5])); lcell g(.in(x[3]), .out(q[6]));
            SB_IO #(.PIN_TYPE(6'b011000)) h(.PACKAGE_PIN(q[7]), .D_OUT_0(x[1]));
            SB_IO #(.PIN_TYPE(6'b000001)) i(.PACKAGE_PIN(x[2]), .D_IN_0(q[8]));
            SB_IO #(.PIN_TYPE(6'b010100))
              j [1:0] (.PACKAGE_PIN(q[10:9]), .OUTPUT_CLK(clk), .D_OUT_0(x[1:0]));"""

        def expected(x):
            gates = (x % 8 == 6, x % 2 == 0, x % 4 in (0, 3), x % 4 == 0, 0, 1, x >> 3 & 1)
            return (*gates, x >> 1 & 1, x >> 2 & 1, x - 1 & 1, x - 1 >> 1 & 1)

        self.assert_bits(body, expected)

    def test_flip_flops(self):
        body = """FDRE a(.C(clk), .CE(1'b1), .R(x[1]), .D(1'b1), .Q(q[0]));
            FDSE b(.C(clk), .CE(1'b1), .S(x[1]), .D(1'b0), .Q(q[1]));
            FDCE c(.C(clk), .CE(1'b1), .CLR(x[1]), .D(1'b1), .Q(q[2]));
            FDRE #(.INIT(1'b1)) d(.C(clk), .CE(1'b0), .R(1'b0), .D(1'b0), .Q(q[3]));
            dff e(.clk(clk), .d(1'b0), .prn(!x[1]), .q(q[4]));
            dffe f(.clk(clk), .d(x[2]), .ena(x[1:0] == 0), .clrn(1'b1), .q(q[5]));"""

        def expected(x):
            now, before = x >> 1 & 1, x - 1 >> 1 & 1
            return (not before, before, not (now or before), 1, now or before, x - 1 >> 2 & 1)

        self.assert_bits(body, expected)

    def test_a_missing_module_of_the_users_is_not_taken_for_one(self):
        files = self.design("dff u(.clk(clk), .reset(rst), .d(visible), .q(rgb[0]));")
        self.run_view(*files, "--headless", "--frames=1", status=2)
        self.assertIn("there is no module dff", self.messages.splitlines()[-1])


class Memories(LabTest):
    WORDS = random.Random(28).sample(range(4096), 16)
    COE = f"memory_initialization_radix=10;\nmemory_initialization_vector={str(WORDS)[1:-1]};"

    def assert_row(self, picture, y, expected, late):
        self.assertEqual([word_at(picture, 32 + late + x, y) for x in range(16)], expected, y)

    def test_vivados(self):
        rom = {"Write_Width_A": 12, "Write_Depth_A": 16, "Load_Init_File": "true"}
        rom |= {"Coe_File": "../../gone/a.coe", "Memory_Type": "Single_Port_ROM"}
        registered = {"Register_PortA_Output_of_Memory_Primitives": "true"}
        ram = rom | {"Memory_Type": "Simple_Dual_Port_RAM", "Write_Width_B": 6}
        small = {"depth": 16, "data_width": 12, "memory_type": "rom", "coefficient_file": "a.coe"}
        self.write({"art/a.coe": self.COE, "ip/rom.xci": xci("blk_mem_gen", **rom, **registered)})
        self.write({"ip/ram.xci": xci("blk_mem_gen", True, **ram, Enable_B="Use_ENB_Pin")})
        self.write({"ip/small.xci": xci("dist_mem_gen", **small)})
        body = """wire [11:0] a, c; wire [5:0] b;
            rom u(clk, x[3:0], a); \\small  w(.a(x[3:0]), .spo(c));
            ram v(.clka(clk), .wea(x == 3), .addra(4'd3), .dina(12'hFC0),
                  .clkb(clk), .enb(1'b1), .addrb({x[3:0], 1'b1}), .doutb(b));
            assign rgb = !visible ? 0 : y == 0 ? a : y == 1 ? b : c;"""
        picture = self.picture(".", self.design(body)[1])
        self.assert_row(picture, 0, self.WORDS, late=2)
        halves = [63 if n == 3 else word >> 6 for n, word in enumerate(self.WORDS)]
        self.assert_row(picture, 1, halves, late=1)
        self.assert_row(picture, 2, self.WORDS, late=0)

    def test_quartuss_with_two_sets_of_parameters(self):
        for name, words in (("up", self.WORDS), ("down_with_a_long_name", self.WORDS[::-1])):
            self.write(
                {f"{name}.mif": f"DATA_RADIX=UNS; CONTENT BEGIN 0 : {' '.join(map(str, words))};"}
            )
        rom = """module rom #(File = "", Out = "") (input clock, input [3:0] at, output [11:0] q);
            altsyncram u(.clock0(clock), .address_a(at), .q_a(q), .q_b(), .aclr0(1'b0));
            defparam u.operation_mode = "ROM", u.width_a = 12, u.widthad_a = 4,
              u.init_file = File, u.outdata_reg_a = Out;
            endmodule"""
        self.write({"rom.v": rom})
        body = """wire [11:0] a, b; rom #("up.mif", "CLOCK0") u(clk, x, a);
            rom #("down_with_a_long_name.mif", "UNREGISTERED") v(clk, x, b);
            assign rgb = !visible ? 0 : y ? b : a;"""
        picture = self.picture(*self.design(body))
        self.assert_row(picture, 0, self.WORDS, late=2)
        self.assert_row(picture, 1, self.WORDS[::-1], late=1)


class Fifos(LabTest):
    """Each is driven by seeded random requests, and is compared with a queue."""

    DEPTH = 16

    def check(self, instance, shows_ahead):
        draw = random.Random(28)
        # It fills and empties in turn.
        requests = [
            (draw.random() < (odds := (0.8, 0.2)[x // 80 % 2]), draw.random() > odds)
            for x in range(640)
        ]
        self.write({"requests.mem": "\n".join(f"{w:d}{r:d}" for w, r in requests)})
        body = f"""reg [1:0] requests [0:639]; initial $readmemb("requests.mem", requests);
            wire put = visible && requests[x][1], get = visible && requests[x][0], clear = !visible;
            wire [5:0] word; wire [3:0] count; wire full, empty; {instance};
            assign rgb = visible ? {{full, empty, count, word}} : 0;"""
        picture = self.picture(".", self.design(body)[1])
        queue, last, expected = deque(), 0, []
        for x, (put, get) in enumerate(requests):
            is_full, word = len(queue) == self.DEPTH, queue[0] if shows_ahead and queue else last
            expected.append(is_full << 11 | (not queue) << 10 | len(queue) % 16 << 6 | word)
            last = queue.popleft() if get and queue else last
            queue += [x % 64] * (put and not is_full)
        self.assertEqual({word >> 10 for word in expected}, {0, 1, 2})
        self.assertEqual([word_at(picture, x, 9) for x in range(640)], expected)

    def test_vivados(self):
        sizes = {"Input_Data_Width": 6, "Input_Depth": self.DEPTH}
        pins = ".din(x), .wr_en(put), .rd_en(get), .dout(word), .full(full), .empty(empty)"
        self.write({"queue.xci": xci("fifo_generator", **sizes)})
        self.check(f"queue u(.clk(clk), .srst(clear), .data_count(count), {pins})", False)
        kind = {"Fifo_Implementation": "Independent_Clocks_Block_RAM"}
        kind["Performance_Options"] = "First_Word_Fall_Through"
        self.write({"queue.xci": xci("fifo_generator", True, **sizes, **kind)})
        clocks = ".wr_clk(clk), .rd_clk(clk)"
        self.check(f"queue u({clocks}, .rst(clear), .rd_data_count(count), {pins})", True)

    def test_quartuss(self):
        sizes = f".lpm_width(6), .lpm_numwords({self.DEPTH}), .lpm_widthu(4)"
        pins = ".data(x), .wrreq(put), .rdreq(get), .q(word)"
        flags = ".full(full), .empty(empty), .usedw(count)"
        self.check(f"scfifo #({sizes}) u(.clock(clk), .sclr(clear), {pins}, {flags})", False)
        flags = ".wrfull(full), .rdempty(empty), .rdusedw(count)"
        self.check(
            f"""dcfifo #({sizes}, .lpm_showahead("ON"))
                  u(.wrclk(clk), .rdclk(clk), .aclr(clear), {pins}, {flags})""",
            True,
        )


class InVhdl(VhdlTest, LabTest):
    def test_plain_vectors_are_compared_beside_a_part(self):
        top = self.top(
            "signal bits : std_logic_vector(3 downto 0);",
            """bits <= std_logic_vector(sx(3 downto 0));
            rgb(0) <= '1' when bits <= "0101" else '0';
            rgb(1) <= '1' when bits >= "1000" else '0';
            b : BUFG port map (I => bits(0), O => rgb(2));
            rgb(11 downto 3) <= (others => '0');""",
        )
        picture = self.picture(top)
        expected = [(x <= 5) + 2 * (x >= 8) + 4 * (x % 2) for x in range(16)]
        self.assertEqual([word_at(picture, x, 0) for x in range(16)], expected)
        self.assertIn(AGREES, self.messages)

    def test_a_flip_flops_first_value_is_a_character(self):
        top = self.top(
            "",
            """f : FDRE generic map (INIT => '1')
              port map (C => clk, CE => '0', R => '0', D => '0', Q => rgb(0));
            rgb(11 downto 1) <= (others => '0');""",
            context="library unisim; use unisim.vcomponents.all;",
        )
        self.assertEqual(word_at(self.picture(top), 9, 9), 1)

    def test_a_pll_has_its_ratio_and_the_simulator_checks_it(self):
        top = self.top(
            "signal fast : std_logic; signal count, last, length : unsigned(11 downto 0);",
            """m : MMCME2_BASE generic map (CLKFBOUT_MULT_F => 6.0, CLKOUT0_DIVIDE_F => 4.0)
              port map (CLKIN1 => clk, CLKOUT0 => fast, LOCKED => open, RST => '0', PWRDWN => '0');
            count <= count + 1 when rising_edge(fast);
            process (clk) begin
              if rising_edge(clk) and x = 350 then last <= count; length <= count - last; end if;
            end process;
            rgb <= std_logic_vector(length);""",
            context="library unisim; use unisim.vcomponents.all;",
        )
        self.assertEqual(word_at(self.picture(top), 9, 9), 600)
        self.assertIn(AGREES, self.messages)

    def test_memories_verilog_as_an_entity_and_ports_of_other_ranges(self):
        rom = {
            "Write_Width_A": 4,
            "Write_Depth_A": 2,
            "Load_Init_File": "true",
            "Coe_File": "a.coe",
        }
        self.write({"rom.xci": xci("blk_mem_gen", Memory_Type="Single_Port_ROM", **rom)})
        self.write({"a.coe": "memory_initialization_vector=3 5;", "a.mif": "CONTENT BEGIN 1 : 6;"})
        self.write(
            {"add.v": module("add #(N = 0)", "assign b = a + N;", "input [3:0] a, output [3:0] b")}
        )
        same = """entity same is port (a : in integer range 0 to 9;
                                       b : out integer range 0 to 99); end;
            architecture rtl of same is begin b <= a; end;"""
        self.write({"same.vhd": same})
        top = self.top(
            """component rom port (clka : in std_logic; addra : in std_logic_vector(0 downto 0);
                                   douta : out std_logic_vector(3 downto 0)); end component;
            signal wide : integer range 0 to 20 := 4; signal narrow : integer range 0 to 15;
            signal four, sum : unsigned(3 downto 0);""",
            """a : rom port map (clk, "1", rgb(11 downto 8));
            b : altsyncram generic map (operation_mode => "ROM", width_a => 4, widthad_a => 1,
                                        init_file => "a.mif")
              port map (clock0 => clk, address_a => "1", q_a => rgb(7 downto 4));
            c : entity work.same port map (wide, narrow);
            four <= to_unsigned(narrow, 4);
            d : entity work.add generic map (N => 3) port map (a => four, b => sum);
            rgb(3 downto 0) <= std_logic_vector(sum);""",
            context="library altera_mf; use altera_mf.altera_mf_components.all;",
        )
        self.assertEqual(word_at(self.picture(top), 9, 9), 0x567)
        self.assertIn("a port of same has another range", self.messages)
        self.assertIn("cannot check this picture", self.messages)
