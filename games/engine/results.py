"""Totals, and who came where."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from games.engine.variants import Variant

Scores = tuple[int, ...]  # by seat


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class MatchScore(NamedTuple):
    """How a match stands as a hole is dealt."""

    totals: Scores
    holes_left: int  # after this one
    allowances: Scores = ()  # for the holes up to this one. Later ones only make up for skill
    leavers: tuple[int, ...] = ()  # seats whose people have left, and which cannot win


def add_up(scorecard: Sequence[Sequence[int]], seats: int) -> Scores:
    return tuple(map(sum, zip((0,) * seats, *scorecard, strict=True)))


def reaches_target(variant: Variant, totals: Sequence[int]) -> bool:
    """Whether these totals end a match before its last hole."""
    return variant.target is not None and max(totals) >= variant.target


def result(totals: Sequence[int], seat: int) -> Result:
    """The lowest total wins. Sharing it is a draw."""
    if totals[seat] > min(totals):
        return Result.LOST
    return Result.WON if totals.count(totals[seat]) == 1 else Result.DRAWN


def result_among(staying: Collection[int], totals: Scores, seat: int) -> Result:
    """Cards that the computer played for someone who had gone win nothing."""
    return result([totals[seat], *(totals[other] for other in staying if other != seat)], 0)


def rival_total(totals: Scores, seat: int, staying: Collection[int] = ()) -> int:
    """The lowest of the other seats' totals: of those `staying`, if there are any."""
    others = [other for other in range(len(totals)) if other != seat]
    return min(totals[other] for other in [other for other in others if other in staying] or others)


def shared_places(in_order: Sequence[int]) -> list[int]:
    """Equal scores share a place, and the next skips past them: 1, 2, 2, 4."""
    first: dict[int, int] = {}
    return [first.setdefault(score, place) for place, score in enumerate(in_order, 1)]
