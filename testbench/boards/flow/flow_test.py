"""The parts of the FPGA flow that need no FPGA tools, and the files that must agree."""

import json
import os
import re
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

from flow import bitstream, fusesoc, gowin_ram, pins, refresh, summary, synthesis, tools
from flow.boards import BOARDS, ROOT
from flow.summary import Summary
from flow.tools import FlowError

BASYS3, ICEBREAKER, TANGNANO9K = BOARDS["basys3"], BOARDS["icebreaker"], BOARDS["tangnano9k"]


class FilesThatMustAgree(unittest.TestCase):
    def test_the_fusesoc_core_lists_the_sources_and_the_boards(self) -> None:
        self.assertEqual(refresh.CORE_FILE.read_text(), fusesoc.core_file(), "./run refresh")
        for path, text in fusesoc.part_files().items():
            self.assertEqual((refresh.ROOT / path).read_text(), text, "./run refresh")

    def test_the_manual_lists_the_boards_as_they_are_described(self) -> None:
        manual = refresh.MANUAL.read_text()
        self.assertEqual(manual, refresh.with_boards(manual), "./run refresh")

    def test_the_rtl_has_no_array_query_which_vivado_does_not_support(self) -> None:
        query = r"\$(?:left|right|low|high|increment|size|(?:unpacked_)?dimensions)\b"
        for source in BASYS3.sources():
            self.assertEqual(re.findall(query, (ROOT / source).read_text()), [], source)


class Limits(unittest.TestCase):
    GOOD = Summary(
        cells=5050,
        block_rams=30,
        fmax={"pixel": 30.1, "system": 9},
        constraints={"pixel": 30, "system": 1},
    )

    def shortfalls(self, **changes: Any) -> list[str]:
        return summary.shortfalls(ICEBREAKER, replace(self.GOOD, **changes))

    def test_a_build_at_the_limits_passes(self) -> None:
        self.assertEqual(self.shortfalls(), [])

    def test_each_way_to_fall_short_is_named(self) -> None:
        for complaint, change in {
            "5,051 cells are over the budget of 5,050": {"cells": 5051},
            "the pixel clock reaches 29.90 MHz, not 30.00": {"fmax": {"pixel": 29.9, "system": 9}},
            "the pixel clock is not constrained to 30 MHz": {
                "constraints": {"pixel": 12, "system": 1}
            },
            "unexpected clock vsync": {"fmax": {**self.GOOD.fmax, "vsync": 200}},
        }.items():
            self.assertEqual(self.shortfalls(**change), [complaint])

    def test_paths_between_clocks_and_to_the_pins(self) -> None:
        def path(start: str, end: str, *delays: float) -> dict[str, Any]:
            return {"from": start, "to": end, "path": [{"delay": delay} for delay in delays]}

        usage = {"used": 1, "available": 2}
        report = {
            "utilization": {"ICESTORM_LC": usage, "ICESTORM_RAM": usage},
            "fmax": {},
            "critical_paths": [
                path("posedge clk_sys", "posedge clk_sys", 500),
                path("posedge clk_sys", "posedge $glbnet$clk_pix", 30, 9),
                path("posedge clk_pix", "<async>", 10, 3.5),
                path("negedge clk_pix", "<async>", 1),
                path("<async>", "<async>", 1),
            ],
        }
        self.assertEqual(
            self.shortfalls(paths=summary.from_report(ICEBREAKER, report).paths),
            [
                "a path from pixel to pins takes 13.5 ns, over 13",
                "unexpected path from pins to pins",
            ],
        )

    def test_each_way_for_ports_and_pins_to_differ(self) -> None:
        self.assertEqual(
            pins.mismatches(["a", "b", "c"], [("b", "1"), ("b", "2"), ("c", "3"), ("d", "3")]),
            [
                "port a has no pin",
                "d has a pin but is not a port",
                "port b is placed 2 times",
                "pin 3 is used 2 times",
            ],
        )

    def test_each_way_for_nextpnr_to_ignore_a_constraint(self) -> None:
        reasons = [
            "ignoring unsupported LPF command 'IOBUFF' (on line 3)",
            "IOBUF 'led_o' attribute 'PULMODE' is not recognised (on line 4)",
            "Invalid constraint: IO_LOK",
            "get_nets argument 'clk_serial' matched no objects.",
        ]
        log = "".join(f"Warning:  {reason}\n" for reason in reasons) + (
            "Warning: Failed to route net 'a' using dedicated routing.\n"
            "Info: Cell O_psram_ck[0] not found\n"
            "Info: Cell u_divider not found\n"
        )
        self.assertEqual(
            pins.ignored_constraints(log, 'INS_LOC "u_divider" TOPSIDE[0];'),
            [*reasons, "u_divider not found"],
        )

    def test_refresh_replaces_adds_keeps_and_drops_rows_of_one_table(self) -> None:
        head = "| `new` | other |\n\n| Build |\n|---|\n"
        cells = {"added": ["1"], "new": refresh.figures(self.GOOD)}
        manual = head + "| `new` | 2 |\n| `gone` | 3 |\n| `kept` | 4 |\n\nText"
        self.assertEqual(
            refresh.with_rows(manual, "| Build |", cells, ["added", "kept", "new", "unbuilt"]),
            head + "| `added` | 1 |\n| `kept` | 4 |\n| `new` | 5,050 | 30 | 30.1 MHz |\n\nText",
        )


