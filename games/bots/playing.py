"""The computer's turns at a table. Each choice is made from that seat's view alone."""

from collections.abc import Collection, Mapping

from games.bots.levels import Level, choose
from games.engine.presses import NEXT_HOLE, finish_looking, play_move, press
from games.engine.table import Table

STAND_IN = Level.CLUB  # plays for a person who has left, or who keeps the others waiting


def play_stand_in(table: Table, seat: int) -> Table:
    """The rest of the seat's turn, its opening, or its Next Hole."""
    if table.hole.over:
        return press(table, seat, NEXT_HOLE)
    if table.looking:
        return finish_looking(table, [seat])
    turn = table.turn_of(seat)
    while turn and table.turn_of(seat) == turn:
        table = play_move(table, seat, choose(STAND_IN, table.view(seat)), by_stand_in=True)
    return table


def play_computers(table: Table, computers: Mapping[int, Level], stand_ins: Collection[int] = ()) -> Table:
    """Plays until it is a person's turn, or the hole is over. `stand_ins` are among the `computers`."""
    table = finish_looking(table, computers)
    while (seat := table.to_move) is not None and seat in computers:
        table = play_move(
            table, seat, choose(computers[seat], table.view(seat)), by_stand_in=seat in stand_ins
        )
    return table
