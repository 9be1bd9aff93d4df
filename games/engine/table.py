"""A match as it stands between presses, hidden cards and all."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.cards import Cards
from games.engine.hole import Hole, deal, play
from games.engine.moves import FLIPS, TAKE, IllegalMoveError, Move, Phase
from games.engine.results import Scores, add_up, reaches_target
from games.engine.variants import Variant
from games.engine.view import Deal, View, view


class EarlyFlip(NamedTuple):
    """People turn up their opening cards all at once, and a hole takes them seat by seat."""

    seat: int
    slot: int
    by_stand_in: bool = False


class Table(NamedTuple):
    length: int
    earlier: tuple[Scores, ...]  # the holes before this one
    hole: Hole
    awaiting_flip: bool = False  # the seat to move has pressed Discard, and must choose a card to turn up
    early_flips: tuple[EarlyFlip, ...] = ()  # that the hole has not reached yet
    ready: tuple[int, ...] = ()  # the seats that have pressed Next Hole
    stand_in_moves: tuple[int, ...] = ()  # which of the hole's moves were a stand-in's, counted from 0
    looked: tuple[int, ...] = ()  # in a game from memory, the seats that have finished their opening look
    # Of those who pass a device round, each that has said they have it, with the turn that they said so for.
    holding: tuple[tuple[int, str], ...] = ()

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
        """The seat that the hole has reached. There is none between holes, or during the opening look."""
        return None if self.hole.over or self.looking else self.hole.seat

    @property
    def looking(self) -> bool:
        """Whether a game from memory is waiting for anyone to finish their opening look."""
        return self.hole.variant.from_memory and not self.hole.moves and len(self.looked) < self.hole.seats

    def awaits_hand_over(self, seat: int) -> bool:
        """For a seat that shares a device: whether its person has yet to say that they have it."""
        hole = self.hole
        return (
            hole.variant.played_face_down and not hole.over and (seat, self.turn_of(seat)) not in self.holding
        )

    def turn_of(self, seat: int) -> str | None:
        """Names what the table is waiting for from this seat, if anything. It stays the same all turn."""
        hole, number = self.hole, self.number
        if hole.over:
            return None if self.over or seat in self.ready else f"{number}/next"
        if self.looking:
            return None if seat in self.looked else f"{number}/opening"
        if hole.phase is Phase.SETUP:
            return f"{number}/opening" if len(self._flips_of(seat)) < hole.variant.opening_flips else None
        return f"{number}/{hole.turns[seat]}" if seat == hole.seat else None

    def view(self, seat: int) -> View:
        """All that this seat may know, and the only way that a card in play gets to a page."""
        hole, stand_in_moves = self._with_early_flips()
        waits = tuple(map(self.turn_of, range(hole.seats)))
        if self.hole.phase is Phase.SETUP:
            opening = seat in range(hole.seats) and waits[seat]
            hole = hole._replace(phase=Phase.SETUP, seat=seat if opening else self.hole.seat)
        dealt = view(deal(hole.variant, hole.seats, self.number, hole.deck), seat)
        seen = view(hole, seat, add_up(self.earlier, hole.seats), self.length - self.number)
        return seen._replace(
            history=tuple(
                turn._replace(by_stand_in=True) if turn.number in stand_in_moves else turn
                for turn in seen.history
            ),
            number=self.number,
            scorecard=self.scorecard,
            match_over=self.over,
            dealt=Deal(dealt.grids, dealt.discards[-1], dealt.stock),
            phase=Phase.SETUP if self.looking else seen.phase,
            legal=() if self.looking else seen.legal,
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
        made = [turn.move for turn, _ in self.hole.history if turn.seat == seat]
        return made + [FLIPS[flip.slot] for flip in self.early_flips if flip.seat == seat]

    def _with_early_flips(self) -> tuple[Hole, tuple[int, ...]]:
        """The hole and the stand-in's moves, as if each had been made in turn."""
        hole, stand_in_moves = self.hole, self.stand_in_moves
        for flip in self.early_flips:
            stand_in_moves += (len(hole.moves),) * flip.by_stand_in
            hole = play(hole._replace(phase=Phase.SETUP, seat=flip.seat), FLIPS[flip.slot])
        return hole, stand_in_moves


def moves_at(variant: Variant, seat: int, positions: Iterable[str], hole_number: int) -> list[int]:
    """The moves of that hole, counted from 0, that the seat had to choose at these of `Table.position`."""
    moves, flips = set(), variant.opening_flips
    for number, made, last in (position.split("/") for position in positions):
        if int(number) == hole_number:
            move = int(made) + seat * flips * (int(made) < flips)  # the opening counts only the seat's own
            moves |= {move, move - (last == str(TAKE))}  # a take can be put back
    return sorted(moves)


def begin(variant: Variant, seats: int, length: int, deck: Cards) -> Table:
    return Table(length, (), deal(variant, seats, 1, deck))


def next_hole(table: Table, deck: Cards) -> Table:
    if not table.hole.over or table.over:
        raise IllegalMoveError("the next hole cannot be dealt now")
    return Table(
        table.length, table.scorecard, deal(table.hole.variant, table.hole.seats, table.number + 1, deck)
    )
