"""Standings as a table, for any contest's page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.contests.standings import Entrant
from games.play.models import Seat
from games.table.commentary import Link
from games.table.drawing.caching import cached_html


class DrawnStandings(NamedTuple):
    rows: SafeString
    with_net: bool
    with_lost: bool


def no_link(entrant: Entrant) -> None:
    return None


def draw_standings(
    entrants: Sequence[Entrant],
    own: Seat | None,
    link_for: Callable[[Entrant], Link | None] = no_link,
    *,
    with_lost: bool = True,
) -> DrawnStandings:
    with_net, own_id = any(each.net is not None for each in entrants), own and own.pk
    rows = (_row_html(each, each.seat_id == own_id, with_net, with_lost, link_for(each)) for each in entrants)
    return DrawnStandings(SafeString("".join(rows)), with_net, with_lost)


@cached_html  # a whole room asks for hundreds of rows each second, and few have changed
def _row_html(entrant: Entrant, own: bool, with_net: bool, with_lost: bool, link: Link | None) -> SafeString:
    context = {"entrant": entrant, "own": own, "with_net": with_net, "with_lost": with_lost, "link": link}
    return SafeString(render_to_string("contests/entrant.html", context))
