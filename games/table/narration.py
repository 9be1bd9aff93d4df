"""What happened, in words: for the log, the seats' captions and screen readers."""

from collections.abc import Sequence

from games.engine.grids import slot_name
from games.engine.hole import Source
from games.engine.match import Result, Scores, result
from games.engine.moves import Verb
from games.engine.turns import Turn
from games.table.drawing import card_name, rank_face, signed


def tell_turn(turn: Turn, name: str) -> str:
    sentences = [f"{name} {_action(turn)}."]
    if turn.cancels:
        sentences.append("That column cancels.")
    if turn.goes_out:
        sentences.append(f"{name} went out.")
    if turn.reshuffles:
        sentences.append("The discards were shuffled into a new stock.")
    return " ".join(sentences)


def _action(turn: Turn) -> str:
    picked_up = f"{'drew' if turn.source is Source.STOCK else 'took'} the {card_name(turn.held)}"
    if turn.slot is None:
        return f"{picked_up} and discarded it"
    if turn.move.verb is Verb.SWAP:
        return f"{picked_up} and swapped it for the {card_name(turn.thrown)} in {slot_name(turn.slot)}"
    turned_up = f"turned up the {card_name(turn.shown)} in {slot_name(turn.slot)}"
    return turned_up if turn.move.verb is Verb.FLIP else f"{picked_up}, discarded it and {turned_up}"


def caption(turn: Turn | None) -> str:
    """A turn in the few words that fit under a seat on a phone."""
    if turn is None or turn.held is None or turn.thrown is None:
        return ""
    verb = "Drew" if turn.source is Source.STOCK else "Took"
    thrown = rank_face(turn.thrown.rank) if turn.move.verb is Verb.SWAP else "it"
    return f"{verb} {rank_face(turn.held.rank)}, threw\N{NO-BREAK SPACE}{thrown}"


def tell_scores(scores: Scores, names: Sequence[str]) -> str:
    return ", ".join(f"{name} {signed(score)}" for name, score in zip(names, scores, strict=True)) + "."


def tell_result(totals: Scores, seat: int, names: Sequence[str]) -> str:
    outcome = result(totals, seat)
    if outcome is Result.WON:
        return "You win!"
    if outcome is Result.DRAWN:
        return "A draw."
    winners = [name for name, total in zip(names, totals, strict=True) if total == min(totals)]
    return f"You lose. {' and '.join(winners)} {'wins' if len(winners) == 1 else 'tie'}."
