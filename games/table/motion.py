"""What the browser has not yet seen, step by step, for it to act out before it shows the new table.

Each step names the cards that show once it is done, so no rule has to live in JavaScript.
"""

from collections import Counter
from typing import Any

from games.engine.cards import Card
from games.engine.grids import Grid
from games.engine.hole import deal
from games.engine.moves import Verb
from games.engine.variants import Variant
from games.engine.view import View, view
from games.play.point_of_view import PointOfView
from games.play.state import Table, TableTurn
from games.table.drawing import penalties, signed, sums
from games.table.narration import caption, mover, tell_turn

Step = dict[str, Any]


def progress(table: Table) -> str:
    """The hole, then how many turns each seat has finished in it, with its opening flips."""
    counts = Counter(played.turn.seat for played in table.turns())
    return "-".join(map(str, [table.match.number, *(counts[seat] for seat in range(table.match.hole.seats))]))


def steps(pov: PointOfView, table: Table, seen: str) -> list[Step]:
    """Since the `progress` that was seen. Someone who has missed more than a round gets the table at once."""
    match, hole, seat = table.match, table.match.hole, pov.seat.number
    try:
        number, *counts = map(int, seen.split("-"))
    except ValueError:
        return []
    dealt = number == match.number - 1
    unseen = _unseen(table.turns(), [] if dealt else counts)
    turns_missed = sum(played.turn.held is not None for played in unseen)
    if not (dealt or number == match.number) or turns_missed > hole.seats + 1:
        return []
    acted = [_turn(pov.match.rules, played, pov.names[played.turn.seat]) for played in unseen]
    if dealt:
        acted.insert(
            0, _deal(view(deal(hole.variant, hole.seats, match.number, hole.deck), seat), match.number)
        )
    if unseen and hole.over:
        acted.append({"act": "reveal", "grids": _grids(match.view(seat))})
    return acted


def _unseen(turns: list[TableTurn], seen_by_seat: list[int]) -> list[TableTurn]:
    to_skip, unseen = Counter(dict(enumerate(seen_by_seat))), []
    for played in turns:
        to_skip[played.turn.seat] -= 1
        if to_skip[played.turn.seat] < 0:
            unseen.append(played)
    return unseen


def _deal(dealt: View, number: int) -> Step:
    return {
        "act": "deal",
        "number": number,
        "text": f"Hole {number} is dealt.",
        "grids": _grids(dealt),
        "discard": _code(dealt.discards[-1]),
        "stock": dealt.stock,
    }


def _turn(variant: Variant, played: TableTurn, owner: str) -> Step:
    turn, name = played.turn, mover(owner, played.by_stand_in)
    return {
        "act": "flip" if turn.move.verb is Verb.FLIP else "turn",
        "text": tell_turn(variant, turn, name, spoken=True),
        "caption": caption(turn, played.by_stand_in),
        "seat": turn.seat,
        "name": name,
        "standIn": played.by_stand_in,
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
        "ticked": sorted(added.ticked),
        "extras": added.extras,
        "points": signed(added.total),
    }


def _code(card: Card | None) -> str | None:
    return str(card) if card else None
