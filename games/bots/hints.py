"""Pro's advice in a player's words. It aims at the hole's margin, as the review does."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots import sentences
from games.bots.effects import unlike_moves
from games.bots.facts import TooClose
from games.bots.pro.values import NOISE, Values, best_move, move_values, start_of_turn
from games.bots.reasons import why
from games.engine.cards import RANK_NAMES
from games.engine.grids import slot_position
from games.engine.hole import Source, slot_played
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View

__all__ = ["Hint", "describe", "hint", "instruct", "reason", "tip"]

_LONGEST = 125  # characters that fit a phone; a longer hint leaves out its "Just as good"


class Hint(NamedTuple):
    move: Move  # if it is a draw and a taken card is in hand, that card is put back first
    text: str


def hint(view: View, names: Sequence[str]) -> Hint:
    values = move_values(view)
    best = best_move(values)
    if view.source is Source.DISCARD:
        # The take can still be undone, and the review would charge for keeping it.
        start = start_of_turn(view)
        if move_values(start)[DRAW] - values[best] > NOISE:
            return Hint(DRAW, f"Put it back and draw{_because(start, DRAW, names)}.")
    as_good = _as_good(view, best, values)
    # A reason to swap would read as a reason against a discard that is as good, and the other way round.
    because = "" if as_good and as_good.verb is not best.verb else _because(view, best, names)
    advice = f"{instruct(view, best)}{because}."
    both = f"{advice} Just as good: {instruct(view, as_good).lower()}." if as_good else advice
    return Hint(best, both if len(both) <= _LONGEST else advice)


def describe(view: View, move: Move) -> str:
    """Such as "Swap it for your top left nine", for a list of every move."""
    if move.verb is Verb.SWAP and move.slot is not None:
        return f"Swap it for your {_card_at(view, move.slot)}"
    return instruct(view, move)


def instruct(view: View, move: Move) -> str:
    """Such as "Swap it for your nine". It says where a card lies only if its name is not enough."""
    if move == DRAW:
        return "Draw from the stock"
    if move == TAKE:
        return f"Take the {RANK_NAMES[view.discards[-1].rank]}"
    slot = slot_played(view.variant, move, view.face_down)
    if slot is None and view.variant.may_flip:
        return "Discard it and turn nothing up"
    if slot is None or (move.verb is Verb.DISCARD and not view.variant.chooses_flip):
        return "Discard it"
    if move.verb is not Verb.SWAP:
        return f"{'Turn' if move.verb is Verb.FLIP else 'Discard it and turn'} up your {_card_at(view, slot)}"
    faces = [RANK_NAMES[card.rank] if card else "face-down card" for card in view.grid]
    return f"Swap it for your {faces[slot] if faces.count(faces[slot]) == 1 else _card_at(view, slot)}"


def reason(view: View, better: Move, names: Sequence[str], instead_of: Move | None = None) -> str:
    """A sentence on why `better` is the better move, spoken to the seat whose view it is."""
    words = sentences.clause(why(view, better, instead_of), names)
    return f"{words[0].upper()}{words[1:]}."


def tip(view: View, better: Move, instead_of: Move | None = None) -> str:
    """The lesson in that reason, if it has one."""
    return sentences.tip(why(view, better, instead_of))


def _card_at(view: View, slot: int) -> str:
    card = view.grid[slot]
    return f"{slot_position(view.variant, slot)} {RANK_NAMES[card.rank] if card else 'card'}"


def _because(view: View, best: Move, names: Sequence[str]) -> str:
    fact = why(view, best)
    return "" if fact == TooClose() else f": {sentences.clause(fact, names)}"


def _as_good(view: View, best: Move, values: Values) -> Move | None:
    """The next best move if it is too close to call, and is not just the same move with a like card."""
    others = {move: values[move] for move in unlike_moves(view, best)}
    return best_move(others) if others and values[best] - max(others.values()) <= NOISE else None
