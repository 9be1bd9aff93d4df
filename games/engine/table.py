"""A match as it stands between presses, hidden cards and all."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.hole import Hole, deal, play
from games.engine.moves import FLIPS, IllegalMoveError, Move, Phase
from games.engine.results import Scores, add_up, reaches_target
from games.engine.turns import Turn
from games.engine.variants import Variant
from games.engine.view import Deal, View, turn_between, view


class EarlyFlip(NamedTuple):
    """People turn up their opening cards all at once, and a hole takes them seat by seat."""

    seat: int
    slot: int
    by_stand_in: bool = False


class Table(NamedTuple):
    length: int
    earlier: tuple[Scores, ...]  # the holes before this one
    hole: Hole
    history: tuple[Turn, ...] = ()  # of this hole, without any early flips
    awaiting_flip: bool = False  # the seat to move has pressed Discard, and must choose a card to turn up
    early_flips: tuple[EarlyFlip, ...] = ()  # that the hole has not reached yet
    ready: tuple[int, ...] = ()  # the seats that have pressed Next Hole
    stand_in_moves: tuple[int, ...] = ()  # which of the hole's moves were a stand-in's, counted from 0

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def scorecard(self) -> tuple[Scores, ...]:
        return (*self.earlier, self.hole.scores) if self.hole.over else self.earlier

    @property
    def totals(self) -> Scores:
        return add_up(self.scorecard, self.hole.seats)

    @property
    def over(self) -> bool:
        """Whether the whole match is."""
        return self.hole.over and (
            self.number == self.length or reaches_target(self.hole.variant, self.totals)
        )

    @property
    def to_move(self) -> int | None:
        """The seat that the hole has reached. Between holes there is none."""
        return None if self.hole.over else self.hole.seat

    def turn_of(self, seat: int) -> str | None:
        """Names what the table is waiting for from this seat, if anything. It stays the same all turn."""
        hole, number = self.hole, self.number
        if hole.over:
            return None if self.over or seat in self.ready else f"{number}/next"
        if hole.phase is Phase.SETUP:
            return f"{number}/opening" if len(self._flips_of(seat)) < hole.variant.opening_flips else None
        return f"{number}/{hole.turns[seat]}" if seat == hole.seat else None

    def view(self, seat: int) -> View:
        """All that this seat may know, and the only way that a card in play gets to a page."""
        hole, history = self._with_early_flips()
        waits = tuple(map(self.turn_of, range(hole.seats)))
        if self.hole.phase is Phase.SETUP:
            opening = seat in range(hole.seats) and waits[seat]
            hole = hole._replace(phase=Phase.SETUP, seat=seat if opening else self.hole.seat)
        dealt = view(deal(hole.variant, hole.seats, self.number, hole.deck), seat)
        return view(hole, seat, add_up(self.earlier, hole.seats), self.length - self.number)._replace(
            number=self.number,
            scorecard=self.scorecard,
            match_over=self.over,
            dealt=Deal(dealt.grids, dealt.discards[-1], dealt.stock),
            history=history,
            to_move=self.to_move,
            waits=waits,
            ready=self.ready,
            awaiting_flip=self.awaiting_flip and seat == hole.seat,
        )

    def position(self, seat: int) -> str:
        """Identifies the seat's choice. Undo discard and Put back return to the same position."""
        moves = self._flips_of(seat) if self.hole.phase is Phase.SETUP else self.hole.moves
        return f"{self.number}/{len(moves)}/{moves[-1] if moves else ''}"

    def _flips_of(self, seat: int) -> list[Move]:
        """Only during the opening."""
        made = [turn.move for turn in self.history if turn.seat == seat]
        return made + [FLIPS[flip.slot] for flip in self.early_flips if flip.seat == seat]

    def _with_early_flips(self) -> tuple[Hole, tuple[Turn, ...]]:
        """The hole and its history, as if each had been made in turn."""
        hole, history = self.hole, self.history
        for flip in self.early_flips:
            before = hole._replace(phase=Phase.SETUP, seat=flip.seat)
            hole = play(before, FLIPS[flip.slot])
            history += (turn_between(before, hole, flip.by_stand_in),)
        return hole, history


def begin(variant: Variant, seats: int, length: int, deck: Cards) -> Table:
    return Table(length, (), deal(variant, seats, 1, deck))


def next_hole(table: Table, deck: Cards) -> Table:
    if not table.hole.over or table.over:
        raise IllegalMoveError("the next hole cannot be dealt now")
    return Table(
        table.length, table.scorecard, deal(table.hole.variant, table.hole.seats, table.number + 1, deck)
    )


def turns_through(positions: Sequence[Hole], stand_in_moves: Sequence[int] = ()) -> tuple[Turn, ...]:
    """Those that lead from the first of these positions to the last."""
    return tuple(
        turn_between(before, after, len(before.moves) in stand_in_moves)
        for before, after in pairwise(positions)
        if before.phase is not Phase.DRAW
    )
