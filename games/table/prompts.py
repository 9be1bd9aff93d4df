"""What the player can do now, in enough words to learn the game from."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.hints import Hint, instruct
from games.bots.levels import must_turn_up
from games.bots.marks import is_fine_hole
from games.engine.cards import RANK_NAMES, Card
from games.engine.grids import slot_position
from games.engine.hole import Phase, Source
from games.engine.match import Match
from games.engine.moves import DISCARD, DISCARDS, SWAPS, Verb
from games.engine.scoring import OUT_PENALTY
from games.engine.view import View
from games.play.models import Status
from games.play.outcomes import stayers
from games.play.places import Placing
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.drawing import signed
from games.table.ending import places_at_table
from games.table.narration import tell_hole_winner, tell_penalty, tell_scores, tell_winners
from games.table.rule_words import COUNTS, how_cards_cancel

_HEADLINES: dict[str, str] = {Status.WON: "You win!", Status.DRAWN: "A draw."}
_PENALTIES = {"ten": f"you add {OUT_PENALTY}", "double": "your score doubles if above 0"}


class Notice(NamedTuple):
    """What became of a press that changed nothing."""

    text: str
    status: int
    style: str = "refused"


class Prompt(NamedTuple):
    style: str  # CSS classes
    headline: str
    text: str
    spoken: str = ""  # the scores, for those who cannot glance at the scorecard
    places: Sequence[Placing] = ()  # at the end of a match

    @property
    def wordy(self) -> bool:
        """Whether it needs smaller type to fit its box, which never grows."""
        return len(self.headline + self.text) > 105

    def led_by(self, notice: Notice) -> "Prompt":
        return self._replace(
            style=notice.style, headline=notice.text, text=f"{self.headline} {self.text}".strip()
        )


def prompt(pov: PointOfView, table: Table, view: View) -> Prompt:
    played, names = table.match, pov.short_names
    if pov.seat.abandoned:
        return Prompt("headed", "Given up.", "This match is over.")
    if played.over:
        return _result(pov, played, view)
    if played.hole.over:
        return _hole_result(pov, played, view)
    if view.legal:
        text = instruction(view, table.awaiting_flip, names)
    else:
        text = f"It is {names[played.hole.seat]}’s turn."
    return Prompt("", "", text) if view.out is None else Prompt("headed", "Last round!", text)


def _result(pov: PointOfView, played: Match, view: View) -> Prompt:
    names, penalty = pov.short_names, tell_penalty(view, pov.short_names)
    if banner := pov.match.policy.banner(pov.seat):
        style = f"headed result{' won' * banner.won}"
        return Prompt(style, banner.headline, penalty + banner.text, places=banner.places)
    totals = pov.match.net_totals(played.totals)
    early = f"A total reached {view.variant.target}. " if played.number < played.length else ""
    staying = stayers(pov.match)
    headline = _HEADLINES.get(pov.seat.outcome) or tell_winners(
        tuple(totals[number] for number in staying), [names[number] for number in staying]
    )
    cause = penalty + early + "That is with handicaps. " * pov.match.net
    cause += "Only those who stayed get a place. " * (len(staying) < len(totals))
    places = [] if pov.watching else places_at_table(pov, totals)
    return Prompt(f"headed result {pov.seat.outcome}", headline, cause, tell_scores(totals, names), places)


def _hole_result(pov: PointOfView, played: Match, view: View) -> Prompt:
    names, scores = pov.short_names, played.hole.scores
    # With no last round, the hole ends without warning.
    cause = "" if view.variant.last_round or view.out is None else f"{names[view.out]} went out. "
    text = tell_penalty(view, names) or cause
    if fine := not pov.watching and is_fine_hole(view.variant, scores[view.seat]):
        text += f"Your {signed(scores[view.seat])} is a fine score! "
    headline = tell_hole_winner(played.number, scores, names)
    return Prompt(f"headed{' fine' * fine}", headline, text, tell_scores(scores, names))


def hint_prompt(given: Hint, view: View, awaiting_flip: bool) -> Prompt:
    if awaiting_flip and given.move.verb is Verb.SWAP:
        swap = instruct(view, given.move).lower()
        return Prompt(
            "hinting", "Hint:", f"Press Undo discard, then {swap}. To discard anyway, turn up a card."
        )
    if awaiting_flip and given.move == DISCARD:
        return Prompt("hinting", "Hint:", "Press Turn none, and leave your cards as they are.")
    return Prompt("hinting", "Hint:", given.text)


def instruction(view: View, awaiting_flip: bool, names: Sequence[str], *, may_put_back: bool = True) -> str:
    if view.phase is Phase.SETUP:
        return _to_open(view)
    if view.held is None:
        return _to_pick_up(view, names)
    if awaiting_flip:
        last = " That ends the hole." if view.ends_hole(DISCARD) else ""
        if view.goes_out(DISCARDS[view.face_down[0]]):
            otherwise = ", or press Turn none" * (DISCARD in view.legal)
            return f"Now turn up your last face-down card{otherwise}. If you turn it up, {_going_out(view)}"
        return f"Now turn up one of your face-down cards.{last}"
    return f"{_to_place(view, view.held, may_put_back)} {going_out_warning(view)}".strip()


def _to_open(view: View) -> str:
    left = view.variant.opening_flips - (view.variant.slots - len(view.face_down))
    if left == view.variant.opening_flips:
        return f"Turn up any {COUNTS[left]} of your cards. {_aim(view)}"
    return f"Turn up {COUNTS[left]} more card{'s' * (left > 1)}."


def _aim(view: View) -> str:
    return f"Lowest score wins, and {how_cards_cancel(view.variant)}."


def _to_pick_up(view: View, names: Sequence[str]) -> str:
    choice = f"Draw from the stock, or take the {_with_points(view, view.discards[-1])}."
    if view.out is not None:
        return f"{names[view.out]} went out, so this is your last turn. {choice}"
    if view.turns == 0 and not view.variant.opening_flips:
        return f"{choice} {_aim(view)}"
    if not view.variant.last_round:
        for seat, grid in enumerate(view.grids):
            if seat != view.seat and grid.count(None) == 1:
                return f"{choice} {names[seat]}’s next turn could end the hole."
    return choice


def _to_place(view: View, held: Card, may_put_back: bool) -> str:
    variant, card = view.variant, _with_points(view, held)
    if must_turn_up(view):
        return f"This hole has run long, so you must use a face-down card. You hold the {card}."
    swap = f"Swap the {card} for any of your cards"
    if view.source is Source.DISCARD:
        return f"{swap}, or put it back." if may_put_back else f"{swap}."
    if len(view.face_down) == 1 or not (variant.must_flip or variant.chooses_flip):
        return f"{swap}, or discard it."
    if variant.may_flip:
        return f"{swap}, or discard it. If you discard, you may turn a card up."
    flipped = "one" if variant.chooses_flip else f"your {slot_position(variant, view.face_down[0])} card"
    return f"{swap}, or discard it and turn up {flipped}."


def going_out_warning(view: View) -> str:
    if view.out is not None:
        return "Your move ends the hole." if view.ends_hole(DISCARD) else ""
    if len(view.face_down) > 1:
        return ""
    moves = "swap"
    if DISCARD in view.legal and view.goes_out(DISCARD):
        moves = "discard, or swap"
    elif DISCARDS[view.face_down[0]] in view.legal:
        moves = "swap or turn up"
    return f"If you {moves} your last face-down card, {_going_out(view)}"


def _going_out(view: View) -> str:
    outcome = "the hole ends" if view.ends_hole(SWAPS[view.face_down[0]]) else "you go out"
    penalty = _PENALTIES.get(view.variant.out_penalty)
    return f"{outcome}. If anyone then scores less, {penalty}." if penalty else f"{outcome}."


def _with_points(view: View, card: Card) -> str:
    points = view.variant.rank_points[card.rank]
    return f"{RANK_NAMES[card.rank]} ({signed(points)}\N{NO-BREAK SPACE}point{'s' * (points != 1)})"
