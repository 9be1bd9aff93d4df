"""What happened, in words: for the log, the seats' captions and screen readers."""

from collections.abc import Iterator, Sequence

from games.engine.cards import RANK_NAMES, one_of
from games.engine.grids import slot_name
from games.engine.hole import Source
from games.engine.match import Scores
from games.engine.moves import Verb
from games.engine.scoring import score
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.engine.view import View
from games.play.names import YOU
from games.table.drawing import card_name, penalties, signed
from games.table.rule_words import listed

MOST_NAMES = 2  # in a prompt, which has room for no more


def mover(name: str, by_stand_in: bool) -> str:
    if not by_stand_in:
        return name
    return "Your stand-in" if name == YOU else f"{name}’s stand-in"


def tell_turn(variant: Variant, turn: Turn, name: str, *, spoken: bool = False) -> str:
    """What is `spoken` by a screen reader has the row and column too."""
    where = f" in {slot_name(turn.slot, variant.columns)}" if spoken and turn.slot is not None else ""
    sentences = [f"{name} {_action(turn)}{where}.", *_scoring(variant, turn)]
    if turn.goes_out:
        sentences.append(f"{name} went out.")
    if turn.reshuffles:
        sentences.append("The discards were shuffled into a new stock.")
    return " ".join(sentences)


def _scoring(variant: Variant, turn: Turn) -> Iterator[str]:
    scored = score(variant, turn.grid)
    if turn.slot is None or not (lines := scored.cancelled_at(turn.slot)):
        return
    kinds = list(dict.fromkeys(str(line.kind) for line in lines))
    yield f"That {listed(kinds)} {'cancels' if len(kinds) == 1 else 'cancel'}."
    without_it = [None if slot == turn.slot else card for slot, card in enumerate(turn.grid)]
    if scored.bonus > score(variant, without_it).bonus:
        yield f"Four of a kind takes {variant.four_bonus} off."


def _action(turn: Turn) -> str:
    picked_up = f"{'drew' if turn.source is Source.STOCK else 'took'} the {card_name(turn.held)}"
    if turn.slot is None:
        return f"{picked_up} and discarded it"
    if turn.move.verb is Verb.SWAP:
        return f"{picked_up} and swapped it for the {card_name(turn.thrown)}"
    turned_up = f"turned up the {card_name(turn.shown)}"
    return turned_up if turn.move.verb is Verb.FLIP else f"{picked_up}, discarded it and {turned_up}"


def caption(turn: Turn | None, by_stand_in: bool) -> str:
    """A turn in the few words that fit under a seat on a phone."""
    if turn is None or turn.held is None or turn.thrown is None:
        return ""
    if by_stand_in:
        return "Stand-in played"
    if turn.source is Source.DISCARD:
        return f"Took the {RANK_NAMES[turn.held.rank]}"
    return f"{'Kept' if turn.move.verb is Verb.SWAP else 'Discarded'} {one_of(turn.held.rank)}"


def tell_scores(scores: Scores, names: Sequence[str]) -> str:
    return ", ".join(f"{name} {signed(score)}" for name, score in zip(names, scores, strict=True)) + "."


def tell_penalty(view: View, names: Sequence[str]) -> str:
    """For a finished hole. A sentence and a space, if there is a penalty and the seat that went out lost."""
    totals = [score(view.variant, grid).total for grid in view.grids]
    if view.out is None or view.variant.out_penalty == "none" or totals[view.out] == min(totals):
        return ""
    before, paid = totals[view.out], penalties(view)[view.out]
    change = (
        f"so {signed(before)} became {signed(before + paid)}" if paid else "but only a score above 0 doubles"
    )
    return f"{names[view.out]} went out without the lowest score, {change}. "


def tell_hole_winner(number: int, scores: Scores, names: Sequence[str]) -> str:
    winners = _lowest(scores, names)
    if len(winners) > MOST_NAMES:
        return f"Hole {number} is a tie."
    verb = "tie" if len(winners) > 1 else "win" if winners == [YOU] else "wins"
    return f"{listed(sorted(winners, key=lambda name: name != YOU))} {verb} hole {number}."


def tell_winners(totals: Scores, names: Sequence[str]) -> str:
    if not (winners := _lowest(totals, names)):
        return "Nobody wins."
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'tie'}."


def _lowest(scores: Scores, names: Sequence[str]) -> list[str]:
    return [name for name, score in zip(names, scores, strict=True) if score == min(scores)]
