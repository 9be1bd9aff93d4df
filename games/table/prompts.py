"""What the player can do now, in enough words to learn the game from."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.hints import Hint, describe
from games.engine.cards import RANK_NAMES, Card
from games.engine.grids import slot_name
from games.engine.hole import Phase, Source
from games.engine.moves import DISCARD, SWAPS, Verb
from games.engine.view import View
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.drawing import signed
from games.table.narration import tell_result, tell_scores


class Notice(NamedTuple):
    """What became of a press that changed nothing."""

    text: str
    style: str = "refused"


class Prompt(NamedTuple):
    style: str  # CSS classes
    headline: str
    text: str

    @property
    def wordy(self) -> bool:
        """Whether it needs smaller type to fit its box, which never grows."""
        return len(self.headline) + len(self.text) > (45 if "result" in self.style else 105)

    def led_by(self, notice: Notice) -> "Prompt":
        return Prompt(notice.style, notice.text, f"{self.headline} {self.text}".strip())


def prompt(pov: PointOfView, table: Table, view: View) -> Prompt:
    played, names = table.match, pov.names
    if pov.seat.abandoned:
        return Prompt("headed", "Given up.", "This match is over.")
    if played.over:
        headline = tell_result(played.totals, view.seat, names)
        return Prompt(f"headed result {pov.seat.status}", headline, tell_scores(played.totals, names))
    if played.hole.over:
        scores = tell_scores(played.hole.scores, names)
        # With no last round, the hole ends without warning.
        cause = "" if view.variant.last_round or view.out is None else f"{names[view.out]} went out. "
        return Prompt("headed", f"Hole {played.number} is over.", cause + scores)
    if view.legal:
        text = instruction(view, table.awaiting_flip, names)
    else:
        text = f"It is {names[played.hole.seat]}’s turn."
    return Prompt("", "", text) if view.out is None else Prompt("headed", "Last round!", text)


def hint_prompt(given: Hint, view: View, awaiting_flip: bool) -> Prompt:
    if awaiting_flip and given.move.verb is Verb.SWAP:
        swap = describe(view, given.move).lower()
        return Prompt("hinting", "Hint:", f"Press Keep it, then {swap}. To discard anyway, turn up a card.")
    return Prompt("hinting", "Hint:", given.text)


def instruction(view: View, awaiting_flip: bool, names: Sequence[str]) -> str:
    if view.phase is Phase.SETUP:
        if len(view.face_down) == view.variant.slots:
            return "Turn up any two of your cards. Lowest score wins, and a column of one rank scores 0."
        return "Turn up one more card."
    if view.held is None:
        return _to_pick_up(view, names)
    if awaiting_flip:
        last = " That ends the hole." if view.ends_hole(DISCARD) else ""
        return f"Now turn up one of your face-down cards.{last} Or take the card back with Keep it."
    return f"{_to_place(view, view.held)} {_warning(view)}".strip()


def _to_pick_up(view: View, names: Sequence[str]) -> str:
    choice = f"Draw from the stock, or take the {_with_points(view.discards[-1])}."
    if view.out is not None:
        return f"{names[view.out]} went out, so this is your last turn. {choice}"
    if view.turns == 0 and not view.variant.opening_flips:
        return f"{choice} Lowest score wins, and a column of one rank scores 0."
    if not view.variant.last_round:
        for seat, grid in enumerate(view.grids):
            if seat != view.seat and grid.count(None) == 1:
                return f"{choice} {names[seat]}’s next turn could end the hole."
    return choice


def _to_place(view: View, held: Card) -> str:
    swap = f"Swap the {_with_points(held)} for any of your cards"
    if view.source is Source.DISCARD:
        return f"{swap}, or put it back."
    if len(view.face_down) == 1:
        return f"{swap}, or discard it."
    flipped = "one" if view.variant.chooses_flip else slot_name(view.face_down[0])
    return f"{swap}, or discard it and turn up {flipped}."


def _warning(view: View) -> str:
    if view.out is not None:
        return "Your move ends the hole." if view.ends_hole(DISCARD) else ""
    if len(view.face_down) > 1:
        return ""
    both = DISCARD in view.legal and view.goes_out(DISCARD)
    action = "Replacing your last face-down card" + (", or discarding," if both else "")
    return f"{action} {'ends the hole' if view.ends_hole(SWAPS[view.face_down[0]]) else 'goes out'}."


def _with_points(card: Card) -> str:
    return f"{RANK_NAMES[card.rank]} ({signed(card.points)} point{'s' * (card.points != 1)})"
