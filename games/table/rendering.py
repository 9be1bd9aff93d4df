from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.table.viewers import Viewer


def render_from(
    request: HttpRequest,
    viewer: Viewer,
    template: str,
    context: Mapping[str, object] | None = None,
    status: int = 200,
) -> HttpResponse:
    """A page about a match. Its template also gets `viewer`, `seat`, `match` and the table's `url`."""
    about = {"viewer": viewer, "url": viewer.url, "seat": viewer.seat, "match": viewer.match}
    return render(request, template, {**about, **(context or {})}, status=status)
