"""Who came where."""

from collections.abc import Sequence
from typing import NamedTuple


class Placing(NamedTuple):
    place: int | None  # unless they had gone
    name: str
    total: int
    own: bool = False
    computer: bool = False
    left: bool = False  # by choice, rather than by staying away


def shared_places(in_order: Sequence[int]) -> list[int]:
    """Equal scores share a place, and the next skips past them: 1, 2, 2, 4."""
    first: dict[int, int] = {}
    return [first.setdefault(score, place) for place, score in enumerate(in_order, 1)]
