from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.bots.handicapping import SETTLING_HOLES
from games.play.visitors import current_golfer, last_game, own_seats
from games.words.phrases import either
from leaderboard import boards
from leaderboard.absence import absence
from leaderboard.filters import describe_chosen, filter_rows
from leaderboard.forms import BoardForm, PageForm, board_url
from leaderboard.last_match import board_to_open, last_match, why_not_on


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer, seats = current_golfer(request), own_seats(request)
    asked = BoardForm(request.GET or board_to_open(seats, last_game(request)))
    board, filters = asked.board(), asked.filters()
    page = PageForm(request.GET).read(board, viewer)
    context = {
        "page": page,
        "board": board,
        "absence": None if page.own else absence(board, viewer),
        "ignored": either(asked.errors) if asked.errors else "",
        "filters": (rows := filter_rows(board, filters)),
        "chosen": describe_chosen(rows),
        "why_not": why_not_on(board, last_match(seats.filter(match__variant=board.format.variant))),
        "limits": {
            "holes": boards.FORM_HOLES,
            "matches": boards.FORM_MATCHES,
            "handicap": SETTLING_HOLES,
        },
        "address": board_url(board, filters) + "&",
    }
    return render(request, "leaderboard/leaderboard.html", context)
