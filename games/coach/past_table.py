"""The table at a moment of a finished hole, drawn from one seat's view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import slugify

from games.engine.moves import DRAW, KNOCK, Move, Verb
from games.engine.view import View
from games.table.drawing.cards import Button, Place, grid_html, pile_place, place_html, sums
from games.words.cards import Note, hand_label, out_label, stock_label
from games.words.names import Name

STOCK, PILE, HAND, TABLE = "stock", "pile", "hand", "table"  # a knock is made on the table
Where = int | str  # a slot of the mover's grid, or one of those


class PastSeat(NamedTuple):
    name: Name
    points: int
    known_only: bool  # the points leave out cards of a game that is played face down
    out: bool
    grid: SafeString


class PastTable(NamedTuple):
    player: PastSeat
    opponents: list[PastSeat]
    stock: SafeString
    pile: SafeString
    hand: SafeString
    holder: Name | None  # the name of another seat, if the card in hand is theirs
    knock: Note | None
    out_label: str


def past_table(
    view: View,
    names: Sequence[Name],
    *,
    mover: int | None = None,
    notes: Mapping[Where, Note] | None = None,
    tries: Mapping[Where, Move] | None = None,
) -> PastTable:
    """A place in `tries` is a button that tries its move."""
    noted, paid, held = notes or {}, view.penalties(), view.held
    buttons = {
        where: Button(f"try-{slugify(str(move))}", str(move), field="try")
        for where, move in (tries or {}).items()
    }

    def seat(number: int) -> PastSeat:
        grid = view.grids[number]
        slots = range(len(grid) if number == mover else 0)
        html = grid_html(
            view.variant,
            grid,
            paid[number],
            own=names[number].you,
            buttons=tuple(map(buttons.get, slots)),
            notes=tuple(noted.get(slot) for slot in slots),
        )
        points, known_only = (
            sums(view.variant, grid, paid[number]).total,
            view.variant.played_face_down and not all(grid),
        )
        return PastSeat(names[number], points, known_only, view.out == number, html)

    def drawn(where: Where, place: Place) -> SafeString:
        return place_html(place._replace(note=noted.get(where), button=buttons.get(where)))

    return PastTable(
        player=seat(view.seat),
        opponents=[seat((view.seat + step) % len(names)) for step in range(1, len(names))],
        stock=drawn(STOCK, Place(stock_label(view.stock), None)),
        pile=drawn(PILE, pile_place(view.discards[-1] if view.discards else None)),
        hand=drawn(HAND, Place(hand_label(held, None), held, empty=not held)),
        holder=names[mover] if held and mover is not None and mover != view.seat else None,
        knock=noted.get(TABLE),
        out_label=out_label(view.variant),
    )


def where_pressed(move: Move) -> Where:
    if move.slot is not None:
        return move.slot
    return {DRAW: STOCK, KNOCK: TABLE}.get(move, PILE)


def where_noted(notes: Mapping[Note, Move]) -> dict[Where, Note]:
    """A discard is noted on the card in hand, and on any card that it turns up. Later notes win."""
    discards = [(note, move) for note, move in notes.items() if move.verb is Verb.DISCARD]
    noted: dict[Where, Note] = {move.slot: note for note, move in discards if move.slot is not None}
    return noted | {
        HAND if move.verb is Verb.DISCARD else where_pressed(move): note for note, move in notes.items()
    }
