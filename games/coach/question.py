"""A decision put to the player again: its table, with moves pointed out or on offer, and the words for it."""

from collections.abc import Mapping
from typing import NamedTuple

from games.coach.decisions import Decision
from games.coach.past_table import HAND, PILE, STOCK, PastTable, Where, past_table
from games.engine.hole import Phase, Source
from games.engine.moves import DRAW, Move, Verb
from games.play.point_of_view import PointOfView
from games.play.presses import THROW, flip_opener, moves_on_offer
from games.table.prompts import going_out_warning


class Question(NamedTuple):
    pov: PointOfView
    decision: Decision
    notes: Mapping[str, Move]  # such as Played and Best
    open: bool = False  # its moves can be tried
    awaiting_flip: bool = False

    @property
    def table(self) -> PastTable:
        view = self.decision.view
        offered = moves_on_offer(view, self.awaiting_flip) if self.open else []
        tries = {_where_pressed(move): move for move in offered}
        return past_table(self.pov, view, notes=_where_noted(self.notes), tries=tries)

    @property
    def offers_throw(self) -> bool:
        """Whether a discard that turns up a card needs a button of its own."""
        return self.open and not self.awaiting_flip and flip_opener(self.decision.view) == THROW

    @property
    def situation(self) -> str:
        view, names = self.decision.view, self.pov.names
        last_turn = "" if view.out is None else f"{names[view.out]} had gone out, so this was the last turn. "
        if view.phase is Phase.SETUP:
            return "The hole had just been dealt."
        if view.held is None:
            return f"{last_turn}The {view.discards[-1].name} was on the pile."
        verb = "drawn" if view.source is Source.STOCK else "taken"
        return f"{last_turn}{names[view.seat]} had {verb} the {view.held.name}."

    @property
    def prompt(self) -> str:
        view = self.decision.view
        if self.awaiting_flip or view.phase is Phase.SETUP:
            return "Choose a card to turn up."
        if view.held is None:
            return "Take it, or draw from the stock?"
        discarding = ", or the pile to discard it" * (view.source is Source.STOCK)
        risk = going_out_warning(view) if view.variant.out_penalty != "none" else ""
        return f"Choose a card to swap it for{discarding}. {risk}".strip()


def _where_pressed(move: Move) -> Where:
    if move.slot is not None:
        return move.slot
    return STOCK if move == DRAW else PILE


def _where_noted(notes: Mapping[str, Move]) -> dict[Where, str]:
    """A discard is noted on the card in hand, but two of them are told apart by the cards they turn up."""
    discards = {move for move in notes.values() if move.verb is Verb.DISCARD}
    on_the_hand = discards if len(discards) == 1 else set()
    return {HAND if move in on_the_hand else _where_pressed(move): note for note, move in notes.items()}
