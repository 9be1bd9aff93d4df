"""What a wrong code gets, and the limit on trying them."""

from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play.limits import count_wrong_code


def refuse_code(
    request: HttpRequest, typed: str, seconds_barred: int, template: str = "lobby/enter_code.html"
) -> HttpResponse:
    """Past the limit a right code must get this too, or it would stand out."""
    if not seconds_barred:
        count_wrong_code(request)
    context = {"typed": typed, "minutes_barred": ceil(seconds_barred / 60)}
    response = render(request, template, context, status=429 if seconds_barred else 404)
    if seconds_barred:
        response["Retry-After"] = seconds_barred
    return response
