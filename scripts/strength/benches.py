"""Builds the RTL's benches in a copy of the project, and runs their tests one at a time."""

import json
import os
import resource
import signal
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

# These test C++, or RTL that is not the game's.
HARNESS_FOLDERS = {"course", "desktop", "devices", "formats", "session", "view", "web"}
PACKAGE_HASHES = Path("sim/model/rtl_types.md5")
JOBS = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)


@dataclass(frozen=True)
class Test:
    name: str
    bench: str
    folder: str  # the name of the one that holds its CMakeLists.txt
    command: tuple[str, ...]
    in_short_tier: bool
    tier: str = "all"  # that it is run in


@dataclass(frozen=True)
class Outcome:
    passed: bool
    cpu_seconds: float


def project_files(root: Path) -> set[Path]:
    tops = [top for top in root.iterdir() if not top.name.startswith(("build", "."))]
    paths = [path for top in tops for path in (top, *top.rglob("*"))]
    return {path.relative_to(root) for path in paths if path.is_file()}


def copy_project(copy: Path, changed: Mapping[Path, bytes]) -> None:
    """Leaves unchanged files alone, so that they are not built again."""
    files = {path: path.read_bytes() for path in project_files(Path())} | dict(changed)
    # The changes leave the packages' types alone, so their hashes are not to be checked.
    files[PACKAGE_HASHES] = b""
    for path, content in files.items():
        target = copy / path
        if not target.exists() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
    for path in project_files(copy) - files.keys():
        (copy / path).unlink()


def cmake(*arguments: str | Path) -> None:
    if subprocess.run(["cmake", *arguments], check=False).returncode != 0:
        raise SystemExit("the benches did not build")


def listed_tests(build: Path) -> list[Test]:
    """A bench that is not built yet has the one test BENCH_test_NOT_BUILT."""
    listing = subprocess.check_output(["ctest", "--test-dir", build, "--show-only=json-v1"])
    benches = (build / "benches.txt").read_text().split()
    tests = []
    for test in json.loads(listing)["tests"]:
        properties = {each["name"]: each["value"] for each in test["properties"]}
        folder = Path(properties["WORKING_DIRECTORY"]).name
        bench = test["name"].removesuffix("_test_NOT_BUILT").split(":")[0]
        if bench in benches and folder not in HARNESS_FOLDERS:
            command = tuple(test.get("command", ()))
            in_short_tier = bench in properties.get("LABELS", ())
            tests.append(Test(test["name"], bench, folder, command, in_short_tier))
    return tests


def build_tests(copy: Path, only: list[str], *settings: str) -> list[Test]:
    """Of the named benches, or of all that test the RTL."""
    build = copy / "build"
    venv = f"-DMAZERUNNER_VENV={Path('build/venv').absolute()}"
    cmake("-S", copy, "--preset", "default", "--log-level=WARNING", venv, *settings)
    benches = {test.bench for test in listed_tests(build)}
    if unknown := set(only) - benches:
        raise SystemExit(f"no bench of the RTL is called {min(unknown)}; see ./run test --list")
    benches = set(only) or benches
    targets = [f"{bench}_test" for bench in sorted(benches)]
    cmake("--build", build, "--parallel", str(JOBS), "--target", *targets)
    return [test for test in listed_tests(build) if test.bench in benches]


def run(test: Test, environment: Mapping[str, str], cpu_limit: float = 0) -> Outcome:
    """Stops at the first failed check. The limit is on CPU time, so a busy host changes nothing."""

    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, cpu_limit)  # outlives exec; 0 is no limit

    with subprocess.Popen(
        [*test.command, "--gtest_break_on_failure"],
        preexec_fn=set_limits,
        cwd=Path(test.command[0]).parent,
        env={**os.environ, **environment, "MAZERUNNER_TIER": test.tier},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return Outcome(process.returncode == 0, usage.ru_utime + usage.ru_stime)
