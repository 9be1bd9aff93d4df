from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.handicapping import SETTLING_HOLES
from games.play.visitors import current_golfer, latest_formats, own_seats
from games.words.phrases import either
from leaderboard import boards
from leaderboard.absence import absence
from leaderboard.boards import Board
from leaderboard.filters import filter_rows
from leaderboard.forms import BoardForm, PageForm, board_url, parameters


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = current_golfer(request)
    asked = BoardForm(request.GET or _last_played(request))
    board, filters = asked.board(), asked.filters()
    page = PageForm(request.GET).read(board, viewer)
    context = {
        "page": page,
        "board": board,
        "absence": None if page.own else absence(board, viewer),
        "ignored": either(asked.errors) if asked.errors else "",
        "filters": filter_rows(board, filters),
        "limits": {
            "holes": boards.FORM_HOLES,
            "matches": boards.FORM_MATCHES,
            "handicap": SETTLING_HOLES,
        },
        "address": board_url(board, filters) + "&",
    }
    return render(request, "leaderboard/leaderboard.html", context)


def _last_played(request: HttpRequest) -> dict[str, str]:
    seats = own_seats(request).filter(match__length__gt=1)
    if not (played := latest_formats(seats.finished()) or latest_formats(seats)):
        return {}
    last, *_ = played.values()
    return parameters(Board(last)) if last.ranked else {"variant": last.variant, "level": last.level}
