"""A day's board, with each round's points lost beside its total."""

from games.words.phrases import signed
from leaderboard.boards import Board, Measure
from leaderboard.models import Standing
from leaderboard.ranking import Page, Row


def by_points_lost(board: Board) -> Board:
    return board._replace(measure=Measure.DAILY_LOST)


def with_points_lost(page: Page) -> Page:
    """The page may be of either of the day's boards. Its order and ranks stay as they are."""
    by_total, by_lost = page.board._replace(measure=Measure.DAILY), by_points_lost(page.board)
    golfers = [row.standing.golfer_id for row in (*page.rows, page.own) if row]
    both = Standing.objects.filter(board__in=[by_total.key, by_lost.key], golfer__in=golfers)
    points = {
        (board, golfer): points for board, golfer, points in both.values_list("board", "golfer", "points")
    }

    def filled(row: Row) -> Row:
        total, lost = (points.get((each.key, row.standing.golfer_id)) for each in (by_total, by_lost))
        if total is None:  # its golfer has just gone
            return row
        return row._replace(
            score=by_total.written(total),
            total=signed(total),
            lost="" if lost is None else by_lost.written(lost),
        )

    rows, own = list(map(filled, page.rows)), page.own and filled(page.own)
    return page._replace(board=by_total, rows=rows, own=own, shows_lost=True)
