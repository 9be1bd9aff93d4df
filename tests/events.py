"""Holds and enters events through the site, as their people would."""

from django.test import Client

from tests.playing import html, seat_of
from tests.rounds import finish


def hold(organiser, **plan):
    """Returns the event's address."""
    response = organiser.post("/events/", {"title": "Club night", "holes": 2} | plan)
    assert response.status_code == 302, html(response).css_first("#faults").text()
    return response.url


def enter(event, name, browser=None):
    return seat_of((browser or Client()).post(event, {"name": name}).url)


def score(event, name, total, browser=None):
    return finish(enter(event, name, browser), total)


def remove(organiser, event, seat):
    return organiser.post(f"{event}players/{seat.pk}/remove/")


def rename(organiser, event, seat, name):
    return organiser.post(f"{event}players/{seat.pk}/rename/", {"name": name})
