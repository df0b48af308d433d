"""Wires a Tiny Tapeout design by the labels in its info.yaml, or else as its usual Pmods are."""

from builder.design import Design
from builder.ports import BUTTONS, COLOURS, OUTPUTS, input_roles, output_roles, role_of, words_of

TINY_TAPEOUT = {"clock": "clk", "reset": "!rst_n", "enable": "ena", "switches": "ui_in"}
# The Tiny VGA Pmod's labels for uo_out[0] to uo_out[7].
TINY_VGA = ("R1", "G1", "B1", "vsync", "R0", "G0", "B0", "hsync")


def is_tiny_tapeout(design: Design) -> bool:
    return {"ui_in", "uo_out", "uio_out"} <= {each.name for each in design.signals}


def tiny_tapeout_roles(design: Design, taken: set[str]) -> dict[str, str]:
    """The Tiny VGA Pmod, unless info.yaml gives each pin of the picture a label of its own."""

    def labels(bus: str, port: str) -> dict[str, str]:
        pins = {f"{port}[{bit}]": design.pinout.get(f"{bus}[{bit}]", "") for bit in range(8)}
        return {pin: label for pin, label in pins.items() if label and pin not in taken}

    outputs = labels("uo", "uo_out")
    video = output_roles(outputs | labels("uio", "uio_out"))
    colours = [label for label in outputs.values() if role_of(label, OUTPUTS) in COLOURS]
    if not {"hsync", "vsync", *COLOURS} <= video.keys() or len(set(colours)) < len(colours):
        pins = {f"uo_out[{bit}]": label for bit, label in enumerate(TINY_VGA)}
        video = output_roles({pin: label for pin, label in pins.items() if pin not in taken})

    labelled = input_roles(labels("ui", "ui_in"))
    buttons = {role: pin for role, pin in labelled.items() if role.rstrip("2") in BUTTONS}
    if design.has_gamepad:
        buttons = {"pmod": "ui_in[6:4]"}
    buttons = buttons or {button: f"ui_in[{bit}]" for bit, button in enumerate(BUTTONS)}
    spare = (outputs | labels("uio", "uio_out")).items()
    sound = [pin for pin, label in spare if not {"audio", "sound"}.isdisjoint(words_of(label))]
    return TINY_TAPEOUT | video | {"audio": sound[0] if sound else "uio_out[7]"} | buttons
