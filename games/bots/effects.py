"""What a move does that anyone at the table could point to. Reasons and habits are built on these facts."""

from statistics import fmean
from typing import NamedTuple

from games.bots.expectation import GOOD_DRAW, Expectation, Ranks, ranks
from games.engine.cards import POINTS
from games.engine.grids import COLUMNS, Column, Grid, cancels, column_of, columns, with_card
from games.engine.moves import Move, Verb
from games.engine.view import View


class Effect(NamedTuple):
    """Of a swap or a discard."""

    swaps: bool
    was: Column  # the column swapped into; empty for a discard
    now: Column
    thrown: str | None  # the rank left on the pile, unless it was face down
    saving: float  # in the grid's expected score
    lead: float  # over the other grids' mean afterwards, as they stand
    gift: float  # what the thrown card could save the next seat, if it has a turn left
    turns_up: bool
    goes_out: bool

    @property
    def cancels(self) -> bool:
        return cancels(self.now) and not cancels(self.was)

    @property
    def breaks(self) -> bool:
        return cancels(self.was) and not cancels(self.now)

    def feeds(self, other: "Effect") -> bool:
        """Whether this move is worse than `other` mainly because its discard helps the next seat."""
        return self.gift - max(other.gift, GOOD_DRAW) > max(1, other.saving - self.saving)


def effect(view: View, move: Move) -> Effect:
    assert view.held is not None
    expectation = Expectation(view.unseen())
    slot = move.slot if move.verb is Verb.SWAP else None
    grid = view.grid if slot is None else with_card(view.grid, slot, view.held)
    thrown = view.held if slot is None else view.grid[slot]
    score = expectation.grid(ranks(grid))
    scores = [expectation.grid(ranks(each)) for each in view.grids]
    score_before = scores.pop(view.seat)
    gift = 0.0
    if thrown and not view.ends_hole(move):
        gift = expectation.best_saving(ranks(view.grids[next_seat(view)]), thrown.rank)
    return Effect(
        swaps=slot is not None,
        was=() if slot is None else column_of(view.grid, slot),
        now=() if slot is None else column_of(grid, slot),
        thrown=thrown.rank if thrown else None,
        saving=score_before - score,
        lead=fmean(scores) - score,
        gift=gift,
        turns_up=view.turns_up(move),
        goes_out=view.goes_out(move),
    )


def next_seat(view: View) -> int:
    return (view.seat + 1) % len(view.grids)


def waits_for(column: Column, rank: str) -> bool:
    """Whether one more card of `rank` would cancel the column, and be worth it."""
    return POINTS[rank] > 0 and ranks(column).count(rank) == len(column) - 1


def needs(grid: Grid, rank: str) -> bool:
    return any(waits_for(column, rank) for column in columns(grid))


def move_pattern(view: View, move: Move) -> tuple[Verb, Ranks, list[str]]:
    """Equal for moves that differ only in which of two like cards or columns they pick."""
    if move.slot is None:
        return move.verb, (), []
    grid = ranks(view.grid)
    return move.verb, (grid[move.slot],), sorted(map(str, grid[move.slot % COLUMNS :: COLUMNS]))
