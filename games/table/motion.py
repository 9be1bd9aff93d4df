"""What followed a press, step by step, for the browser to act out before it shows the new table.

Each step names the cards that show once it is done, so no rule has to live in JavaScript.
"""

from typing import Any

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.moves import Verb
from games.engine.turns import Turn, turns
from games.engine.variants import Variant
from games.engine.view import View, view
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.drawing import penalties, signed, sums
from games.table.narration import caption, tell_turn

Step = dict[str, Any]


def steps(pov: PointOfView, before: Table, after: Table) -> list[Step]:
    seat, names = pov.seat.number, pov.names
    dealt = after.match.number != before.match.number
    played = after.positions if dealt else after.positions[len(before.positions) - 1 :]
    acted = [_turn(pov.match.rules, turn, names[turn.seat]) for turn in turns(played)]
    if dealt:
        acted.insert(0, _deal(view(played[0], seat), after.match.number))
    if after.match.hole.over:
        acted.append({"act": "reveal", "grids": _grids(after.match.view(seat))})
    return acted


def _deal(dealt: View, number: int) -> Step:
    return {
        "act": "deal",
        "number": number,
        "text": f"Hole {number} is dealt.",
        "grids": _grids(dealt),
        "discard": _code(dealt.discards[-1]),
        "stock": dealt.stock,
    }


def _turn(variant: Variant, turn: Turn, name: str) -> Step:
    return {
        "act": "flip" if turn.move.verb is Verb.FLIP else "turn",
        "text": tell_turn(variant, turn, name),
        "caption": caption(turn),
        "seat": turn.seat,
        "name": name,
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


def _grids(seen: View) -> list[Step]:
    return [_grid(seen.variant, grid, paid) for grid, paid in zip(seen.grids, penalties(seen), strict=True)]


def _grid(variant: Variant, grid: Grid, penalty: int = 0) -> Step:
    added = sums(variant, grid, penalty)
    return {
        "cards": [_code(card) for card in grid],
        "sums": [column.points for column in added.columns],
        "cancelled": [column.cancelled for column in added.columns],
        "ticked": [slot for slot, ticked in enumerate(added.ticked) if ticked],
        "extras": added.extras,
        "points": signed(added.total),
    }


def _code(card: Card | None) -> str | None:
    return str(card) if card else None