def netlist_with(kind: str, parameters: dict[str, str], **nets: int | str) -> dict[str, Any]:
    connections = {port: [net] for port, net in nets.items()}
    cell = {"type": kind, "parameters": parameters, "connections": connections}
    return {"modules": {"top": {"cells": {"font": cell}}}}


class Tools(unittest.TestCase):
    def test_new_enough_tools_on_path_are_used_but_never_a_gowin_packer(self) -> None:
        with mock.patch("shutil.which"), mock.patch.object(tools, "version_of") as version:
            version.return_value = (99, 0)
            pinned = [each.pins for each in tools.TOOLSETS if not tools.is_on_path(each)]
        self.assertEqual(pinned, ["gowin"])


class GowinBlockRam(unittest.TestCase):
    def test_each_output_enable_follows_its_read_ports_clock_enable(self) -> None:
        for kinds, enables, followers in (
            ("SP SPX9 pROM pROMX9", {"CE": 5}, {"OCE": 5}),
            ("SDPB SDPX9B", {"CEA": 5, "CEB": 6}, {"OCE": 6}),
            ("DPB DPX9B", {"CEA": 5, "CEB": 6}, {"OCEA": 5, "OCEB": 6}),
        ):
            for kind in kinds.split():
                with self.subTest(kind):
                    netlist = netlist_with(kind, {}, **enables, **dict.fromkeys(followers, "1"))
                    self.assertRaisesRegex(FlowError, "RAM font has an", gowin_ram.check, netlist)
                    gowin_ram.connect_output_enables(netlist)
                    self.assertEqual(netlist, netlist_with(kind, {}, **enables, **followers))
                    gowin_ram.check(netlist)

    def test_an_output_register_keeps_its_own_enable(self) -> None:
        netlist = netlist_with("SP", {"READ_MODE": "1"}, CE=5, OCE=6)
        gowin_ram.connect_output_enables(netlist)
        self.assertEqual(netlist, netlist_with("SP", {"READ_MODE": "1"}, CE=5, OCE=6))

    def test_an_unknown_kind_of_ram_is_refused(self) -> None:
        with self.assertRaisesRegex(FlowError, "font is a SDP36KE"):
            gowin_ram.check(netlist_with("SDP36KE", {}, CEB=5, OCE="1"))


class Products(unittest.TestCase):
    """In a scratch project, with a stand-in for the tools."""

    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for module in (bitstream, synthesis):
            self.enterContext(mock.patch.object(module, "ROOT", self.root))
        self.tool = self.enterContext(mock.patch("flow.tools.run"))

    def write(self, path: Path, text: str = "") -> Path:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)
        return self.root / path

    def test_a_gowin_netlist_with_an_output_enable_tied_high_is_not_placed(self) -> None:
        netlist = netlist_with("SP", {"READ_MODE": "0"}, CE=5, OCE="1")
        self.write(synthesis.netlist_of(TANGNANO9K), json.dumps(netlist))
        with self.assertRaisesRegex(FlowError, "OCE that does not follow its CE"):
            bitstream.place_and_route(TANGNANO9K)
        self.tool.assert_not_called()

    def test_a_change_to_the_flow_or_its_tools_outdates_a_bitstream(self) -> None:
        os.utime(self.write(ICEBREAKER.bitstream), (100, 100))
        for name in ("rtl/a/b.sv", "rtl/a/b.toml", "scripts/flow/a.py", "scripts/requirements/a"):
            for changed, fresh in ((101, False), (99, True)):
                os.utime(self.write(Path(name)), (changed, changed))
                self.assertEqual(synthesis.is_fresh(ICEBREAKER.bitstream), fresh, name)
