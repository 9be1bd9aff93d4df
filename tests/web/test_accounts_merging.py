import pytest
from django.test import Client

from games.play.models import Golfer
from leaderboard.models import Standing
from tests.members import SESSION_COOKIE, member, sign_in, sign_up
from tests.playing import html, own_seats, play_holes, send, start

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_a_guest_returns_to_the_turn_they_were_in(client, enter):
    if enter is sign_in:
        start(member())
    seat = start(client, "nine")
    send(client, seat, "draw")
    held = html(client.get(seat.get_absolute_url())).css_first("#hand [data-card]").attributes["data-card"]

    table = client.get(enter(client, next=seat.get_absolute_url()).url)
    assert html(table).css_first("#hand [data-card]").attributes["data-card"] == held
    assert send(client, seat, "swap 4").status_code == 200
    assert seat.golfer == Golfer.objects.get(user__username="Ada")
    assert Golfer.objects.count() == 1


def test_the_better_of_two_histories_stands_on_the_board(client):
    matches = [play_holes(start(browser, level="casual")) for browser in (member(), client)]
    sign_in(client)
    golfer = Golfer.objects.get()
    assert set(golfer.seats.all()) == set(matches)
    assert {(row.golfer, row.points, row.listed) for row in Standing.objects.exclude(match=None)} == {
        (golfer, min(seat.total for seat in matches), True)
    }


def test_two_attempts_at_one_daily_course_are_both_kept(client):
    for browser in (member(), client):
        browser.post("/daily/")
    sign_in(client)
    assert Golfer.objects.get().seats.count() == 2


def test_a_wrong_password_moves_nothing(client):
    member()
    seat = start(client)
    sign_in(client, password="wrong")
    assert own_seats().get().golfer.user is None
    assert client.get(seat.get_absolute_url()).status_code == 200


def test_a_copy_of_the_guests_cookie_opens_nothing_afterwards(client):
    seat = start(client)
    copy = Client()
    copy.cookies[SESSION_COOKIE] = client.cookies[SESSION_COOKIE].value
    sign_up(client)
    assert copy.get(seat.get_absolute_url()).status_code == 404


def test_a_failed_merge_leaves_the_guest_as_they_were(client, monkeypatch):
    member()
    seat = start(client)
    monkeypatch.setattr("golfsite.accounts.services.recount", lambda golfer: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sign_in(client)
    assert client.get(seat.get_absolute_url()).status_code == 200
