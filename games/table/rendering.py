from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play.point_of_view import PointOfView


def render_from(
    request: HttpRequest,
    pov: PointOfView,
    template: str,
    context: Mapping[str, object] | None = None,
    status: int = 200,
) -> HttpResponse:
    """Renders a page about one match. Its template also gets `pov`, `seat` and `match`."""
    about = {"pov": pov, "seat": pov.seat, "match": pov.match}
    return render(request, template, {**about, **(context or {})}, status=status)
