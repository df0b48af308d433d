"""What each folder of sim/ may include, and that no folders of sim/ or rtl/ form a cycle."""

import re
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import PurePosixPath

Files = Mapping[str, str]  # the text of each file, by its path below sim/ or rtl/

PORTABLE = {"devices", "model", "formats", "link", "session"}
MAY_INCLUDE: dict[str, set[str]] = {
    "devices": set(),
    "model": {"devices"},
    "formats": {"devices", "model"},
    "link": {"devices", "model", "formats"},
    "session": {"devices", "model", "formats", "link"},
    "desktop/system": PORTABLE,
    "desktop/system/posix": PORTABLE | {"desktop/system"},
    "desktop/system/windows": PORTABLE | {"desktop/system"},
    "desktop/run": PORTABLE | {"desktop/system"},
    "desktop/window": PORTABLE | {"desktop/system"},
    # The last is for untraced_main.cpp, which only a POSIX system builds.
    "desktop": PORTABLE
    | {"desktop/system", "desktop/run", "desktop/window", "desktop/system/posix"},
    "web": PORTABLE,
    "view": PORTABLE | {"desktop/system", "desktop/window"},
    "baseline": set(),
}

VERILATOR = re.compile(r"verilated\w*\.h|V\w+\.(h|cpp)")  # its runtime, and what it generates
WINDOW_SYSTEM = re.compile(r"SDL.*")
STANDARD_OR_PORTABLE = re.compile(r"\w+|fmt/\w+\.h|stb_\w+\.h")
# The desktop program's shared folders may use libraries that every system has, and nothing else.
FOR_EVERY_SYSTEM = {"desktop", "desktop/system", "desktop/run", "desktop/window"}
LIBRARIES = re.compile(r"(CLI|asio)/.*")
THREADS_OR_SIGNALS = re.compile(
    "barrier|condition_variable|csignal|execution|future|latch|mutex|semaphore"
    "|shared_mutex|stop_token|thread"
)


def folder_of(path: str) -> str:
    """The model's subfolders count as the model."""
    return "model" if path.startswith("model/") else str(PurePosixPath(path).parent)


def may_include(folder: str, header: str, files: Files) -> bool:
    if header in files:
        return folder_of(header) in {folder, *MAY_INCLUDE[folder]}
    if header.endswith(".hpp") and not LIBRARIES.fullmatch(header):
        return False  # one of the project's, but not by its path below sim/
    if VERILATOR.fullmatch(header):
        return folder in {"model", "view", "baseline"}
    if WINDOW_SYSTEM.fullmatch(header):
        return folder == "desktop/window"
    if folder in FOR_EVERY_SYSTEM:
        return bool(STANDARD_OR_PORTABLE.fullmatch(header) or LIBRARIES.fullmatch(header))
    return folder not in PORTABLE or bool(
        STANDARD_OR_PORTABLE.fullmatch(header) and not THREADS_OR_SIGNALS.fullmatch(header)
    )


def wrong_includes(files: Files) -> Iterator[str]:
    for path, text in files.items():
        folder = folder_of(path)
        if folder not in MAY_INCLUDE:
            yield f"sim/{folder} is not in MAY_INCLUDE"
            continue
        for header in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', text, re.MULTILINE):
            if not may_include(folder, header, files):
                yield f"sim/{path} may not include {header}"


def rtl_dependencies(files: Files) -> dict[str, set[str]]:
    """By the packages that a folder names and the modules that it instantiates."""
    code = [
        (path.split("/")[0], re.sub(r'"(\\.|[^"\n])*"|//.*|/\*[\s\S]*?\*/', "", text))
        for path, text in files.items()
        if "/" in path and not path.startswith("boards/")
    ]
    homes = {
        name: folder
        for folder, text in code
        for name in re.findall(r"^\s*(?:module|package)\s+(\w+)", text, re.MULTILINE)
    }
    uses: dict[str, set[str]] = {folder: set() for folder, _ in code}
    for folder, text in code:
        names = re.findall(r"\b(\w+)(?=::|\s*#\s*\(|\s+\w+\s*(?:\[.*?\]\s*)?\()", text)
        uses[folder] |= {homes[name] for name in names if name in homes} - {folder}
    return uses


def cycle_in(uses: Mapping[str, set[str]]) -> list[str]:
    """Empty if there is none."""
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
