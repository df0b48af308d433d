"""Times and counts a stretch of frames as the difference of two runs, so that set-up cancels."""

import re
import resource
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

CLOCKS_PER_FRAME = 800 * 525


def run(command: Sequence[str]) -> str:
    """Returns what the command wrote to standard error."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"run: {' '.join(command)} failed\n{done.stderr}")
    return done.stderr


@dataclass(frozen=True)
class Stretch:
    command: Sequence[str]  # takes the number of frames to run as one more argument
    start: int
    frames: int

    def instructions_a_clock(self) -> float:
        with ThreadPoolExecutor() as pool:
            short, long = pool.map(self._instructions, (self.start, self.start + self.frames))
        return (long - short) / (self.frames * CLOCKS_PER_FRAME)

    def frames_a_second(self) -> float:
        return self.frames / (self._seconds(self.start + self.frames) - self._seconds(self.start))

    def _instructions(self, frames: int) -> int:
        counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no"]
        report = run([*counter, "--cachegrind-out-file=/dev/null", *self.command, str(frames)])
        count = re.search(r"I\s+refs:\s+([\d,]+)", report)
        if not count:
            sys.exit(f"run: cachegrind gave no count\n{report}")
        return int(count[1].replace(",", ""))

    def _seconds(self, frames: int) -> float:
        """Processor time, which other programs disturb less than they do the wall clock."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run([*self.command, str(frames)])
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
