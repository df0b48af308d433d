"""Finds which of many faults a test catches, in few runs."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def culprits(suspects: Sequence[T], fails: Callable[[Sequence[T]], bool]) -> list[T]:
    """Tries them all at once, and halves a group that fails.

    Only a run with one suspect convicts. Two that hide each other both go free, so the count can
    be too low but never too high.
    """

    def search(group: Sequence[T], known_to_fail: bool) -> list[T]:
        if len(group) <= 1:
            return list(group) if group and fails(group) else []
        if not known_to_fail and not fails(group):
            return []
        half = len(group) // 2
        found = search(group[:half], known_to_fail=False)
        return found + search(group[half:], known_to_fail=not found)

    return search(suspects, known_to_fail=False)
