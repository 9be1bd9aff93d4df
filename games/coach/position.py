"""The table at a decision, with moves pointed out or on offer. It is drawn from the player's view alone."""

from collections.abc import Mapping
from typing import NamedTuple

from games.coach.cloth import Cloth, seated
from games.coach.decisions import Decision
from games.engine.cards import Card
from games.engine.grids import cancels, column_of
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, DRAW, Move, Verb
from games.table.drawing import place_name, sums_html

STOCK, PILE, HAND = "stock", "pile", "hand"
Where = int | str  # a slot of the player's grid, or one of those


class Spot(NamedTuple):
    card: Card | None
    name: str
    note: str  # such as Played or Best
    move: Move | None  # what pressing it tries
    cancelled: bool = False


class Position:
    def __init__(
        self, decision: Decision, notes: Mapping[str, Move], *, choosing: bool = False, throwing: bool = False
    ) -> None:
        """While `throwing`, a discard is waiting for the player to choose its flip."""
        self.decision, self.view, self.throwing = decision, decision.view, throwing
        self._notes = _places(notes)
        self._moves = self._offers() if choosing else {}

    @property
    def cloth(self) -> Cloth:
        top = self.view.discards[-1] if self.view.discards else None
        return Cloth(seated(self.decision.names, self.view.grids, self.view.out), self.view.stock, top)

    @property
    def slots(self) -> list[Spot]:
        grid = self.view.grid
        return [
            self._spot(slot, card, place_name(slot, card))._replace(cancelled=cancels(column_of(grid, slot)))
            for slot, card in enumerate(grid)
        ]

    @property
    def sums(self) -> str:
        return sums_html(self.view.grid)

    @property
    def stock(self) -> Spot:
        return self._spot(STOCK, None, "Stock")

    @property
    def pile(self) -> Spot:
        top = self.cloth.discard
        return self._spot(PILE, top, f"Discard pile, {top.name if top else 'empty'}")

    @property
    def hand(self) -> Spot | None:
        return self._spot(HAND, self.view.held, self.view.held.name) if self.view.held else None

    @property
    def situation(self) -> str:
        if self.view.out is None:
            return self._on_offer()
        out = self.decision.names[self.view.out]
        return f"{out} had gone out, so this was the last turn. {self._on_offer()}"

    def _on_offer(self) -> str:
        if self.view.phase is Phase.SETUP:
            return "The hole had just been dealt."
        if self.view.held is None:
            return f"The {self.view.discards[-1].name} was on the pile."
        verb = "drawn" if self.view.source is Source.STOCK else "taken"
        return f"{self.decision.names[self.view.seat]} had {verb} the {self.view.held.name}."

    @property
    def prompt(self) -> str:
        if self.throwing or self.view.phase is Phase.SETUP:
            return "Choose a card to turn up."
        if self.view.held is None:
            return "Take it, or draw from the stock?"
        if self.view.source is Source.STOCK:
            return "Choose a card to swap it for, or the pile to discard it."
        return "Choose a card to swap it for."

    def _spot(self, where: Where, card: Card | None, name: str) -> Spot:
        return Spot(card, name, self._notes.get(where, ""), self._moves.get(where))

    def _offers(self) -> dict[Where, Move]:
        if self.throwing:
            return {move.slot: move for move in self.view.legal if _discards(move) and move.slot is not None}
        return {_where(move): DISCARD if _discards(move) else move for move in self.view.legal}


def _places(notes: Mapping[str, Move]) -> dict[Where, str]:
    """A discard is noted on the card in hand, but two of them are told apart by the cards they turn up."""
    by_flip = len(set(filter(_discards, notes.values()))) > 1

    def place(move: Move) -> Where:
        if not _discards(move):
            return _where(move)
        return move.slot if by_flip and move.slot is not None else HAND

    return {place(move): note for note, move in notes.items()}


def _where(move: Move) -> Where:
    if move == DRAW:
        return STOCK
    return PILE if move.slot is None or _discards(move) else move.slot


def _discards(move: Move) -> bool:
    return move.verb is Verb.DISCARD
