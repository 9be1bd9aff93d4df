"""One seat's cards, as somebody sees them. What they score is in `scoring.py`."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from games.engine.cards import Card


class SeenBy(StrEnum):
    """Who has seen a card that lies face down. The whole table can tell that much."""

    NOBODY = "nobody"
    OWNER = "owner"
    EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class Grid:
    """Whether a card lies face up, and whether the one who is looking knows it, are separate facts."""

    cards: tuple[Card | None, ...]  # by slot, row by row; None for one that they do not know
    face_down: tuple[int, ...]  # slots, in order, like the next two
    columns: int
    secret: tuple[int, ...] = ()  # face down, and seen by their owner alone
    exposed: tuple[int, ...] = ()  # face down, and seen by everyone as they went in

    @classmethod
    def showing(cls, cards: Iterable[Card | None], columns: int) -> "Grid":
        """With these cards face up, and the rest unknown."""
        cards = tuple(cards)
        return cls(cards, tuple(slot for slot, card in enumerate(cards) if card is None), columns)

    def __iter__(self) -> Iterator[Card | None]:
        return iter(self.cards)

    def __getitem__(self, slot: int) -> Card | None:
        return self.cards[slot]

    def __len__(self) -> int:
        return len(self.cards)

    def seen_by(self, slot: int) -> SeenBy:
        if slot in self.secret:
            return SeenBy.OWNER
        return SeenBy.NOBODY if slot in self.face_down and slot not in self.exposed else SeenBy.EVERYONE

    def column_of(self, slot: int) -> tuple[Card | None, ...]:
        return self.cards[slot % self.columns :: self.columns]

    def with_card(self, slot: int, card: Card) -> "Grid":
        """With `card` in that slot and all that is known laid face up, to see what it would score."""
        return Grid.showing((*self.cards[:slot], card, *self.cards[slot + 1 :]), self.columns)

    def hiding(self, slots: Collection[int]) -> "Grid":
        cards = tuple([None if slot in slots else card for slot, card in enumerate(self.cards)])
        return Grid(cards, self.face_down, self.columns, self.secret, self.exposed)
