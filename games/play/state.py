"""A match as it stands between presses, and the JSON that it is stored as."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.engine.hole import Hole
from games.engine.match import Match
from games.engine.record import read_hole, write_hole
from games.engine.variants import Variant

FORMAT = 1


class Table(NamedTuple):
    match: Match
    positions: tuple[Hole, ...]  # of this hole, from the deal until now
    awaiting_flip: bool = False  # the seat to move has pressed Discard, and must choose a card to turn up

    @classmethod
    def dealt(cls, match: Match) -> "Table":
        return cls(match, (match.hole,))

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is. Between holes it is nobody's."""
        return None if self.match.hole.over else self.match.hole.seat

    @property
    def position(self) -> str:
        """Identifies the choice to be made. Keep it and Put back return to the same position."""
        moves = self.match.hole.moves
        return f"{self.match.number}/{len(moves)}/{moves[-1] if moves else ''}"


def write_table(table: Table) -> dict[str, Any]:
    """Earlier holes leave only their scores here, so that hole 18 loads as fast as hole 1."""
    return {
        "format": FORMAT,
        "earlier": table.match.earlier,
        "hole": write_hole(table.match.hole),
        "throwing": table.awaiting_flip,  # the name that format 1 gave it
    }


def read_table(variant: Variant, seats: int, length: int, state: Mapping[str, Any]) -> Table:
    if state["format"] != FORMAT:
        raise ValueError(f"format {state['format']} is not one that this release reads")
    earlier = tuple(tuple(map(int, scores)) for scores in state["earlier"])
    if len(earlier) >= length or any(len(scores) != seats for scores in earlier):
        raise ValueError("the earlier scores do not fit the match")
    positions = tuple(read_hole(variant, seats, len(earlier) + 1, state["hole"]))
    return Table(Match(length, earlier, positions[-1]), positions, awaiting_flip=state["throwing"])
