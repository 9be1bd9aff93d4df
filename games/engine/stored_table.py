"""The JSON that a table is stored as. It holds the hidden cards, and never leaves the server."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.engine.record import STAND_IN_KEY, read_hole, write_hole
from games.engine.table import EarlyFlip, Table
from games.engine.variants import Variant

FORMAT = 1


def stand_in_marks(moves: Sequence[int]) -> dict[str, Any]:
    return {STAND_IN_KEY: list(moves)} if moves else {}


def write_table_hole(table: Table) -> dict[str, Any]:
    return write_hole(table.hole) | stand_in_marks(table.stand_in_moves)


def write_table(table: Table) -> dict[str, Any]:
    """Earlier holes leave only their scores here, so that hole 18 loads as fast as hole 1."""
    among_people = {
        "early_flips": table.early_flips,
        "ready": table.ready,
        "looked": table.looked,
        "holding": table.holding,
    }
    return {
        "format": FORMAT,
        "earlier": table.earlier,
        "hole": write_table_hole(table),
        "throwing": table.awaiting_flip,  # the name that format 1 gave it
        **{key: value for key, value in among_people.items() if value},
    }


def read_table(variant: Variant, seats: int, length: int, state: Mapping[str, Any]) -> Table:
    if state["format"] != FORMAT:
        raise ValueError(f"format {state['format']} is not one that this release reads")
    earlier = tuple(tuple(map(int, scores)) for scores in state["earlier"])
    if len(earlier) >= length or any(len(scores) != seats for scores in earlier):
        raise ValueError("the earlier scores do not fit the match")
    return Table(
        length,
        earlier,
        read_hole(variant, seats, len(earlier) + 1, state["hole"])[-1],
        awaiting_flip=state["throwing"],
        early_flips=tuple(EarlyFlip(*flip) for flip in state.get("early_flips", ())),
        ready=tuple(state.get("ready", ())),
        looked=tuple(state.get("looked", ())),
        holding=tuple((seat, turn) for seat, turn in state.get("holding", ())),
        stand_in_moves=tuple(state["hole"].get(STAND_IN_KEY, ())),
    )
