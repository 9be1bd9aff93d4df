"""What the browser has not yet seen, step by step, for it to act out before it shows the new table.

Each step names the cards that show once it is done, so no rule has to live in JavaScript.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.moves import Phase, Verb
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.engine.view import View
from games.table.drawing.cards import sums
from games.words.names import Name
from games.words.phrases import signed
from games.words.turns import caption, mover, tell_deal, tell_turn

Step = dict[str, Any]


def progress(view: View) -> str:
    """The hole, then how many turns each seat has finished in it, with its opening flips."""
    counts = Counter(turn.seat for turn in view.history)
    return "-".join(map(str, [view.number, *(counts[seat] for seat in range(len(view.grids)))]))


def steps(view: View, names: Sequence[Name], seen: str) -> list[Step]:
    """Since the `progress` that was seen. Someone who has missed more than a round gets the table at once."""
    try:
        number, *counts = map(int, seen.split("-"))
    except ValueError:
        return []
    dealt = number == view.number - 1
    unseen = _unseen(view.history, [] if dealt else counts)
    turns_missed = sum(turn.held is not None for turn in unseen)
    if not (dealt or number == view.number) or turns_missed > len(names) + 1:
        return []
    acted = [_deal(view)] if dealt else []
    acted += [_turn(view.variant, turn, names[turn.seat]) for turn in unseen]
    if unseen and view.phase is Phase.OVER:
        grids = [_grid(view.variant, *each) for each in zip(view.grids, view.penalties(), strict=True)]
        acted.append({"act": "reveal", "grids": grids})
    return acted


def _unseen(history: Sequence[Turn], seen_by_seat: list[int]) -> list[Turn]:
    to_skip, unseen = Counter(dict(enumerate(seen_by_seat))), []
    for turn in history:
        to_skip[turn.seat] -= 1
        if to_skip[turn.seat] < 0:
            unseen.append(turn)
    return unseen


def _deal(view: View) -> Step:
    assert view.dealt
    return {
        "act": "deal",
        "number": view.number,
        "text": tell_deal(view.number),
        "grids": [_grid(view.variant, grid) for grid in view.dealt.grids],
        "discard": _code(view.dealt.discard),
        "stock": view.dealt.stock,
    }


def _turn(variant: Variant, turn: Turn, owner: Name) -> Step:
    return {
        "act": "flip" if turn.move.verb is Verb.FLIP else "turn",
        "text": tell_turn(variant, turn, owner, spoken=True),
        "caption": caption(turn),
        "seat": turn.seat,
        "name": str(mover(owner, turn.by_stand_in)),
        "standIn": turn.by_stand_in,
        "source": turn.source,
        "held": _code(turn.held),
        "beneath": _code(turn.beneath),
        "stock": turn.stock,
        "swaps": turn.move.verb is Verb.SWAP,
        "slot": turn.slot,
        "thrown": _code(turn.thrown),
        "grid": _grid(variant, turn.grid),
        "out": turn.goes_out,
    }


def _grid(variant: Variant, grid: Grid, penalty: int = 0) -> Step:
    added = sums(variant, grid, penalty)
    return {
        "cards": [_code(card) for card in grid],
        "sums": [signed(column.points) for column in added.columns],
        "cancelled": [column.cancelled for column in added.columns],
        "ticked": sorted(added.ticked),
        "extras": added.extras,
        "points": signed(added.total),
    }


def _code(card: Card | None) -> str | None:
    return str(card) if card else None
