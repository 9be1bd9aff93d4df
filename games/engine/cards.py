"""Cards, their codes, and shuffling."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"

JOKER = "X"  # a rank of its own
ALL_RANKS = RANKS + JOKER

_JOKER_COLOURS = "RB"  # red and black, in place of a suit


class Card(NamedTuple):
    rank: str
    suit: str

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


def card_codes(cards: Cards) -> list[str]:
    return list(map("".join, cards))


def shuffled(cards: Cards) -> Cards:
    """A shuffle that nobody can predict."""
    return tuple(secrets.SystemRandom().sample(cards, len(cards)))
