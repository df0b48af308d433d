"""Puts a seeded sample of one-line faults into the RTL, and counts those that the benches catch."""

import argparse
import hashlib
import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from threading import Lock

from strength.benches import JOBS, Test, build_tests, copy_project, run
from strength.explanations import FILE, read_explanations
from strength.faults import Fault, all_faults, sample
from strength.search import culprits
from strength.switches import variable, with_switches

COPY = Path("build/mutate")
REQUIRED_PERCENT = {"short": 93, "all": 95}
LONGEST_TEST_SECONDS = 120

# For a folder of rtl/, the folders of testbench/ to try first. It affects only the time taken.
LIKELY_FOLDERS = {
    "common": {"common"},
    "maze": {"reference"},
    "game": {"reference", "lasso"},
    "storage": {"storage"},
    "status": {"model", "reference"},
    "input": {"input"},
    "link": {"link"},
    "screens": {"screens", "video"},
    "video": {"screens", "video"},
    "sound": {"sound"},
}


@cache
def fingerprint(program: str) -> str:
    return hashlib.sha256(Path(program).read_bytes()).hexdigest()[:16]


class Campaign:
    """What is known so far. It is saved after each catch, for --survivors."""

    def __init__(self, resume: bool) -> None:
        self.path = COPY / "build/results.json"
        saved = json.loads(self.path.read_text()) if resume and self.path.exists() else {}
        self.caught_by: dict[str, str] = saved.get("caught_by", {})
        self.caught_in_short: list[str] = saved.get("caught_in_short", [])
        self.seconds: dict[str, float] = saved.get("seconds", {})  # with every fault off
        self.missed: dict[str, list[str]] = saved.get("missed", {})
        self.lock = Lock()

    @staticmethod
    def key(test: Test) -> str:
        return f"{test.name} in {fingerprint(test.command[0])}, tier {test.tier}"

    def save(self) -> None:
        fields = ("caught_by", "caught_in_short", "seconds", "missed")
        state = {field: getattr(self, field) for field in fields}
        draft = self.path.with_suffix(".new")
        draft.write_text(json.dumps(state, indent=1))
        draft.replace(self.path)

    def check_without_faults(self, test: Test) -> None:
        if self.key(test) in self.seconds:
            return
        outcome = run(test, {})
        if not outcome.passed:
            sys.exit(f"'{test.name}' fails with every fault switched off")
        with self.lock:
            self.seconds[self.key(test)] = outcome.cpu_seconds
            self.save()

    def fails(self, test: Test, faults: Sequence[Fault]) -> bool:
        switches = {variable(fault): "1" for fault in faults}
        # Most tests pass with the few faults that the short tier leaves, and need no other run.
        if self.key(test) not in self.seconds and run(test, switches, LONGEST_TEST_SECONDS).passed:
            return False
        self.check_without_faults(test)
        # A lone fault gets ample time before it counts as a hang. A group is only halved for it.
        usual = self.seconds[self.key(test)]
        hang = 5 * usual + 0.5 if len(faults) == 1 else 2 * usual + 0.05
        return not run(test, switches, hang).passed

    def try_test(self, test: Test, faults: list[Fault]) -> None:
        with self.lock:
            missed = self.missed.setdefault(self.key(test), [])
            settled = {*(self.caught_in_short if test.tier == "short" else self.caught_by), *missed}
        suspects = [fault for fault in faults if fault.name not in settled]
        caught = culprits(suspects, partial(self.fails, test))
        with self.lock:
            missed += [fault.name for fault in suspects if fault not in caught]
            for fault in caught:
                self.caught_by[fault.name] = test.name
                if test.tier == "short":
                    self.caught_in_short.append(fault.name)
                print(f"caught {fault}  [{test.name}]", flush=True)
            self.save()

    def try_short_tier(self, faults: list[Fault], tests: list[Test]) -> None:
        """Quick and likely tests come first, so that few faults are left for the rest."""
        tests = [replace(test, tier="short") for test in tests if test.in_short_tier]
        by_folder = defaultdict(list)
        for fault in faults:
            by_folder[fault.file.parts[1]].append(fault)

        def try_likely_tests(folder: str) -> None:
            for test in tests:
                if test.folder in LIKELY_FOLDERS.get(folder, ()):
                    self.try_test(test, by_folder[folder])

        with ThreadPoolExecutor(JOBS) as pool:
            list(pool.map(self.check_without_faults, tests))
            tests = sorted(tests, key=lambda test: self.seconds[self.key(test)])
            list(pool.map(try_likely_tests, by_folder))
            list(pool.map(partial(self.try_test, faults=faults), tests))

    def try_all(self, faults: list[Fault], tests: list[Test]) -> None:
        """For the faults that the short tier has missed."""
        with ThreadPoolExecutor(JOBS) as pool:
            list(pool.map(partial(self.try_test, faults=faults), tests))


def verdict(
    tier: str, faults: list[Fault], caught_by: dict[str, str], equivalent: set[str]
) -> str | None:
    """Prints the figures, and returns what is wrong with them."""
    print(f"\nTier {tier}:")
    survivors = [fault for fault in faults if fault.name not in caught_by]
    for fault in survivors:
        print("equivalent" if fault.name in equivalent else "SURVIVED  ", fault)
    caught = len(faults) - len(survivors)
    real = len(faults) - sum(fault.name in equivalent for fault in survivors)
    print(f"caught {caught} of all {len(faults)} faults: {caught / len(faults):.1%}")
    print(f"caught {caught} of the {real} that are not equivalent: {caught / max(real, 1):.1%}")
    if wrong := equivalent & caught_by.keys():
        return f"{FILE} calls {min(wrong)} equivalent, but '{caught_by[min(wrong)]}' catches it"
    if 100 * caught < REQUIRED_PERCENT[tier] * real:
        return f"tier {tier} caught fewer than {REQUIRED_PERCENT[tier]}%"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run mutate", description=__doc__)
    parser.add_argument("benches", nargs="*", metavar="BENCH", help="try only these")
    parser.add_argument("--seed", type=int, default=1, help="of the sample (default 1)")
    parser.add_argument("--count", type=int, default=220, help="of faults (default 220)")
    parser.add_argument("--survivors", action="store_true", help="keep the last run's catches")
    parser.add_argument("--short", action="store_true", help="stop after the short tier")
    parser.add_argument("--list", action="store_true", help="print the sample and stop")
    options = parser.parse_args()
    if options.count < 1:
        parser.error("--count must be 1 or more")

    equivalent = read_explanations().equivalent
    possible = all_faults()
    faults = sample(possible, options.seed, options.count)
    print(f"{len(faults)} of {len(possible)} possible faults, by seed {options.seed}", flush=True)
    for name in sorted(equivalent - {fault.name for fault in possible}):
        print(f"no such fault in this RTL, though {FILE} lists it: {name}")
    if options.list:
        print(*faults, sep="\n")
        return

    copy_project(COPY, with_switches(faults, COPY))
    campaign = Campaign(resume=options.survivors)
    tests = build_tests(COPY, options.benches)
    campaign.try_short_tier(faults, tests)
    caught_in_short = {name: campaign.caught_by[name] for name in campaign.caught_in_short}
    complaints = [verdict("short", faults, caught_in_short, equivalent)]
    if not options.short:
        sys.stdout.flush()
        campaign.try_all(faults, tests)
        complaints.append(verdict("all", faults, campaign.caught_by, equivalent))
    sys.exit("; ".join(filter(None, complaints)) or None)


if __name__ == "__main__":
    main()
