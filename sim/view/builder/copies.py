"""Tells the copies that people leave beside their files, such as `timing - Copy.v`."""

import re
from pathlib import Path

# What file managers add to a name, in any language, begins with a space or a bracket. The rest is
# what people add by hand.
ADDITION = re.compile(r"(?i)(.+?)([ (].*|[-_.](old|bak|backup|copy|orig)\d*)")


def without_addition(name: str) -> str:
    match = ADDITION.fullmatch(name)
    return match[1] if match else name


def originals_among(paths: list[Path]) -> dict[Path, Path]:
    """For each that is a copy of another of them, by its own name or by a folder's: that other."""
    known = set(paths)
    originals = {}
    for path in paths:
        names = [*path.parts[:-1], path.stem]
        for index, name in enumerate(names):
            plain = [*names[:index], without_addition(name), *names[index + 1 :]]
            original = Path(*plain[:-1], plain[-1] + path.suffix)
            if original != path and original in known:
                originals[path] = original
    return originals
