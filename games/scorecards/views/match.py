"""One match: its scorecard, its record, and sharing them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from games.engine.record import write_record
from games.scorecards.access import reading


@require_safe
def record(request: HttpRequest, code: str) -> HttpResponse:
    read = reading(request, code)
    return JsonResponse(write_record(read.match.record()._replace(seats=read.names)))
