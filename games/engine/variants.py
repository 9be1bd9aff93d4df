"""The two games, as data."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from games.engine.cards import DECK, Cards
from games.engine.grids import COLUMNS


class _Logical(Protocol):
    def __and__(self, other: Any, /) -> Any: ...
    def __or__(self, other: Any, /) -> Any: ...


_Truth = TypeVar("_Truth", bound=_Logical)  # a bool, or an array of them


@dataclass(frozen=True)
class Variant:
    key: str
    name: str
    decks: int
    rows: int
    seat_counts: tuple[int, ...]
    lengths: tuple[int, ...]  # holes in a match
    dealt_face_up: int  # counted from the first slot
    opening_flips: int
    chooses_flip: bool  # whether the player picks the card that a discard turns up
    last_round: bool  # whether the other seats get a turn once one is out
    ranked_from: int | None  # if set, a leaderboard score is this less the total

    @property
    def slots(self) -> int:
        return self.rows * COLUMNS

    @property
    def deck(self) -> Cards:
        return DECK * self.decks

    def ends_hole(self, *, all_face_up: _Truth, next_seat_is_out: _Truth) -> _Truth:
        """Whether a turn is the hole's last. Pro asks this of many turns at once, hence & and |."""
        ends: _Truth = next_seat_is_out | (all_face_up & (not self.last_round))
        return ends


SIX = Variant(
    key="six",
    name="Six Card Golf",
    decks=1,
    rows=2,
    seat_counts=(2, 3, 4),
    lengths=(9, 18, 1),
    dealt_face_up=0,
    opening_flips=2,
    chooses_flip=True,
    last_round=True,
    ranked_from=None,
)
NINE = Variant(
    key="nine",
    name="Nine Card Golf",
    decks=2,
    rows=3,
    seat_counts=(2,),
    lengths=(9,),
    dealt_face_up=3,
    opening_flips=0,
    chooses_flip=False,
    last_round=False,
    ranked_from=810,
)
VARIANTS = {variant.key: variant for variant in (SIX, NINE)}
