"""Which net serves which table."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from games.bots.patterns import RULES_REMEMBERED
from games.engine.variants import NINE, SIX, Variant

# The most played tables each have a net of their own, which knows their ranks by name.
OWN_NETS = {(SIX, 2): "six-2", (SIX, 3): "six-3", (SIX, 4): "six-4", (NINE, 2): "nine-2"}
# The others are general: each is told the rules, and serves every table with one shape of grid.
TWO_ROWS, THREE_ROWS, CROSSING_LINES = "two-rows", "three-rows", "crossing-lines"
FACE_DOWN, FACE_DOWN_PAIRS = "face-down", "face-down-pairs"
# Those two judge a move as if the others played perfectly, which the review needs. When to knock depends so
# much on the others that Pro plays by a second net for each, which expects people's habits.
PLAYING = "-playing"

# A general net has places for the mover, a lone opponent, the next seat, three more and the previous seat.
_PLACES = {2: (0, 1), 3: (0, 2, 6), 4: (0, 2, 3, 6), 5: (0, 2, 3, 4, 6), 6: (0, 2, 3, 4, 5, 6)}
_GENERAL_PLACES = 7


class NetLayout(NamedTuple):
    """The net that serves a table, and where that table's seats stand in it."""

    net: str
    general: bool
    places: tuple[int, ...]  # of each seat, counted from the mover, among the net's inputs and outputs
    place_count: int


@lru_cache(maxsize=RULES_REMEMBERED)
def net_layout(variant: Variant, seats: int) -> NetLayout:
    # A target ends a match, and changes nothing in a hole.
    if own := OWN_NETS.get((replace(variant, target=None), seats)):
        return NetLayout(own, False, tuple(range(seats)), seats)
    return NetLayout(_general_net(variant), True, _PLACES[seats], _GENERAL_PLACES)


def playing_net(variant: Variant, seats: int) -> str:
    return net_layout(variant, seats).net + PLAYING * variant.played_face_down


def _general_net(variant: Variant) -> str:
    if variant.played_face_down:
        return FACE_DOWN if variant.lines == "none" else FACE_DOWN_PAIRS
    return TWO_ROWS if variant.rows == 2 else THREE_ROWS if variant.lines == "columns" else CROSSING_LINES
