"""What the player can do now, in words enough to learn the game from."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import RANK_NAMES, Card
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, SWAPS
from games.engine.view import View
from games.play.drawing import signed
from games.play.models import Status, StoredMatch
from games.play.narration import tell_result, tell_scores
from games.play.table import Table


class Prompt(NamedTuple):
    mood: str  # the classes that style it
    headline: str
    text: str

    @property
    def wordy(self) -> bool:
        """Whether it needs smaller type to fit its box, which never grows."""
        return len(self.headline) + len(self.text) > (45 if "result" in self.mood else 105)

    def after_refusal(self, refusal: str) -> "Prompt":
        return Prompt("refused", refusal, f"{self.headline} {self.text}".strip())


def prompt(match: StoredMatch, table: Table, view: View) -> Prompt:
    played, names = table.match, match.names
    if match.status == Status.GIVEN_UP:
        return Prompt("headed", "Given up.", "This match is over.")
    if played.over:
        totals = played.totals
        return Prompt(f"headed result {match.status}", tell_result(totals, names), tell_scores(totals, names))
    if played.hole.over:
        return Prompt("headed", f"Hole {played.number} is over.", tell_scores(played.hole.scores, names))
    text = instruction(view, table.throwing, names)
    return Prompt("", "", text) if view.out is None else Prompt("headed", "Last round!", text)


def instruction(view: View, throwing: bool, names: Sequence[str]) -> str:
    if view.phase is Phase.SETUP:
        if len(view.face_down) == view.variant.slots:
            return "Turn up any two of your cards. Lowest score wins, and a column of one rank scores 0."
        return "Turn up one more card."
    if view.held is None:
        return _to_pick_up(view, names)
    if throwing:
        last = " That ends the hole." if view.ends_hole(DISCARD) else ""
        return f"Now turn up one of your face-down cards.{last}"
    return f"{_to_place(view, view.held)} {_warning(view)}".strip()


def _to_pick_up(view: View, names: Sequence[str]) -> str:
    choice = f"Draw from the stock, or take the {_with_points(view.discards[-1])}."
    if view.out is not None:
        return f"{names[view.out]} went out, so this is your last turn. {choice}"
    if view.turns == 0 and not view.variant.opening_flips:
        return f"{choice} Lowest score wins, and a column of one rank scores 0."
    return choice


def _to_place(view: View, held: Card) -> str:
    swap = f"Swap the {_with_points(held)} for any of your cards"
    if view.source is Source.DISCARD:
        return f"{swap}, or put it back."
    if len(view.face_down) == 1:
        return f"{swap}, or discard it."
    return f"{swap}, or discard it and turn {'one' if view.variant.chooses_flip else 'the next one'} up."


def _warning(view: View) -> str:
    if view.out is not None:
        return "Your move ends the hole." if view.ends_hole(DISCARD) else ""
    if len(view.face_down) > 1:
        return ""
    both = DISCARD in view.legal and view.goes_out(DISCARD)
    deed = "Replacing your last face-down card" + (", or discarding," if both else "")
    return f"{deed} {'ends the hole' if view.ends_hole(SWAPS[view.face_down[0]]) else 'goes out'}."


def _with_points(card: Card) -> str:
    return f"{RANK_NAMES[card.rank]} ({signed(card.points)} point{'s' * (card.points != 1)})"
