"""Reads a board. Ranks are counted in one index, and names are fetched only for the rows that are shown."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.play.models import Golfer
from games.words.places import nth
from leaderboard.boards import Board
from leaderboard.models import Standing

PAGE_SIZE = 25


class Row(NamedTuple):
    rank: int  # for one who is not listed, the rank they would take
    standing: Standing
    score: str
    own: bool
    # Only on a page that `shows_lost`:
    total: str = ""
    lost: str = ""

    @property
    def place(self) -> str:
        return nth(self.rank)


class Page(NamedTuple):
    board: Board
    number: int
    rows: list[Row]
    more: bool
    own: Row | None  # the viewer's, wherever it is
    shows_lost: bool = False  # each round's points lost, on a daily board

    @property
    def own_apart(self) -> bool:
        return self.own is not None and self.own not in self.rows


def read_page(board: Board, viewer: Golfer | None, number: int = 1, size: int = PAGE_SIZE) -> Page:
    """A page past the end has no rows. The pages are not counted, since that would read the whole board."""
    skipped = (number - 1) * size
    in_order = _listed(board).order_by("points", "golfer_id").values_list("golfer_id", flat=True)
    golfers = list(in_order[skipped : skipped + size + 1])
    shown = golfers[:size]
    standings = list(_with_names(board, [*shown, viewer.pk] if viewer else shown))
    on_page = [standing for standing in standings if standing.golfer_id in shown]
    apart = next((standing for standing in standings if standing not in on_page), None)  # the viewer's
    rows: list[Row] = []
    for position, standing in enumerate(on_page, skipped + 1):
        if not rows:
            rank = position - _tied_before(board, standing) if skipped else 1
        elif standing.points > rows[-1].standing.points:
            rank = position
        rows.append(Row(rank, standing, board.written(standing.points), standing.golfer == viewer))
    first = rows[0] if rows else None
    own = _counted_row(board, apart, first) if apart else next((row for row in rows if row.own), None)
    return Page(board, number, rows, len(golfers) > size, own)


def own_row(board: Board, viewer: Golfer | None) -> Row | None:
    standing = _with_names(board, [viewer.pk] if viewer else []).first()
    return _counted_row(board, standing) if standing else None


def _counted_row(board: Board, standing: Standing, known: Row | None = None) -> Row:
    """The viewer's. Given a row whose rank is `known`, a rank below it is counted from there."""
    ahead, first = _listed(board).filter(points__lt=standing.points), 1
    if known and known.standing.points <= standing.points:
        ahead, first = ahead.filter(points__gte=known.standing.points), known.rank
    return Row(first + ahead.count(), standing, board.written(standing.points), own=True)


def _listed(board: Board) -> QuerySet[Standing]:
    return Standing.objects.filter(board=board.key, listed=True)


def _tied_before(board: Board, standing: Standing) -> int:
    return _listed(board).filter(points=standing.points, golfer__lt=standing.golfer_id).count()


def _with_names(board: Board, golfers: list[int]) -> QuerySet[Standing]:
    standings = Standing.objects.filter(board=board.key, golfer__in=golfers)
    return standings.select_related("golfer__user").order_by("points", "golfer_id")
