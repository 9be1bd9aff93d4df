"""Moves, and which of them may be made when. Nothing here depends on a hidden card."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.engine.variants import VARIANTS, Variant


class MalformedMoveError(ValueError):
    """The text is not a move in any position."""


class IllegalMoveError(ValueError):
    """The move cannot be played in this position."""


class Phase(StrEnum):
    SETUP = "setup"
    DRAW = "draw"
    PLACE = "place"
    OVER = "over"


class Source(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"


class Verb(StrEnum):
    FLIP = "flip"
    DRAW = "draw"
    TAKE = "take"
    SWAP = "swap"
    DISCARD = "discard"
    KNOCK = "knock"


class Move(NamedTuple):
    verb: Verb
    slot: int | None = None

    def __str__(self) -> str:
        return str(self.verb) if self.slot is None else f"{self.verb} {self.slot}"


DRAW = Move(Verb.DRAW)
TAKE = Move(Verb.TAKE)
DISCARD = Move(Verb.DISCARD)
KNOCK = Move(Verb.KNOCK)

_SLOTS = range(max(variant.slots for variant in VARIANTS.values()))
FLIPS = tuple(Move(Verb.FLIP, slot) for slot in _SLOTS)
SWAPS = tuple(Move(Verb.SWAP, slot) for slot in _SLOTS)
DISCARDS = tuple(Move(Verb.DISCARD, slot) for slot in _SLOTS)
_BY_TEXT = {str(move): move for move in (DRAW, TAKE, DISCARD, KNOCK, *FLIPS, *SWAPS, *DISCARDS)}


def parse_move(text: str) -> Move:
    try:
        return _BY_TEXT[text]
    except KeyError:
        raise MalformedMoveError(f"{text!r:.30} is not a move") from None


def moves_for(
    variant: Variant, phase: Phase, source: Source | None, face_down: Sequence[int], out: int | None
) -> tuple[Move, ...]:
    if phase is Phase.DRAW:
        return (DRAW, TAKE, KNOCK) if variant.played_face_down and out is None else (DRAW, TAKE)
    if phase is Phase.SETUP:
        return tuple(FLIPS[slot] for slot in face_down)
    if phase is Phase.OVER:
        return ()
    swaps = SWAPS[: variant.slots]
    if source is Source.DISCARD:
        return swaps
    if not variant.chooses_flip or (variant.must_flip and len(face_down) <= 1):
        return *swaps, DISCARD
    with_a_flip = (*swaps, *(DISCARDS[slot] for slot in face_down))
    return (*with_a_flip, DISCARD) if variant.may_flip else with_a_flip


def slot_played(variant: Variant, move: Move, face_down: Sequence[int]) -> int | None:
    """The slot that a move puts a card in or turns up, if any."""
    if move == DISCARD and variant.must_flip and not variant.chooses_flip:
        return face_down[0]
    return move.slot
