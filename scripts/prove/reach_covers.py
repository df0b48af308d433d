"""reach_covers.py FOLDER fails unless random runs reach every goal of the proof that ran there.

A goal is a `cover`, or the `if` around an `assert`: see testbench/formal/common/covers.ys.
SymbiYosys's own `mode cover` unrolls the design once for each clock, and some goals lie hundreds of
thousands of clocks from power-up.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path


def main() -> None:
    folder = Path(sys.argv[1])
    abc = shutil.which("berkeley-abc") or "yosys-abc"
    search = [abc, "-c", "read covers.aig; scleanup; source covers.abc"]
    reply = subprocess.run(search, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout
    (folder / "covers.log").write_text(reply)

    hits = re.findall(r"Output +(\d+) was asserted in frame +(\d+)", reply)
    clocks = {int(output): int(clock) for output, clock in hits}
    paths = json.loads((folder / "covers.json").read_text())["asserts"]  # one for each output
    goals = [".".join(path).replace("\\", "") for path in paths]
    if missed := [goal for output, goal in enumerate(goals) if output not in clocks]:
        sys.exit(f"may be vacuous, as no random run reached {', '.join(missed)}")
    print(f"random runs reached all {len(goals)} goals by clock {max(clocks.values()):,}")


if __name__ == "__main__":
    main()
