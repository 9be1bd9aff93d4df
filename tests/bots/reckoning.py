"""Counts a position afresh, from the cards really hidden and with none of the computer players' code."""

from collections import Counter
from functools import cache, cached_property
from math import perm

from games.engine.hole import legal_moves, play
from games.engine.moves import Verb


@cache
def lines(variant):
    """As (kind, slots)."""
    width = variant.columns
    if variant.played_face_down:
        pairs = [("column", (0, 2)), ("column", (1, 3)), ("row", (0, 1)), ("row", (2, 3))]
        pairs += [("diagonal", (0, 3)), ("diagonal", (1, 2))]
        return pairs[: {"none": 0, "columns": 2, "rows": 4, "diagonals": 6}[variant.lines]]
    found = [("column", tuple(range(first, variant.slots, width))) for first in range(width)]
    if variant.lines != "columns":
        found += [("row", (0, 1, 2)), ("row", (3, 4, 5)), ("row", (6, 7, 8))]
    return found + [("diagonal", (0, 4, 8)), ("diagonal", (2, 4, 6))] * (variant.lines == "diagonals")


def put(grid, slot, rank):
    return (*grid[:slot], rank, *grid[slot + 1 :])


class Reckoning:
    """A grid here is its ranks, with None for a card that the mover has not seen."""

    def __init__(self, hole):
        self.hole, self.variant, self.points = hole, hole.variant, hole.variant.rank_points
        unknown = [
            set(down) - set(hole.exposed[seat]) - set(hole.secret[seat] if seat == hole.seat else ())
            for seat, down in enumerate(hole.face_down)
        ]
        self.grids = [
            tuple(None if slot in down else card.rank for slot, card in enumerate(cards))
            for cards, down in zip(hole.grids, unknown, strict=True)
        ]
        self.grid, self.next_seat = self.grids[hole.seat], (hole.seat + 1) % hole.seats
        hidden = [hole.grids[seat][slot] for seat in range(hole.seats) for slot in unknown[seat]]
        self.unseen = Counter(card.rank for card in (*hole.stock, *hidden))
        self.average = sum(self.points[rank] for rank in self.unseen.elements()) / self.unseen.total()

    def holding(self, grid, rank, short):
        """The lines that are so many cards of `rank` short of cancelling."""
        return {
            (kind, slots)
            for kind, slots in lines(self.variant)
            if sum(grid[slot] != rank for slot in slots) == short
        }

    def cancelled(self, grid):
        found, used = set(), set()
        for kind, slots in lines(self.variant):
            if grid[slots[0]] and all(grid[slot] == grid[slots[0]] and slot not in used for slot in slots):
                found.add((kind, slots, grid[slots[0]]))
                used |= set(slots) if self.variant.played_face_down else set()
        return found

    def more_cancelled(self, grid, than):
        """Leaving out a rank whose pair has only moved."""
        now, was = self.cancelled(grid), self.cancelled(than)
        gained = Counter(rank for *_, rank in now) - Counter(rank for *_, rank in was)
        return {line for line in now - was if line[-1] in gained}

    def bonus(self, cancelled):
        ranks = [rank for *_, rank in cancelled]
        return self.variant.four_bonus * sum(ranks.count(rank) // 2 for rank in set(ranks))

    def score(self, grid):
        """With each face-down card at its average."""
        points = [self.points[rank] if rank else self.average for rank in grid]
        cancelled = self.cancelled(grid)
        for _, slots, rank in cancelled:
            for slot in slots:
                points[slot] = min(0, self.points[rank]) * self.variant.minus_keeps
        return sum(points) - self.bonus(cancelled)

    def likely_score(self, grid):
        """Also with each line's chance of cancelling by itself."""
        likely = self.score(grid)
        for _, slots in lines(self.variant):
            showing, down = {grid[slot] for slot in slots} - {None}, [s for s in slots if not grid[s]]
            for rank in (showing or self.unseen) if down and len(showing) < 2 else ():
                filled = tuple(rank if slot in down else each for slot, each in enumerate(grid))
                face_value = self.score(grid) + len(down) * (self.points[rank] - self.average)
                chance = perm(self.unseen[rank], len(down)) / perm(self.unseen.total(), len(down))
                likely += chance * (self.score(filled) - face_value)
        return likely

    def best_saving(self, grid, rank):
        return self.score(grid) - min(self.score(put(grid, slot, rank)) for slot in range(len(grid)))

    @cached_property
    def draw_saving(self):
        saved = (count * max(0, self.best_saving(self.grid, rank)) for rank, count in self.unseen.items())
        return sum(saved) / self.unseen.total()

    @cached_property
    def plays(self):
        return {move: Played(self, move) for move in legal_moves(self.hole)}


class Played:
    """A flip, a swap or a discard, as the table would show it before any hidden card is turned."""

    def __init__(self, table, move):
        self.table, self.move, self.swaps = table, move, move.verb is Verb.SWAP
        self.held = table.hole.held and table.hole.held.rank
        self.grid = put(table.grid, move.slot, self.held) if self.swaps else table.grid
        self.thrown = table.grid[move.slot] if self.swaps else self.held

    @cached_property
    def then(self):
        return play(self.table.hole, self.move)

    @property
    def goes_out(self):
        return self.table.hole.out is None and self.then.out is not None

    @property
    def turned_up(self):
        """The slot, if any."""
        seat = self.table.hole.seat
        return next(iter(set(self.table.hole.face_down[seat]) - set(self.then.face_down[seat])), None)

    @property
    def saving(self):
        return self.table.score(self.table.grid) - self.table.score(self.grid)

    @property
    def cancels(self):
        return self.table.more_cancelled(self.grid, than=self.table.grid)

    @property
    def breaks(self):
        return self.table.more_cancelled(self.table.grid, than=self.grid)

    @property
    def bonus(self):
        table = self.table
        return table.bonus(table.cancelled(self.grid)) - table.bonus(table.cancelled(table.grid))

    @property
    def leads(self):
        """Over each other seat."""
        table, own = self.table, self.table.likely_score(self.grid)
        others = set(range(table.hole.seats)) - {table.hole.seat}
        return {seat: table.likely_score(table.grids[seat]) - own for seat in others}

    def gives_up(self, rank):
        """Whether it takes a card from a line that was one short."""
        waiting = self.table.holding(self.table.grid, rank, short=1)
        return (
            self.swaps and self.thrown == rank != self.held and any(self.move.slot in s for _, s in waiting)
        )

    def pairs(self, rank):
        table = self.table
        made = table.holding(table.grid, rank, short=2) & table.holding(self.grid, rank, short=1)
        return table.variant.rows == 3 and bool(made) and not self.goes_out

    def column(self, slot):
        width = self.table.variant.columns
        return self.table.grid[slot % width :: width]
