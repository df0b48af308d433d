"""Reads the tables in which the manual explains coverage gaps and equivalent faults."""

import re
from pathlib import Path

PAGE = Path("docs/test-strength.md")


def table_under(heading: str, page: str) -> list[list[str]]:
    """Its rows, less the header and any row whose last cell, the reason, is empty."""
    section = page.partition(f"# {heading}\n")[2].partition("\n#")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")][2:]
    rows = [
        [cell.strip().strip("`").replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        for line in lines
    ]
    return [row for row in rows if row[-1]]
