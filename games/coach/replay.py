"""A finished hole as steps: the deal, each turn, and the final reveal."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.coach.decisions import Decision
from games.engine.hole import Hole, Phase
from games.engine.record import positions
from games.engine.turns import Turn, turn
from games.engine.view import View, face_up, view
from games.play.point_of_view import PointOfView
from games.table.narration import mover, tell_penalty, tell_scores, tell_turn


class ReplayStep(NamedTuple):
    told: str
    view: View  # once the step is made
    turn: Turn | None = None
    mistakes: Sequence[Decision] = ()


def replay_steps(
    pov: PointOfView, hole: Hole, mistakes: Sequence[Decision], stand_in_moves: Collection[int]
) -> list[ReplayStep]:
    played, number = positions(hole), pov.seat.number
    deal = ReplayStep("The cards are dealt.", view(played[0], number))
    end = view(hole, number)
    outcome = tell_penalty(end, pov.names) + tell_scores(hole.scores, pov.names)
    reveal = ReplayStep(f"Every card is turned up. {outcome}", end)
    return [deal, *_turns(pov, played, mistakes, stand_in_moves), reveal]


def _turns(
    pov: PointOfView, played: Sequence[Hole], mistakes: Sequence[Decision], stand_in_moves: Collection[int]
) -> Iterator[ReplayStep]:
    """A turn is two moves, picking a card up and placing it, and either may be a mistake."""
    moves_told = 0
    for before, after in pairwise(played):
        if before.phase is not Phase.DRAW:
            made = turn(before, after)
            unrevealed = tuple(face_up(after, seat) for seat in range(after.seats))
            seen = view(after, pov.seat.number)._replace(grids=unrevealed)
            in_turn = [mistake for mistake in mistakes if moves_told < mistake.move <= len(after.moves)]
            name = mover(pov.names[made.seat], len(before.moves) in stand_in_moves)
            yield ReplayStep(tell_turn(before.variant, made, name), seen, made, in_turn)
            moves_told = len(after.moves)
