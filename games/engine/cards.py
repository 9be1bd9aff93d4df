"""Cards, their points and their names."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
POINTS = dict(zip(RANKS, (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0), strict=True))

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))


class Card(NamedTuple):
    rank: str
    suit: str

    @property
    def points(self) -> int:
        return POINTS[self.rank]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]
Shuffle = Callable[[Cards], Cards]

DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK}


def parse_cards(codes: Sequence[str]) -> Cards:
    """Read cards written as rank and suit, such as "KS" and "TH"."""
    try:
        return tuple(_BY_CODE[code] for code in codes)
    except KeyError as unknown:
        raise ValueError(f"{unknown.args[0]!r:.20} is not a card") from None


def card_codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def shuffled(cards: Cards) -> Cards:
    """A shuffle that nobody can predict."""
    return tuple(secrets.SystemRandom().sample(cards, len(cards)))
