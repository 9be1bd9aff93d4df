"""Cards, their points and their names."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
POINTS = dict(zip(RANKS, (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0), strict=True))

JOKER = "X"  # a rank of its own
JOKER_POINTS = -2
ALL_RANKS = RANKS + JOKER

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king joker"
RANK_NAMES = dict(zip(ALL_RANKS, _RANK_WORDS.split(), strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
_JOKER_COLOURS = {"R": "red", "B": "black"}  # in place of a suit


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def points(self) -> int:
        """In Six and Nine Card Golf with no house rules. `Variant.rank_points` has those in force."""
        return JOKER_POINTS if self.rank == JOKER else POINTS[self.rank]

    @property
    def name(self) -> str:
        if self.rank == JOKER:
            return f"{_JOKER_COLOURS[self.suit]} joker"
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]
Shuffle = Callable[[Cards], Cards]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
JOKERS: Cards = tuple(Card(JOKER, colour) for colour in _JOKER_COLOURS)  # those of one deck
_BY_CODE = {str(card): card for card in DECK + JOKERS}


def parse_cards(codes: Sequence[str]) -> Cards:
    """Read cards written as rank and suit, such as "KS" and "TH"."""
    try:
        return tuple(_BY_CODE[code] for code in codes)
    except KeyError as unknown:
        raise ValueError(f"{unknown.args[0]!r:.20} is not a card") from None


def one_of(rank: str) -> str:
    """Such as "an eight"."""
    return f"{'an' if rank in 'A8' else 'a'} {RANK_NAMES[rank]}"


def plural(rank: str) -> str:
    return "sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"


def card_codes(cards: Cards) -> list[str]:
    return list(map("".join, cards))


def shuffled(cards: Cards) -> Cards:
    """A shuffle that nobody can predict."""
    return tuple(secrets.SystemRandom().sample(cards, len(cards)))
