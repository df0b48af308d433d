"""Where each port must be, written from the makers' pin lists and never from its constraints.

iCEBreaker: icebreaker-fpga/icebreaker-verilog-examples (icebreaker.pcf, dvi-12bit), mole99/tiny-vga
ULX3S: emard/ulx3s (doc/constraints/)
Tang Nano 9K: sipeed/TangNano-9K-example, litex-hub/litex-boards
Tang Nano 20K: sipeed/TangNano-20K-example, litex-hub/litex-boards
Basys 3: Digilent/digilent-xdc (Basys-3-Master.xdc)
Gamepad Pmod: psychogenic/gamepad-pmod
"""

Pinout = dict[str, str]  # a port's bit, or a connector's pin, and the FPGA's pin


def bus(port: str, pins: str) -> Pinout:
    """Bit 0 comes first."""
    return {f"{port}[{bit}]": pin for bit, pin in enumerate(pins.split())}


def pmod(name: str, pins: str) -> Pinout:
    numbers = (1, 2, 3, 4, 7, 8, 9, 10)
    return {f"{name} pin {n}": pin for n, pin in zip(numbers, pins.split(), strict=True)}


def numbered(name: str, pins: str) -> Pinout:
    return {f"{name}{number}": pin for number, pin in enumerate(pins.split())}


def flash(pins: str) -> Pinout:
    """CS, SCK, MOSI, MISO, WP and HOLD, with a dash for one that is not a user pin."""
    ports = ("cs_no", "sck_o", "mosi_o", "miso_i", "wp_no", "hold_no")
    pairs = zip(ports, pins.split(), strict=True)
    return {f"flash_{port}": pin for port, pin in pairs if pin != "-"}


def uart(rx: str, tx: str) -> Pinout:
    """Into the FPGA, and out of it."""
    return {"uart_rx_i": rx, "uart_tx_o": tx}


CONNECTORS = {
    **pmod("PMOD1A", "4 2 47 45 3 48 46 44"),
    **pmod("PMOD1B", "43 38 34 31 42 36 32 28"),
    **pmod("PMOD2", "27 25 21 19 26 23 20 18"),
    **numbered("gp", "B11 A10 A9 B9 A7 C8 C6"),
    **numbered("gn", "C11 A11 B10 C10 A8 B8 C7"),
    **pmod("JA", "J1 L2 J2 G2 H1 K2 H2 G3"),
    **pmod("JB", "A14 A16 B15 B16 A15 A17 C15 C16"),
    **pmod("JC", "K17 M18 N17 P18 L17 M19 P17 R18"),
}


def plugged_in(socket: str, ports: str) -> Pinout:
    """A Pmod whose pins 1 to 4 and 7 to 10 carry these ports."""
    return {port: CONNECTORS[place] for place, port in pmod(socket, ports).items()}


def pad(number: int, pins: list[str]) -> Pinout:
    """Data from bit 0, then SELECT."""
    return {**bus(f"pad{number}_i", " ".join(pins[:6])), f"pad{number}_select_o": pins[6]}


def pad_on_pmod(number: int, socket: str) -> Pinout:
    return pad(number, [CONNECTORS[f"{socket} pin {n}"] for n in (10, 9, 4, 3, 2, 1, 8)])


def gamepad_pmod(socket: str) -> Pinout:
    """Latch, clock and data."""
    return bus("gamepad_pmod_i", " ".join(CONNECTORS[f"{socket} pin {n}"] for n in (7, 8, 9)))


_ICEBREAKER_ITSELF = {
    "clk_12mhz_i": "35",
    "button_ni": "10",
    "led_red_no": "11",
    "led_green_no": "37",
    **uart("6", "9"),
    **flash("16 15 14 17 12 13"),
}
_TINY_VGA = plugged_in(
    "PMOD1A",
    "vga_red_o[1] vga_green_o[1] vga_blue_o[1] vga_vsync_no "
    "vga_red_o[0] vga_green_o[0] vga_blue_o[0] vga_hsync_no",
)

