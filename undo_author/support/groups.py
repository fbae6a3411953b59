"""Sorting values into groups by a key."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Value = TypeVar("_Value")


def grouped(pairs: Iterable[tuple[_Key, _Value]]) -> dict[_Key, list[_Value]]:
    """The values of each key, in their order. Looking up another key adds an empty group."""
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
