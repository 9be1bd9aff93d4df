from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.variants import VARIANTS, Variant
from games.play.formats import default_format
from games.play.visitors import current_golfer, last_format, own_point_of_view, own_seats
from leaderboard import boards
from leaderboard.absence import absence
from leaderboard.boards import Board
from leaderboard.forms import MEASURES, BoardForm, PageForm, board_url, parameters
from leaderboard.ranking import own_row


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = current_golfer(request)
    asked = BoardForm(request.GET or _last_played(request))
    board, filters = asked.board(), asked.filters()
    page, link = PageForm(request.GET).read(board, viewer), partial(board_url, filters=filters)
    context = {
        "page": page,
        "board": board,
        "absence": None if page.own else absence(board, viewer),
        "ignored": list(asked.errors),
        "form": BoardForm(parameters(board) | filters),
        "games": [(variant, link(_in_game(board, variant))) for variant in VARIANTS.values()],
        "measures": [(key, label, link(board._replace(measure=key))) for key, label in MEASURES],
        "limits": {
            "holes": boards.FORM_HOLES,
            "matches": boards.FORM_MATCHES,
            "handicap": boards.HANDICAP_HOLES,
        },
        "address": link(board) + "&",
    }
    return render(request, "leaderboard/leaderboard.html", context)


@require_safe
@never_cache
def standing(request: HttpRequest, code: str) -> HttpResponse:
    """The line that the table shows at the end of a match."""
    seat = own_point_of_view(request, code).seat
    board = Board(seat.match.format)
    best = own_row(board, seat.golfer)
    if not (best and seat.finished and seat.match.ranks):
        raise Http404
    context = {"seat": seat, "score": board.written(seat.total), "best": best, "link": board_url(board)}
    return render(request, "leaderboard/standing.html", context)


def _last_played(request: HttpRequest) -> dict[str, str]:
    last = last_format(own_seats(request).filter(match__length__gt=1))
    if last is None:
        return {}
    return parameters(Board(last)) if last.ranked else {"variant": last.variant, "level": last.level}


def _in_game(board: Board, variant: Variant) -> Board:
    if variant == board.rules:
        return board
    return board._replace(format=default_format(variant)._replace(level=board.format.level))
