"""The stream that tells an open page when its table changes."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play.attendance import attend
from games.play.changes import FOLLOWING, NEWS, TABLE, Following, Topic
from games.play.models import Seat
from games.table.viewers import seated_viewer

POLL_MS = 3000


@require_safe
@never_cache
def changes(request: HttpRequest, code: str) -> HttpResponse:
    viewer = seated_viewer(request, code)
    seats = viewer.own_seats if viewer.match.kind.among_friends else []
    attend(seats, new_page=False)
    return first_event(request, Topic(TABLE, viewer.match.pk), seats)


def first_event(request: HttpRequest, topic: Topic, seats: Sequence[Seat] = ()) -> HttpResponse:
    """The server keeps this open and adds the later events.

    Where it cannot, the reply ends here and the browser soon asks again, which is polling.
    """
    request.META[FOLLOWING] = Following(topic, tuple(seat.pk for seat in seats))
    response = HttpResponse(f"retry: {POLL_MS}\ndata: {NEWS}\n\n", content_type="text/event-stream")
    response["X-Accel-Buffering"] = "no"  # or nginx would hold the events back
    return response
