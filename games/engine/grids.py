"""One seat's cards, as somebody sees them. What they score is in `scoring.py`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.engine.cards import Card


@dataclass(frozen=True, slots=True)
class Grid:
    """Whether a card lies face up, and whether the one who is looking knows it, are separate facts."""

    cards: tuple[Card | None, ...]  # by slot, row by row; None for one that they do not know
    face_down: tuple[int, ...]  # slots, in order
    columns: int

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

    def column_of(self, slot: int) -> tuple[Card | None, ...]:
        return self.cards[slot % self.columns :: self.columns]

    def with_card(self, slot: int, card: Card) -> "Grid":
        """Once `card` has been laid there, face up."""
        face_down = tuple(each for each in self.face_down if each != slot)
        return Grid((*self.cards[:slot], card, *self.cards[slot + 1 :]), face_down, self.columns)
