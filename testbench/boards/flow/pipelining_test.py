"""Pipelining changes nothing at a design's outputs but their time, on seeded random netlists."""

import copy
import random
import unittest
from functools import cache

from flow import pipelining

CLOCK, INPUTS = 2, [3, 4, 5]


def cell(kind, output, **inputs):
    ports = {port: [bit] for port, bit in (inputs | output).items()}
    ways = dict.fromkeys(inputs, "input") | dict.fromkeys(output, "output")
    return {"type": kind, "connections": ports, "port_directions": ways}


def random_design(seed):
    """A machine of eight registers, and long chains of logic and registers that lead from it."""
    draw = random.Random(seed)
    state = list(range(6, 14))
    bits, cells = [*INPUTS, *state], []
    for out in range(14, 200):
        a, b, c = bits[-1], draw.choice(bits), draw.choice([*bits, "0", "1"])
        kind = draw.choices(["SB_LUT4", "SB_CARRY", "SB_DFF", "SB_DFFE"], [40, 4, 2, out < 100])[0]
        if kind == "SB_LUT4":
            # Each output depends on the first input, or a long chain would settle to a constant.
            cells.append(
                cell(kind, {"O": out}, I0=a, I1=b, I2=c, I3="0") | {"table": draw.getrandbits(4)}
            )
        elif kind == "SB_CARRY":
            cells.append(cell(kind, {"CO": out}, I0=a, I1=b, CI=c))
        else:
            enable = {"E": b} if kind == "SB_DFFE" else {}
            cells.append(cell(kind, {"Q": out}, C=CLOCK, D=a, **enable))
        bits.append(out)
    cells += [cell("SB_DFF", {"Q": bit}, C=CLOCK, D=draw.choice(bits[:40])) for bit in state]
    outputs = {"direction": "output", "bits": [bits[-1], *draw.sample(bits, 5), "1"]}
    return {
        "cells": dict(enumerate(cells)),
        "ports": {"clk_i": {"direction": "input", "bits": [CLOCK]}, "rgb_o": outputs},
        "netnames": {"all": {"bits": bits}, "rgb_o": {"bits": outputs["bits"]}},
    }


def drivers_in(module):
    cells = module["cells"].values()
    return {bit: each for each in cells for bit in pipelining.bits_of(each, "output")}


def simulate(module, clocks):
    """The outputs in each clock, for random inputs."""
    draw = random.Random(0)
    drivers = drivers_in(module)
    held = {bit: 0 for bit, each in drivers.items() if "DFF" in each["type"]}
    for _ in range(clocks):
        known = held | {bit: draw.getrandbits(1) for bit in INPUTS} | {"0": 0, "1": 1, CLOCK: 0}

        def inputs_of(each):
            return [value(bit) for bit in pipelining.bits_of(each, "input")]

        @cache
        def value(bit, known=known):
            if bit in known:
                return known[bit]
            a, b, c, *_ = inputs_of(each := drivers[bit])
            return a ^ each["table"] >> 2 * b + c & 1 if "table" in each else int(a + b + c > 1)

        yield [value(bit) for bit in module["ports"]["rgb_o"]["bits"]]
        taken = {bit: inputs_of(drivers[bit])[1:] for bit in held}
        held = {bit: data if all(enable) else held[bit] for bit, (data, *enable) in taken.items()}


def longest_path_to_outputs(module):
    """Also through the registers that only lead there."""
    drivers = drivers_in(module)

    @cache
    def delay(bit):
        each = drivers.get(bit, {"type": ""})
        delays = pipelining.DELAYS.get(each["type"], {})
        return max(
            (own + delay(each["connections"][port][0]) for port, own in delays.items()), default=0
        )

    added = (each for name, each in module["cells"].items() if isinstance(name, str))
    ends = [bit for each in added for bit in pipelining.bits_of(each, "input")]
    return max(map(delay, [*ends, *module["ports"]["rgb_o"]["bits"]]))


class RandomNetlists(unittest.TestCase):
    def test_the_outputs_are_the_same_but_later_and_no_path_to_them_is_long(self):
        for seed in range(20):
            with self.subTest(seed):
                design = random_design(seed)
                pipelined = copy.deepcopy(design)
                stages = pipelining.delay_outputs(pipelined)
                self.assertGreater(stages, 1)
                settled = 30  # the added registers have no first values of the design's
                expected = list(simulate(design, 60))[settled:]
                self.assertEqual(
                    list(simulate(pipelined, 60 + stages))[settled + stages :], expected
                )
                self.assertGreater(len(set(map(tuple, expected))), 1)
                self.assertLess(longest_path_to_outputs(pipelined), pipelining.STAGE_DELAY + 4)
