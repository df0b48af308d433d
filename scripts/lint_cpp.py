"""Runs clang-tidy on the compile units that hold the named files, one unit a processor.

The build merges a target's files into one unit, and linting that is several times quicker than
linting them one by one. Headers are checked through the units that include them.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build")
COMMANDS = BUILD / "tidy/compile_commands.json"
# clang-tidy can use neither a header that GCC has precompiled, nor GCC's tuning parameters.
FOR_GCC_ALONE = re.compile(r' -include ("[^"]*|\S*)cmake_pch\.hxx"?| --param=\S+')


def sources_in(unit: Path) -> set[Path]:
    if unit.parent.name != "Unity":
        return {unit}
    return set(map(Path, re.findall(r'#include "(.*)"', unit.read_text())))


def passes(unit: Path) -> bool:
    command = ["clang-tidy", "-p", str(COMMANDS.parent), "--quiet", str(unit)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout, done.stderr, end="", flush=True)
    return done.returncode == 0


def main() -> None:
    wanted = {Path(name).resolve() for name in sys.argv[1:] if name.endswith(".cpp")}
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    for entry in entries:
        entry["command"] = FOR_GCC_ALONE.sub("", entry["command"])
    COMMANDS.parent.mkdir(exist_ok=True)
    COMMANDS.write_text(json.dumps(entries))

    all_units = (Path(entry["file"]) for entry in entries)
    units = {unit for unit in all_units if sources_in(unit) & wanted}
    if unbuilt := wanted.difference(*map(sources_in, units)):
        sys.exit(f"run: no CMake target compiles {min(unbuilt)}, so it cannot be linted")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, sorted(units)))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