# By the constraint file's name.
PINOUTS: dict[str, Pinout] = {
    "icebreaker.pcf": {
        **_ICEBREAKER_ITSELF,
        **_TINY_VGA,
        **pad_on_pmod(1, "PMOD1B"),
        **pad_on_pmod(2, "PMOD2"),
        "audio_o": CONNECTORS["PMOD1B pin 7"],
    },
    "icebreaker-dvi.pcf": {
        **_ICEBREAKER_ITSELF,
        **plugged_in(
            "PMOD1A",
            "dvi_red_o[3] dvi_red_o[1] dvi_green_o[3] dvi_green_o[1] "
            "dvi_red_o[2] dvi_red_o[0] dvi_green_o[2] dvi_green_o[0]",
        ),
        **plugged_in(
            "PMOD1B",
            "dvi_blue_o[3] dvi_clk_o dvi_blue_o[0] dvi_hsync_no "
            "dvi_blue_o[2] dvi_blue_o[1] dvi_enable_o dvi_vsync_no",
        ),
        **pad_on_pmod(1, "PMOD2"),
        "audio_o": CONNECTORS["PMOD2 pin 7"],
    },
    "icebreaker-pmod.pcf": {
        **_ICEBREAKER_ITSELF,
        **_TINY_VGA,
        **gamepad_pmod("PMOD1B"),
        "audio_o": CONNECTORS["PMOD2 pin 7"],
    },
    "ulx3s.lpf": {
        "clk_25mhz_i": "G2",
        "button_power_ni": "D6",
        "button_fire1_i": "R1",
        "button_fire2_i": "T1",
        "button_up_i": "R18",
        "button_down_i": "V1",
        "button_left_i": "U1",
        "button_right_i": "H16",
        "switch1_i": "E8",
        "led_o": "B2",
        **bus("gpdi_o", "A16 A14 A12 A17"),  # blue, green, red, clock
        **bus("audio_left_o", "E4 D3 C3 B3"),
        **bus("audio_right_o", "A3 B5 D5 C5"),
        **bus("esp32_pulled_up_i", "L2 F1"),  # GPIO0 up to v3.1.4, and from v3.1.6
        **uart("M1", "L4"),
        **flash("R2 - W2 V2 Y2 W1"),
        **pad(1, [CONNECTORS[f"gp{n}"] for n in range(7)]),
        **pad(2, [CONNECTORS[f"gn{n}"] for n in range(7)]),
    },
    "tangnano9k.cst": {
        "clk_27mhz_i": "52",
        "button_ni": "3",
        "led_no": "10",
        **bus("tmds_p_o", "71 73 75 69"),  # blue, green, red, clock
        **bus("tmds_n_o", "70 72 74 68"),
        **uart("18", "17"),
        **flash("60 59 61 62 - -"),
        **pad(1, ["25", "26", "27", "28", "29", "30", "33"]),
        **pad(2, ["34", "40", "35", "41", "42", "51", "48"]),
        "audio_o": "49",
    },
    "tangnano20k.cst": {
        "clk_27mhz_i": "4",
        "button_i": "88",
        "led_no": "15",
        **bus("tmds_p_o", "35 37 39 33"),  # blue, green, red, clock
        **bus("tmds_n_o", "36 38 40 34"),
        "speaker_enable_o": "51",
        "i2s_data_o": "54",
        "i2s_word_select_o": "55",
        "i2s_bit_clock_o": "56",
        **uart("70", "69"),
        **flash("60 59 61 62 57 63"),
        **pad(1, ["27", "28", "29", "30", "31", "77", "73"]),
        **pad(2, ["41", "42", "48", "49", "71", "72", "74"]),
    },
    "basys3.xdc": {
        "clk_100mhz_i": "W5",
        "button_centre_i": "U18",
        "button_up_i": "T18",
        "button_left_i": "W19",
        "button_right_i": "T17",
        "button_down_i": "U17",
        "switch0_i": "V17",
        "switch1_i": "V16",
        "switch2_i": "W16",
        "switch15_i": "R2",
        "led_o": "U16",
        **bus("vga_red_o", "G19 H19 J19 N19"),
        **bus("vga_green_o", "J17 H17 G17 D17"),
        **bus("vga_blue_o", "N18 L18 K18 J18"),
        "vga_hsync_no": "P19",
        "vga_vsync_no": "R19",
        **uart("B18", "A18"),
        **gamepad_pmod("JC"),
        **flash("K19 - D18 D19 G18 F18"),
        **pad_on_pmod(1, "JA"),
        **pad_on_pmod(2, "JB"),
        "audio_o": CONNECTORS["JA pin 7"],
    },
}


def io_standard(constraints: str, pin: str) -> str | None:
    """None where the constraint format or a differential buffer leaves no choice."""
    if constraints.endswith(".pcf"):
        return None
    if constraints == "ulx3s.lpf" and pin in ("A16", "A14", "A12", "A17"):
        return "LVCMOS33D"  # which also drives the pair's other pin
    if constraints == "tangnano20k.cst" and 33 <= int(pin) <= 40:
        return None
    if constraints == "tangnano9k.cst":
        if 68 <= int(pin) <= 75:
            return None
        if 3 <= int(pin) <= 16 or int(pin) >= 79:
            return "LVCMOS18"
    return "LVCMOS33"
