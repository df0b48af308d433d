"""Reads what a memory holds at first: AMD's .coe, and Intel's .mif and .hex.

Each gives words by their addresses. A word may be below 0.
"""

import re
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from builder import DesignError
from builder.project import unreadable

MIF_RADIXES = {"BIN": 2, "OCT": 8, "DEC": 10, "UNS": 10, "HEX": 16}
MOST_WORDS = 1 << 26


def number_in(text: str, radix: int) -> int:
    try:
        return int(text, radix)
    except ValueError:
        raise ValueError(f"{text[:40] or 'nothing'} is no number of radix {radix}") from None


def read_coe(text: str, _width: int) -> dict[int, int]:
    """A `;` ends a setting, and makes a comment of the rest of its line."""
    text = re.sub(r";.*", ";", re.sub(r"(?m)^\s*;.*", "", text))
    radix = re.search(r"(?i)radix\s*=\s*(\d+)", text)
    words = re.search(r"(?i)(?:vector|coefdata)\s*=([^;]*)", text)
    if not words:
        raise ValueError("it has no memory_initialization_vector")
    base = int(radix[1]) if radix else 10
    return dict(enumerate(number_in(each, base) for each in re.findall(r"[^\s,]+", words[1])))


def read_mif(text: str, _width: int) -> dict[int, int]:
    text = re.sub(r"%[^%]*%|--.*", "", text.upper())
    parts = re.fullmatch(r"(.*?)\bCONTENT\s+BEGIN\b(.*?)(?:\bEND\b.*)?", text, re.DOTALL)
    if not parts:
        raise ValueError("it has no CONTENT BEGIN")
    settings = dict(re.findall(r"(\w+)\s*=\s*(\w+)", parts[1]))
    radixes = [settings.get(f"{kind}_RADIX", "HEX") for kind in ("ADDRESS", "DATA")]
    if unknown := [each for each in radixes if each not in MIF_RADIXES]:
        raise ValueError(f"{unknown[0]} is no radix")
    address_radix, data_radix = (MIF_RADIXES[each] for each in radixes)

    words: dict[int, int] = {}
    for entry in filter(str.strip, parts[2].split(";")):
        addresses, _, data = entry.partition(":")
        values = [number_in(each, data_radix) for each in data.split()]
        ends = [number_in(e.strip(), address_radix) for e in addresses.strip("[] \t\n").split("..")]
        if not values or ends[-1] >= MOST_WORDS:
            raise ValueError(f"{' '.join(entry.split())[:40]} is no address with its words")
        last = ends[1] if len(ends) > 1 else ends[0] + len(values) - 1
        words.update(zip(range(ends[0], last + 1), cycle(values)))
    return words


def read_intel_hex(text: str, width: int) -> dict[int, int]:
    """As Quartus has it: an address counts words, and a word's highest byte comes first."""
    size = -(-width // 8)
    words: dict[int, int] = {}
    base = 0
    for line in text.split():
        is_record = re.fullmatch(r":(?:[\dA-Fa-f]{2}){5,}", line)
        record = bytes.fromhex(line[1:]) if is_record else b""
        if not record or sum(record) % 256:
            raise ValueError(f"{line[:40]} is no record of Intel's HEX format")
        address, kind, data = int.from_bytes(record[1:3]), record[3], record[4:-1]
        if kind in (2, 4):
            base = int.from_bytes(data) << (4 if kind == 2 else 16)
        for at in range(0, len(data) if kind == 0 else 0, size):
            words[base + address + at // size] = int.from_bytes(data[at : at + size])
    return words


READERS: dict[str, Callable[[str, int], dict[int, int]]] = {
    ".coe": read_coe,
    ".mif": read_mif,
    ".hex": read_intel_hex,
}


def read_contents(path: Path, width: int) -> dict[int, int]:
    if cause := unreadable(path):
        raise DesignError(cause)
    if path.suffix.lower() not in READERS:
        raise DesignError(f"{path} must be one of these for this memory: {', '.join(READERS)}")
    try:
        return READERS[path.suffix.lower()](path.read_text("utf-8-sig", "replace"), width)
    except ValueError as error:
        raise DesignError(f"{path}: {error}") from None
