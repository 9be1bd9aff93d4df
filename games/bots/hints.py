"""Pro's advice in a player's words. It aims at the hole's margin, as the review does."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.effects import move_pattern
from games.bots.pro.values import NOISE, best_move, move_values, start_of_turn
from games.bots.reasons import why
from games.engine.cards import RANK_NAMES
from games.engine.grids import slot_name
from games.engine.hole import Source, slot_played
from games.engine.moves import DRAW, TAKE, Move, Verb
from games.engine.view import View


class Hint(NamedTuple):
    move: Move  # a draw, with a taken card in hand, means putting that back first
    text: str


def hint(view: View, names: Sequence[str]) -> Hint:
    values = move_values(view)
    best = best_move(values)
    if view.source is Source.DISCARD:
        # The take can still be undone, and the review would charge for keeping it.
        gain = move_values(start_of_turn(view))[DRAW] - values[best]
        if gain > NOISE:
            text = f"Put it back and draw, which is {gain:.1f} strokes better. Or else {_brief(view, best)}."
            return Hint(DRAW, text)
    rivals = [value for move, value in values.items() if move_pattern(view, move) != move_pattern(view, best)]
    gap = values[best] - max(rivals, default=values[best])
    verdict = f"Best by {gap:.1f} strokes." if gap > NOISE else "It is a toss-up."
    return Hint(best, f"{_capital(_brief(view, best))}: {why(view, best, names)}. {verdict}")


def describe(view: View, move: Move) -> str:
    """Such as "Swap it for the nine in row 1, column 2"."""
    if move.verb is Verb.SWAP and move.slot is not None:
        card, where = view.grid[move.slot], slot_name(move.slot, view.variant.columns)
        return f"Swap it for the {RANK_NAMES[card.rank] if card else 'face-down card'} in {where}"
    return _capital(_brief(view, move))


def reason(view: View, better: Move, names: Sequence[str], instead_of: Move | None = None) -> str:
    """A sentence on why `better` is, spoken to the seat whose view it is."""
    return f"{_capital(why(view, better, names, instead_of))}."


def _brief(view: View, move: Move) -> str:
    if move == DRAW:
        return "draw from the stock"
    if move == TAKE:
        return f"take the {RANK_NAMES[view.discards[-1].rank]}"
    slot = slot_played(view.variant, move, view.face_down)
    if slot is None and view.variant.may_flip:
        return "discard it and turn nothing up"
    if slot is None or (move.verb is Verb.DISCARD and not view.variant.chooses_flip):
        return "discard it"
    action = {Verb.FLIP: "turn up", Verb.SWAP: "swap it into", Verb.DISCARD: "discard it and turn up"}
    return f"{action[move.verb]} {slot_name(slot, view.variant.columns)}"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
