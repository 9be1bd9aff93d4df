"""The rules in force, as one value: one of the four games, with any house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from games.engine.cards import ALL_RANKS, DECK, JOKER, JOKERS, RANKS, Cards

SEATS = range(2, 7)
LENGTHS = range(1, 19)  # holes in a match
_TWO_DECKS_FROM = 5  # seats


class _Logical(Protocol):
    def __and__(self, other: Any, /) -> Any: ...
    def __or__(self, other: Any, /) -> Any: ...


_Truth = TypeVar("_Truth", bound=_Logical)  # a bool, or an array of them


class Allowed(NamedTuple):
    """What a house rule may be set to."""

    values: tuple[object, ...]  # a range among them stands for its whole numbers
    games: tuple[str, ...] = ()  # if there are any, only these have the rule


def _house_rule(*values: object, games: tuple[str, ...] = ()) -> dict[str, Allowed]:
    return {"allowed": Allowed(values, games)}


def _points(changed: dict[str, int]) -> tuple[int, ...]:
    usual = zip(ALL_RANKS, (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2), strict=True)
    return tuple((dict(usual) | changed).values())


@dataclass(frozen=True)
class Variant:
    """`house_rules.py` reads, checks and writes every field that is marked as a house rule."""

    key: str
    fewest_decks: int
    rows: int
    ranked_seats: tuple[int, ...]  # the sizes of table that the leaderboard ranks
    ranked_lengths: tuple[int, ...]  # the first is the usual one
    dealt_face_up: int  # counted from the first slot
    opening_flips: int
    chooses_flip: bool  # whether the player picks the card that a discard turns up
    # Whether the other seats get a turn once one is out.
    last_round: bool = field(metadata=_house_rule(True, False))
    ranked_from: int | None  # if set, a leaderboard score is this less the total
    columns: int = 3
    must_flip: bool = True  # whether a discard has to turn up a card
    played_face_down: bool = False  # nothing is turned up until the end, and a player goes out by knocking
    look: int = field(default=2, metadata=_house_rule(2, 1, games=("four",)))  # near cards, at the deal
    from_memory: bool = field(default=False, metadata=_house_rule(True, False, games=("four",)))
    points: tuple[int, ...] = field(default=_points({}), metadata=_house_rule(range(-5, 26)))  # by ALL_RANKS
    jokers: bool = field(default=False, metadata=_house_rule(True, False))
    lines: Literal["none", "columns", "rows", "diagonals"] = field(
        default="columns",
        metadata=_house_rule("none", "columns", "rows", "diagonals", games=("nine", "four")),
    )
    minus_keeps: bool = field(default=False, metadata=_house_rule(True, False))
    four_bonus: int = field(default=0, metadata=_house_rule(range(26), games=("six", "eight")))
    out_penalty: Literal["none", "ten", "double"] = field(
        default="none", metadata=_house_rule("none", "ten", "double")
    )
    target: int | None = field(default=None, metadata=_house_rule(None, range(20, 501)))

    @property
    def slots(self) -> int:
        return self.rows * self.columns

    @property
    def looked_at(self) -> tuple[int, ...]:
        """The slots that each player looks at as they are dealt, from the left of the near row."""
        near = self.slots - self.columns
        return tuple(range(near, near + self.look)) if self.played_face_down else ()

    @property
    def may_flip(self) -> bool:
        """Whether it is up to the player if a discard turns up a card."""
        return self.chooses_flip and not self.must_flip

    @property
    def ranks(self) -> str:
        return ALL_RANKS if self.jokers else RANKS

    @cached_property
    def rank_points(self) -> Mapping[str, int]:
        return dict(zip(ALL_RANKS, self.points, strict=True))

    @property
    def deck(self) -> Cards:
        """The game's own cards, to which `deck_for` adds what a large table needs."""
        return self.deck_for(SEATS[0])

    def deck_for(self, seats: int) -> Cards:
        return (DECK + JOKERS * self.jokers) * self.decks_for(seats)

    def decks_for(self, seats: int) -> int:
        runs_short = seats >= _TWO_DECKS_FROM and not self.played_face_down
        return max(self.fewest_decks, 2) if runs_short else self.fewest_decks

    def ends_hole(self, *, goes_out: _Truth, next_seat_is_out: _Truth) -> _Truth:
        """Whether a turn is the hole's last. Pro asks this of many turns at once, hence & and |."""
        ends: _Truth = next_seat_is_out | (goes_out & (not self.last_round))
        return ends


SIX = Variant(
    key="six",
    fewest_decks=1,
    rows=2,
    ranked_seats=(2, 3, 4),
    ranked_lengths=(9, 18),
    dealt_face_up=0,
    opening_flips=2,
    chooses_flip=True,
    last_round=True,
    ranked_from=None,
)
EIGHT = Variant(
    key="eight",
    fewest_decks=2,
    rows=2,
    ranked_seats=(2, 3, 4),
    ranked_lengths=(9, 18),
    dealt_face_up=0,
    opening_flips=2,
    chooses_flip=True,
    last_round=True,
    ranked_from=None,
    columns=4,
    points=_points({"2": 2, JOKER: -5}),
    jokers=True,
    minus_keeps=True,
    four_bonus=10,
)
NINE = Variant(
    key="nine",
    fewest_decks=2,
    rows=3,
    ranked_seats=(2,),
    ranked_lengths=(9,),
    dealt_face_up=3,
    opening_flips=0,
    chooses_flip=False,
    last_round=False,
    ranked_from=810,
)
FOUR = Variant(
    key="four",
    fewest_decks=1,
    rows=2,
    ranked_seats=(2, 3, 4),
    ranked_lengths=(9, 18),
    dealt_face_up=0,
    opening_flips=0,
    chooses_flip=False,
    last_round=True,
    ranked_from=None,
    columns=2,
    must_flip=False,
    played_face_down=True,
    points=_points({"2": 2}),
    lines="none",
)
VARIANTS = {variant.key: variant for variant in (FOUR, SIX, EIGHT, NINE)}
