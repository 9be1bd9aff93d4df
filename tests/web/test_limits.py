from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.play import limits
from games.play.models import Golfer, Match
from golfsite.accounts.mail import reset_path
from tests.events import hold
from tests.playing import own_seats, send, start, text

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(time=lambda: 100 * limits.HOUR + 50 * 60)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def test_past_the_limit_on_guests_only_newcomers_are_turned_away(client, settings):
    settings.GUESTS_PER_HOUR = 1
    start(client)
    refused = Client().post("/six/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "600")
    assert "try again in 10 minutes" in text(refused)
    assert Golfer.objects.count() == 1
    assert client.post("/six/").status_code == 302
    assert Client(REMOTE_ADDR="203.0.113.9").post("/six/").status_code == 302


def test_past_the_limit_on_matches_the_one_in_play_is_kept_and_goes_on(client, settings, clock):
    settings.MATCHES_PER_HOUR = 1
    seat = start(client, "nine")
    for path in ("/six/", "/daily/", f"{seat.get_absolute_url()}new/"):
        assert client.post(path, {"give_up": "yes"}).status_code == 429
    assert own_seats().get().playing
    assert send(client, seat, "draw").status_code == 200
    clock.time = lambda: 101 * limits.HOUR
    assert client.post("/six/").status_code == 302


def test_events_and_their_rounds_have_a_limit_of_their_own(client, settings):
    settings.EVENTS_PER_HOUR = 2
    second = client.post(f"{hold(client)}next/").url
    for path in ("/events/", f"{second}next/"):
        refused = client.post(path, {"title": "Cup"})
        assert (refused.status_code, "Too many events" in text(refused)) == (429, True)
    assert client.post("/six/").status_code == 302


def test_opening_one_link_again_and_again_stores_only_so_many_sessions(settings, django_user_model):
    settings.GUESTS_PER_HOUR, link = 3, reset_path(django_user_model.objects.create_user("Ada"))
    assert [Client().get(link).status_code for _ in range(5)] == [302, 302, 302, 429, 429]
    assert Session.objects.count() == 3


def test_the_ipv6_addresses_of_one_home_share_a_limit(settings):
    settings.GUESTS_PER_HOUR = 1
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:203.0.113.1", "::ffff:203.0.113.2"]
    statuses = [Client(REMOTE_ADDR=address).post("/six/").status_code for address in addresses]
    assert statuses == [302, 429, 302, 302, 302]


def test_an_oversized_request_is_refused_and_plays_nothing(client, settings):
    seat = start(client, "nine")
    refused = send(client, seat, "draw", padding="x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    assert (refused.status_code, seat.match.revision) == (413, 0)
    assert "nothing was changed" in text(refused)


def test_a_body_of_no_stated_length_is_refused_rather_than_read_as_empty(client):
    assert client.post("/six/", headers={"Transfer-Encoding": "chunked"}).status_code == 411
    assert not Match.objects.exists()
