"""A finished hole as steps: the deal, each turn, and the final reveal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.coach.cloth import Cloth, seated
from games.coach.decisions import Decision
from games.engine.hole import Hole, Phase
from games.engine.record import positions
from games.engine.turns import Turn, turn
from games.engine.view import face_up
from games.table.narration import tell_scores, tell_turn


class Step(NamedTuple):
    told: str
    cloth: Cloth  # once the step is made
    slips: Sequence[Decision] = ()


def steps(hole: Hole, names: Sequence[str], slips: Sequence[Decision]) -> list[Step]:
    played = positions(hole)
    deal = Step("The cards are dealt.", _cloth(played[0], names))
    revealed = _cloth(hole, names)._replace(seats=seated(names, hole.grids, hole.out))
    reveal = Step(f"Every card is turned up. {tell_scores(hole.scores, names)}", revealed)
    return [deal, *_turns(played, names, slips), reveal]


def _turns(played: Sequence[Hole], names: Sequence[str], slips: Sequence[Decision]) -> Iterator[Step]:
    """A turn is two moves, picking a card up and placing it, and either may be a slip."""
    moves_told = 0
    for before, after in pairwise(played):
        if before.phase is not Phase.DRAW:
            made = turn(before, after)
            own_slips = [slip for slip in slips if moves_told < slip.move <= len(after.moves)]
            yield Step(tell_turn(made, names[made.seat]), _cloth(after, names, made), own_slips)
            moves_told = len(after.moves)


def _cloth(position: Hole, names: Sequence[str], last: Turn | None = None) -> Cloth:
    grids = [face_up(position, seat) for seat in range(position.seats)]
    return Cloth(seated(names, grids, position.out, last), len(position.stock), position.discards[-1])
