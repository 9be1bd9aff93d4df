"""The table, and the presses made at it."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect

from games.engine.moves import IllegalMoveError, MalformedMoveError
from games.engine.presses import OutOfTurnError
from games.engine.table import Table
from games.play import pressing
from games.play.attendance import attend, keep_time, mark_present, note_look
from games.play.saving import StaleTableError
from games.table.commentary import Commentator, no_comment
from games.table.drawing.motion import progress
from games.table.refusals import refusal_if_stale
from games.table.showing import HtmxRequest, show_table
from games.table.sight import Sight
from games.table.viewers import Viewer, own_viewer
from games.words.notices import ILLEGAL, MALFORMED, NO_HINT, OUT_OF_TURN, Notice
from games.words.phrases import as_sentence

PLAY_HAND = "play hand"  # for a browser that may not see the card in it


def table(request: HtmxRequest, viewer: Viewer, commentator: Commentator = no_comment) -> HttpResponse:
    if viewer.match.kind.among_friends:
        note_look(request, viewer.own_seats)
    if request.method == "POST":
        return _press(request, viewer, commentator)
    if viewer.match.kind.among_friends:
        if attend(viewer.own_seats, new_page=not request.htmx):
            viewer = own_viewer(request, viewer.match.code)
        if viewer.seat.playing and keep_time(viewer.seat):
            viewer = own_viewer(request, viewer.match.code)
    elif request.htmx and request.GET.get("revision") == str(viewer.match.revision):
        return HttpResponse(status=204)  # an open table asking whether it is still right
    warning = not request.htmx and viewer.seat.playing and commentator(viewer).warning
    notice = Notice(as_sentence(warning), 200) if warning else None
    return show_table(request, viewer, viewer.match.table(), notice, request.GET.get("seen", ""), commentator)


def _press(request: HtmxRequest, viewer: Viewer, commentator: Commentator) -> HttpResponse:
    """If another save comes first the press is judged again, since its choices may not have changed."""
    show = partial(show_table, request, commentator=commentator)
    pressing.note_playing(viewer.owner)
    while True:
        before = viewer.match.table()
        if refusal := refusal_if_stale(viewer, request.POST):
            return show(viewer, before, refusal)
        try:
            after = _play(viewer, before, request.POST.get("move", ""))
        except MalformedMoveError:
            return show(viewer, before, MALFORMED)
        except OutOfTurnError:
            return show(viewer, before, OUT_OF_TURN)
        except IllegalMoveError:
            return show(viewer, before, ILLEGAL)
        except StaleTableError:
            viewer = own_viewer(request, viewer.match.code)
            continue
        if not request.htmx:
            return redirect(viewer.match)
        seen = request.POST.get("seen") or progress(Sight(viewer, before).view)
        if viewer.other_seats:  # it may now be another of them to move
            viewer = own_viewer(request, viewer.match.code)
            after = viewer.match.table()
        return show(viewer, after, seen=seen)


def _play(viewer: Viewer, table: Table, pressed: str) -> Table:
    if pressed == PLAY_HAND and Sight(viewer, table).hides_hand:
        return pressing.hand_to_stand_in(viewer.seat, table, pressed)
    after = pressing.play_press(viewer.seat, table, pressed)
    if table.hole.held is None:
        Sight(viewer, after).note_drawn()
    return after


def give_hint(request: HtmxRequest, viewer: Viewer, commentator: Commentator) -> HttpResponse:
    if request.method != "POST":
        return redirect(viewer.match)  # signing in, or trying again, leads back to the address of a refusal
    seat, now = viewer.seat, viewer.match.table()
    refusal = refusal_if_stale(viewer, request.POST)
    if refusal or not (seat.playing and viewer.match.allows_hints and Sight(viewer, now).gets_hints):
        return show_table(request, viewer, now, refusal or NO_HINT, commentator=commentator)
    if not seat.shows_hint(now):
        pressing.count_hint(seat, now)
    return back_to_table(request, viewer.match.code, commentator)


def back_to_table(request: HtmxRequest, code: str, commentator: Commentator = no_comment) -> HttpResponse:
    """The answer to a button of the table that is not a move."""
    viewer = own_viewer(request, code)
    if not request.htmx or viewer.seat.finished:  # only the table's own address always has the commentary
        return redirect(viewer.match)
    if viewer.match.kind.among_friends:
        mark_present(viewer.seat)
    seen = request.POST.get("seen", "")
    return show_table(request, viewer, viewer.match.table(), seen=seen, commentator=commentator)
