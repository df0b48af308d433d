"""How the builder's two programs start and end."""

import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from builder import DesignError
from builder.scratch import Scratch
from builder.tools import say


def exit_with(work: Callable[[Scratch], int | None]) -> None:
    """Gives `work` a temporary folder, and exits with its status, or with 2 after a fault."""
    # A plain kill and a closed terminal end it as Ctrl-C does, unless it runs under nohup.
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory(prefix="mazerunner-view-") as scratch:
            os.environ["TMPDIR"] = scratch  # for what a compiler leaves when it is stopped
            sys.exit(work(Scratch(Path(scratch))))
    except (DesignError, OSError) as error:
        say(error)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
