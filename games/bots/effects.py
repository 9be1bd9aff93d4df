"""What a move does that anyone at the table could point to. Reasons and habits are built on this."""

from typing import NamedTuple

from games.bots.expectation import Expectation, good_draw, ranks
from games.engine.grids import Grid
from games.engine.moves import Move, Verb
from games.engine.scoring import Line, cancelled_points, lines_of, newly_cancelled, score
from games.engine.variants import Variant
from games.engine.view import View


class Effect(NamedTuple):
    """What a swap or a discard does."""

    swaps: bool
    grid: Grid  # afterwards, without any card that it turns up
    cancels: list[Line]
    breaks: list[Line]  # that were cancelled
    bonus: int  # gained
    drop: int  # in the points showing
    thrown: str | None  # the rank left on the pile, unless it was face down
    saving: float  # in the grid's expected score
    leader: int  # the best of the other seats, by expected score
    lead: float  # afterwards, over that seat's grid as it stands
    gift: float  # what the thrown card could save the next seat, if it has a turn left
    turns_up: bool
    goes_out: bool
    ends_hole: bool

    def feeds(self, other: "Effect", variant: Variant) -> bool:
        """Whether this move is worse than `other` mainly because its discard helps the next seat."""
        return self.gift - max(other.gift, good_draw(variant)) > max(1, other.saving - self.saving)


def effect(view: View, move: Move) -> Effect:
    assert view.held is not None
    expectation = Expectation(view.variant, view.unseen())
    slot = move.slot if move.verb is Verb.SWAP else None
    grid = view.grid if slot is None else view.grid.with_card(slot, view.held)
    thrown = view.held if slot is None else view.grid[slot]
    was, now = score(view.variant, view.grid), score(view.variant, grid)
    expected = expectation.grid(ranks(grid))
    scores = {seat: expectation.grid(ranks(each)) for seat, each in enumerate(view.grids)}
    expected_before = scores.pop(view.seat)
    leader = min(scores, key=scores.__getitem__)
    gift = 0.0
    if thrown and not view.ends_hole(move):
        gift = expectation.best_saving(ranks(view.grids[next_seat(view)]), thrown.rank)
    return Effect(
        swaps=slot is not None,
        grid=grid,
        cancels=newly_cancelled(view.variant, view.grid, grid),
        breaks=newly_cancelled(view.variant, grid, view.grid),
        bonus=now.bonus - was.bonus,
        drop=was.total - now.total,
        thrown=thrown.rank if thrown else None,
        saving=expected_before - expected,
        leader=leader,
        lead=scores[leader] - expected,
        gift=gift,
        turns_up=view.turns_up(move),
        goes_out=view.goes_out(move),
        ends_hole=view.ends_hole(move),
    )


def next_seat(view: View) -> int:
    return (view.seat + 1) % len(view.grids)


def cancelling_saves(variant: Variant, rank: str) -> int:
    """The points that each card of `rank` saves by cancelling: below 0 if it would lose minus points."""
    return variant.rank_points[rank] - cancelled_points(variant, rank)


def copies(grid: Grid, line: Line, rank: str) -> int:
    return sum(1 for slot in line.slots if (card := grid[slot]) and card.rank == rank)


def waiting_for(variant: Variant, grid: Grid, rank: str) -> list[Line]:
    """The lines that one more card of `rank` would cancel, if that is worth it."""
    if cancelling_saves(variant, rank) <= 0:
        return []
    one_short = [line for line in lines_of(variant) if copies(grid, line, rank) == len(line.slots) - 1]
    if variant.played_face_down:  # where a card that is in a pair cannot be in another
        paired = {slot for line in score(variant, grid).cancelled for slot in line.slots}
        return [line for line in one_short if paired.isdisjoint(line.slots)]
    return one_short


def unlike_moves(view: View, move: Move) -> list[Move]:
    """The legal moves that really differ from `move`: not just in which of two alike cards they pick."""
    pattern = _move_pattern(view, move)
    return [other for other in view.legal if _move_pattern(view, other) != pattern]


def _move_pattern(view: View, move: Move) -> tuple[Verb, list[str | None], list[list[str]]]:
    """Equal for moves that differ only in which of two like cards or lines they pick."""
    if move.slot is None:
        return move.verb, [], []
    grid = ranks(view.grid)
    through = [line for line in lines_of(view.variant) if move.slot in line.slots]
    return (
        move.verb,
        [grid[move.slot]],
        sorted(sorted(str(grid[slot]) for slot in line.slots) for line in through),
    )
