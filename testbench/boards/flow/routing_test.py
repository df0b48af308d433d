"""What the flow does when a placement cannot be routed."""

import unittest
from unittest import mock

from flow import bitstream
from flow.boards import BOARDS
from flow.tools import FlowError

NO_ROUTE = FlowError("nextpnr-himbaechel failed; see its log\n  ERROR: Routing design failed.")


class Seeds(unittest.TestCase):
    def route(self, board, *outcomes):
        self.tool = self.enterContext(
            mock.patch.object(bitstream, "place_and_route", side_effect=outcomes)
        )
        return bitstream.route_with_some_seed(BOARDS[board])

    def seeds(self):
        return [call.args[0].seed for call in self.tool.call_args_list]

    def test_a_gowin_gets_the_next_seed(self):
        self.assertEqual(self.route("tangnano20k", NO_ROUTE, "routed"), "routed")
        self.assertEqual(self.seeds(), [1, 2])

    def test_it_gives_up_after_three(self):
        self.assertRaises(FlowError, self.route, "tangnano20k", *[NO_ROUTE] * 4)
        self.assertEqual(self.seeds(), [1, 2, 3])

    def test_no_other_failure_is_tried_again(self):
        for board, error in (("tangnano20k", FlowError("too slow")), ("icebreaker", NO_ROUTE)):
            self.assertRaises(FlowError, self.route, board, error, "routed")
            self.assertEqual(self.seeds(), [1])
