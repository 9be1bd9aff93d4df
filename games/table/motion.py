"""What followed a press, step by step, for the browser to act out before it shows the new table.

Each step names the cards that show once it is done, so no rule has to live in JavaScript.
"""

from typing import Any

from games.engine.cards import Card
from games.engine.grids import Grid, grid_points
from games.engine.moves import Verb
from games.engine.turns import Turn, turns
from games.engine.view import View, view
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.drawing import column_sums, signed
from games.table.narration import caption, tell_turn

Step = dict[str, Any]


def steps(pov: PointOfView, before: Table, after: Table) -> list[Step]:
    seat, names = pov.seat.number, pov.names
    dealt = after.match.number != before.match.number
    played = after.positions if dealt else after.positions[len(before.positions) - 1 :]
    acted = [_turn(turn, names[turn.seat]) for turn in turns(played)]
    if dealt:
        acted.insert(0, _deal(view(played[0], seat), after.match.number))
    if after.match.hole.over:
        acted.append({"act": "reveal", "grids": [_grid(grid) for grid in after.match.view(seat).grids]})
    return acted


def _deal(dealt: View, number: int) -> Step:
    return {
        "act": "deal",
        "number": number,
        "text": f"Hole {number} is dealt.",
        "grids": [_grid(grid) for grid in dealt.grids],
        "discard": _code(dealt.discards[-1]),
        "stock": dealt.stock,
    }


def _turn(turn: Turn, name: str) -> Step:
    return {
        "act": "flip" if turn.move.verb is Verb.FLIP else "turn",
        "text": tell_turn(turn, name),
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
        "grid": _grid(turn.grid),
        "out": turn.goes_out,
    }


def _grid(grid: Grid) -> Step:
    return {
        "cards": [_code(card) for card in grid],
        "sums": [total.points for total in column_sums(grid)],
        "cancelled": [total.cancelled for total in column_sums(grid)],
        "points": signed(grid_points(grid)),
    }


def _code(card: Card | None) -> str | None:
    return str(card) if card else None
