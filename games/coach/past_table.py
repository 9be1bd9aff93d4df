"""The table at a moment of a finished hole, drawn from one seat's view."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import slugify

from games.engine.moves import Move
from games.engine.turns import Turn
from games.engine.view import View
from games.play.point_of_view import PointOfView
from games.table.drawing import Button, Place, grid_html, penalties, pile_place, place_html, sums

STOCK, PILE, HAND = "stock", "pile", "hand"
Where = int | str  # a slot of the seat's own grid, or one of those


class PastSeat(NamedTuple):
    name: str
    points: int
    out: bool
    grid: SafeString


class PastTable(NamedTuple):
    player: PastSeat
    opponents: list[PastSeat]
    stock_count: int
    stock: SafeString
    pile: SafeString
    hand: SafeString | None
    hand_is_noted: bool


def past_table(
    pov: PointOfView,
    view: View,
    *,
    last: Turn | None = None,
    notes: Mapping[Where, str] | None = None,
    tries: Mapping[Where, Move] | None = None,
) -> PastTable:
    """The card that the `last` turn played is marked. A place in `tries` is a button that tries its move."""
    noted, paid = notes or {}, penalties(view)
    buttons = {
        where: Button(f"try-{slugify(str(move))}", str(move), field="try")
        for where, move in (tries or {}).items()
    }

    def seat(number: int) -> PastSeat:
        grid = view.grids[number]
        slots = range(len(grid) if number == view.seat else 0)
        html = grid_html(
            view.variant,
            grid,
            paid[number],
            marked=last.slot if last and last.seat == number else None,
            buttons=tuple(map(buttons.get, slots)),
            notes=tuple(noted.get(slot, "") for slot in slots),
        )
        return PastSeat(
            pov.names[number], sums(view.variant, grid, paid[number]).total, view.out == number, html
        )

    def drawn(where: Where, place: Place) -> SafeString:
        return place_html(place._replace(note=noted.get(where, ""), button=buttons.get(where)))

    return PastTable(
        player=seat(view.seat),
        opponents=list(map(seat, pov.opponents)),
        stock_count=view.stock,
        stock=drawn(STOCK, Place("Stock", None)),
        pile=drawn(PILE, pile_place(view.discards[-1] if view.discards else None)),
        hand=drawn(HAND, Place(view.held.name, view.held)) if view.held else None,
        hand_is_noted=HAND in noted,
    )
