"""A match as it stands between presses, and the JSON that it is stored as."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from games.engine.hole import Hole, Phase, play
from games.engine.match import Match
from games.engine.moves import FLIPS, Move
from games.engine.record import STAND_IN_KEY, read_hole, write_hole
from games.engine.turns import Turn, turn
from games.engine.variants import Variant
from games.engine.view import View

FORMAT = 1


class EarlyFlip(NamedTuple):
    """People turn up their opening cards all at once, and the engine takes them seat by seat."""

    seat: int
    slot: int
    by_stand_in: bool = False


class TableTurn(NamedTuple):
    turn: Turn
    by_stand_in: bool


class Table(NamedTuple):
    match: Match
    made_turns: tuple[TableTurn, ...] = ()  # of this hole, with the opening flips that the engine has reached
    awaiting_flip: bool = False  # the seat to move has pressed Discard, and must choose a card to turn up
    early_flips: tuple[EarlyFlip, ...] = ()  # that the engine has not reached yet
    ready: tuple[int, ...] = ()  # the seats that have pressed Next Hole
    stand_in_moves: tuple[int, ...] = ()  # which of the hole's moves were a stand-in's, counted from 0

    @property
    def to_move(self) -> int | None:
        """The seat that the engine has reached. Between holes there is none."""
        return None if self.match.hole.over else self.match.hole.seat

    def turn_of(self, seat: int) -> str | None:
        """Names what the table is waiting for from this seat, if anything. It stays the same all turn."""
        hole, number = self.match.hole, self.match.number
        if hole.over:
            return None if self.match.over or seat in self.ready else f"{number}/next"
        if hole.phase is Phase.SETUP:
            return f"{number}/opening" if len(self._flips_of(seat)) < hole.variant.opening_flips else None
        return f"{number}/{hole.turns[seat]}" if seat == hole.seat else None

    def view(self, seat: int) -> View:
        """With the early flips showing, and on offer."""
        hole = self.match.hole
        if hole.phase is not Phase.SETUP:
            return self.match.view(seat)
        flipped = self._early_positions()[-1][1] if self.early_flips else hole
        mover = seat if seat in range(hole.seats) and self.turn_of(seat) else hole.seat
        return self.match._replace(hole=flipped._replace(phase=Phase.SETUP, seat=mover)).view(seat)

    def turns(self) -> list[TableTurn]:
        """All of this hole's so far, opening flips included."""
        early = zip(self._early_positions(), self.early_flips, strict=True)
        return [
            *self.made_turns,
            *(TableTurn(turn(*positions), flip.by_stand_in) for positions, flip in early),
        ]

    def position(self, seat: int) -> str:
        """Identifies the seat's choice. Undo discard and Put back return to the same position."""
        hole = self.match.hole
        moves = self._flips_of(seat) if hole.phase is Phase.SETUP else hole.moves
        return f"{self.match.number}/{len(moves)}/{moves[-1] if moves else ''}"

    def _flips_of(self, seat: int) -> list[Move]:
        """Only during the opening."""
        made = [each.turn.move for each in self.made_turns if each.turn.seat == seat]
        return made + [FLIPS[flip.slot] for flip in self.early_flips if flip.seat == seat]

    def _early_positions(self) -> list[tuple[Hole, Hole]]:
        """Before and after each early flip, as if it had been made in turn."""
        hole, found = self.match.hole, []
        for flip in self.early_flips:
            before = hole._replace(phase=Phase.SETUP, seat=flip.seat)
            hole = play(before, FLIPS[flip.slot])
            found.append((before, hole))
        return found


def turns_through(positions: Sequence[Hole], stand_in_moves: Sequence[int]) -> tuple[TableTurn, ...]:
    return tuple(
        TableTurn(turn(before, after), len(before.moves) in stand_in_moves)
        for before, after in pairwise(positions)
        if before.phase is not Phase.DRAW
    )


def stand_in_marks(moves: Sequence[int]) -> dict[str, Any]:
    return {STAND_IN_KEY: list(moves)} if moves else {}


def write_table_hole(table: Table) -> dict[str, Any]:
    return write_hole(table.match.hole) | stand_in_marks(table.stand_in_moves)


def write_table(table: Table) -> dict[str, Any]:
    """Earlier holes leave only their scores here, so that hole 18 loads as fast as hole 1."""
    among_people = {"early_flips": table.early_flips, "ready": table.ready}
    return {
        "format": FORMAT,
        "earlier": table.match.earlier,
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
    positions = read_hole(variant, seats, len(earlier) + 1, state["hole"])
    stand_in_moves = tuple(state["hole"].get(STAND_IN_KEY, ()))
    return Table(
        Match(length, earlier, positions[-1]),
        turns_through(positions, stand_in_moves),
        awaiting_flip=state["throwing"],
        early_flips=tuple(EarlyFlip(*flip) for flip in state.get("early_flips", ())),
        ready=tuple(state.get("ready", ())),
        stand_in_moves=stand_in_moves,
    )
