"""Self-play at a table that is played face down.

No seat can judge another's position, so a move is judged by how things stand at the same seat's next turn.
The engine plays the holes. For a net that Pro plays by, many seats knock as people do, by their own score.
For one that judges, no seat does, and none is credited with what the others' slips gave it.
"""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from games.bots.counting import CardCount
from games.bots.patterns import stakes
from games.bots.pro.arrays import Floats, Ints
from games.bots.pro.net import Net, judge
from games.bots.pro.options import TAKEN, legal_only, positions_of, turn_options
from games.bots.pro.player import impatience
from games.bots.training.selfplay import (
    MOST_TURNS,
    Examples,
    Prediction,
    average,
    explore,
    for_the_net,
    join,
    predicted,
)
from games.engine.cards import ALL_RANKS, Cards
from games.engine.hole import Hole, deal, play
from games.engine.moves import DISCARD, DRAW, KNOCK, SWAPS, TAKE
from games.engine.variants import Variant
from games.engine.view import View, view

LAMBDA = 0.7  # higher than in the other games, since here a view does not tell all that has happened
BY_HABIT = 0.75  # the share of seats that knock by a habit, where any do
_FIRST_MOVES = (DRAW, TAKE, KNOCK)
_SURELY = 1000  # points, which outweigh any judgement


class _Habit(NamedTuple):
    """Knocks below a score that falls as the hole goes on. Scores are shares of what a grid is dealt."""

    at_first: float
    in_the_end: float
    patience: int  # turns, after which it knocks with anything

    @classmethod
    def random(cls, rng: Generator) -> "_Habit":
        return cls(rng.uniform(0.3, 0.85), rng.uniform(0.05, 0.35), int(rng.integers(7, 14)))

    def knocks(self, seen: View) -> bool:
        count = CardCount(seen)
        share = self.in_the_end + (self.at_first - self.in_the_end) * 0.75**seen.turns
        dealt = seen.variant.slots * max(count.face_down_average, stakes(seen.variant))
        return count.own_score().points < share * dealt or seen.turns >= self.patience


class _Turns(NamedTuple):
    """One seat's turn in many holes. Outlooks are counted from that seat."""

    seat: int
    holes: Ints
    before: Floats  # the outlook with best play
    played: Prediction
    lost: Floats  # by not making the best moves


def self_play(
    net: Net, variant: Variant, seats: int, holes: int, rng: Generator, *, against_habits: bool
) -> Examples:
    def shuffle(cards: Cards) -> Cards:
        return tuple(cards[place] for place in rng.permutation(len(cards)))

    dealt = [deal(variant, seats, 1, shuffle(variant.deck_for(seats))) for _ in range(holes)]
    share = BY_HABIT * against_habits
    habits = [[_Habit.random(rng) if rng.random() < share else None for _ in dealt] for _ in range(seats)]
    turns: list[_Turns] = []
    while playing := [number for number, hole in enumerate(dealt) if not hole.over]:
        turns.append(_play_turns(net, dealt, playing, habits[len(turns) % seats], shuffle, rng))
    return for_the_net(_examples(turns, dealt, undo_slips=not against_habits), variant, seats)


def _play_turns(
    net: Net,
    holes: list[Hole],
    playing: list[int],
    habits: Sequence[_Habit | None],
    shuffle: Callable[[Cards], Cards],
    rng: Generator,
) -> _Turns:
    """Moves those of the `holes` on that are `playing`."""
    variant, seat = holes[0].variant, holes[playing[0]].seat
    views = [view(holes[number], seat) for number in playing]
    positions = positions_of(views)
    judged, each = judge(net, turn_options(positions)), np.arange(len(playing))
    worth = legal_only(variant, judged.outlook[..., 0])
    best = judged.outlook[each[:, None], np.arange(TAKEN + 1), worth.argmax(-1)]
    drawing, knocking = average(best[:, :TAKEN], positions.odds), judged.outlook[:, TAKEN, -1]
    firsts = np.stack([drawing, best[:, TAKEN], knocking], axis=1)
    liked = firsts[..., 0].copy()
    liked[:, -1] += np.where(positions.out > 0, -np.inf, impatience(views[0]))
    before = firsts[each, liked.argmax(-1)]

    liked[:, -1] += [
        _urge_to_knock(habits[number], seen) for number, seen in zip(playing, views, strict=True)
    ]
    first = explore(liked, rng)
    drawn = np.array([ALL_RANKS.index(holes[number].stock[0].rank) for number in playing])
    hand = np.where(first == _FIRST_MOVES.index(DRAW), drawn, TAKEN)
    option = np.where(first == _FIRST_MOVES.index(KNOCK), variant.slots, explore(worth[each, hand], rng))
    for number, opening, placing in zip(playing, first, option, strict=True):
        holes[number] = hole = play(holes[number], _FIRST_MOVES[opening], shuffle)
        if hole.held:
            holes[number] = play(hole, (*SWAPS[: variant.slots], DISCARD)[placing], shuffle)
    played = predicted(judged, hand, option)
    in_placing = np.where(first == _FIRST_MOVES.index(KNOCK), 0, best[each, hand, 0] - played.outlook[:, 0])
    return _Turns(seat, np.array(playing), before, played, before[:, 0] - firsts[each, first, 0] + in_placing)


def _urge_to_knock(habit: _Habit | None, seen: View) -> int:
    if habit is None:
        return _SURELY * (seen.turns >= MOST_TURNS)
    return _SURELY if habit.knocks(seen) else -_SURELY


def _examples(turns: Sequence[_Turns], holes: Sequence[Hole], *, undo_slips: bool) -> Examples:
    """TD(λ), back from each seat's last turn."""
    seats = holes[0].seats
    to_margins = (1 - seats * np.eye(seats, dtype=np.float32)) / (seats - 1)
    from_each_seat = (np.arange(seats)[:, None] + np.arange(seats)) % seats
    # By hole and seat: the outlook at its next turn or at the end, and the error to hand back from there.
    following, error = np.zeros((2, len(holes), seats, 2 * seats), np.float32)
    following[..., :seats] = (np.array([hole.scores for hole in holes]) @ to_margins)[:, from_each_seat]
    error[..., :seats] = -(np.array(list(map(_luck, holes))) @ to_margins)[:, from_each_seat]
    examples = []
    for seat, numbers, before, played, lost in reversed(turns):
        target = following[numbers, seat] + error[numbers, seat]
        target[:, seats:] += (following[numbers, seat] - played.outlook)[:, :seats] ** 2
        examples.append(Examples(played.features, target - played.standing))
        if undo_slips:
            following[numbers, :, :seats] -= lost[:, None, None] * to_margins[seat, from_each_seat]
        following[numbers, seat], error[numbers, seat] = before, LAMBDA * (target - played.outlook)
    return join(examples)


def _luck(hole: Hole) -> list[float]:
    """By seat, the points over the average in cards that nobody saw. Targets are steadier without it."""
    points = hole.variant.rank_points
    unknown = [
        [points[card.rank] for card, known in zip(grid, hole.own_grid(seat), strict=True) if not known]
        for seat, grid in enumerate(hole.grids)
    ]
    pool = [each for cards in unknown for each in cards] + [points[card.rank] for card in hole.stock]
    if hole.reshuffles or not pool:
        return [0] * hole.seats  # a new stock is made of what people threw away, so it is no fair sample
    return [sum(cards) - len(cards) * fmean(pool) for cards in unknown]
