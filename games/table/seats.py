"""Each seat at the table: its name, its points and its grid."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.engine.view import View
from games.play.point_of_view import PointOfView
from games.play.state import Table
from games.table.badges import badge_of
from games.table.company import Company, Remark, reaction_of, seat_tags
from games.table.drawing import Button, grid_html, nameplate_html, penalties, sums
from games.table.narration import caption


class DrawnSeat(NamedTuple):
    number: int
    name: str
    nameplate: SafeString  # the name and the points
    grid: SafeString
    out: bool
    caption: str = ""  # what it last did
    waited_for: bool = False  # among friends, like the next
    reaction: Remark | None = None

    @property
    def style(self) -> str:
        return " out" * self.out + " waited-for" * self.waited_for


def drawn_seats(
    pov: PointOfView, table: Table, view: View, buttons: tuple[Button, ...], company: Company | None
) -> list[DrawnSeat]:
    """By number. `buttons` are for the slots of the view's own seat."""
    variant, paid, totals = view.variant, penalties(view), table.match.totals
    last_turns = {played.turn.seat: played for played in table.turns()}
    drawn = []
    for number, (seat, name, grid) in enumerate(zip(pov.match.seating, pov.names, view.grids, strict=True)):
        last, by_stand_in = last_turns.get(number, (None, False))
        if number == view.seat:
            html = grid_html(variant, grid, paid[number], in_play=True, buttons=buttons)
        else:
            marked = last.slot if last and last.held else None
            html = grid_html(variant, grid, paid[number], in_play=True, marked=marked)
        tags = seat_tags(seat, table) if company else ()
        drawn.append(
            DrawnSeat(
                number=number,
                name=name,
                nameplate=nameplate_html(
                    pov.plain_names[number],
                    badge_of(seat),
                    sums(variant, grid, paid[number]).total,
                    totals[number],
                    tags,
                ),
                grid=html,
                caption=caption(last, by_stand_in),
                out=view.out == number,
                waited_for=company is not None and seat in company.waited_for,
                reaction=reaction_of(seat),
            )
        )
    return drawn
