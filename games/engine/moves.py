"""Moves, and the two ways that one can be wrong."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.variants import VARIANTS


class MalformedMoveError(ValueError):
    """The text is not a move in any position."""


class IllegalMoveError(ValueError):
    """The move cannot be played in this position."""


class Verb(StrEnum):
    FLIP = "flip"
    DRAW = "draw"
    TAKE = "take"
    SWAP = "swap"
    DISCARD = "discard"


class Move(NamedTuple):
    verb: Verb
    slot: int | None = None

    def __str__(self) -> str:
        return str(self.verb) if self.slot is None else f"{self.verb} {self.slot}"


DRAW = Move(Verb.DRAW)
TAKE = Move(Verb.TAKE)
DISCARD = Move(Verb.DISCARD)

_SLOTS = range(max(variant.slots for variant in VARIANTS.values()))
FLIPS = tuple(Move(Verb.FLIP, slot) for slot in _SLOTS)
SWAPS = tuple(Move(Verb.SWAP, slot) for slot in _SLOTS)
DISCARDS = tuple(Move(Verb.DISCARD, slot) for slot in _SLOTS)
_BY_TEXT = {str(move): move for move in (DRAW, TAKE, DISCARD, *FLIPS, *SWAPS, *DISCARDS)}


def parse_move(text: str) -> Move:
    try:
        return _BY_TEXT[text]
    except KeyError:
        raise MalformedMoveError(f"{text!r:.30} is not a move") from None
